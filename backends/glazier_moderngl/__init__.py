"""The moderngl backend."""
