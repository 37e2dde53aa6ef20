"""Panels, dialogs, menus and notices: widgets that hold others."""
