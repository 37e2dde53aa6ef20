"""Widgets that are drawn with a pen, or that place their children freely."""
