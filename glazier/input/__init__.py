"""Routing of neutral events to elements."""
