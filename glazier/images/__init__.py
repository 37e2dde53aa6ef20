"""Textures, icons and sprites: from a user's file or array to something that can be painted."""
