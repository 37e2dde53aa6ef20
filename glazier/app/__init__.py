"""Starting a glazier, running its loop, and the `glazier` command."""
