"""Lists, grids and tables that make elements only for what is in view."""
