"""Trees of any size."""
