"""The pygame backend."""
