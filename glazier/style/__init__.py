"""Stylesheets, themes and motion."""
