"""The gl backend."""
