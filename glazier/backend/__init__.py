"""What a backend implements, and how one is chosen."""
