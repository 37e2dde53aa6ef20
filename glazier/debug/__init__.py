"""The debug overlay, the inspector and validation."""
