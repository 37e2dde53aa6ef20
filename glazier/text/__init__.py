"""Fonts, shaping, line breaking and editing."""
