"""Glazier: one UI for pygame, pyglet and moderngl."""
