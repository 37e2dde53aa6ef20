"""Containers whose children follow the game's state, or a source file."""
