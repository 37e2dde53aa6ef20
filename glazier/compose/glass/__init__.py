"""Glass that answers what is behind it and whoever touches it. Renderers only see the panes that result."""
