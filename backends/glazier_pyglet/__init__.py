"""The pyglet backend."""
