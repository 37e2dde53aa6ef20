"""The compose and paint passes, which turn laid-out nodes into the frame's layers."""
