"""Translating marked strings into the player's language."""
