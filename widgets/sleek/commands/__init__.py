"""Commands, undo, and the menus, buttons and palette that run them."""
