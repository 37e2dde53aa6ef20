"""The parts of liquid glass that need no GPU."""
