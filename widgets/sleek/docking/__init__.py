"""Panes that the user resizes and rearranges."""
