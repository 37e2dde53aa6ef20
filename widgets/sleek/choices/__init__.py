"""Ways to pick one of several options."""
