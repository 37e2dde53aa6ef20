"""Sizes and places."""
