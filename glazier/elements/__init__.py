"""The elements that the factory makes."""
