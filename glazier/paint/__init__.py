"""From laid-out elements to the plain data that backends draw."""
