"""Buttons that do more than click."""
