"""The screens. Their looks and motion are in style.css."""
