"""Composite widgets, built on glazier's public API."""
