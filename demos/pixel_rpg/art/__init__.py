"""Every picture in the game, drawn by code."""
