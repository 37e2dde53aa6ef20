"""Tells PyInstaller, through the entry-point group `pyinstaller40`, where Glazier's hook is."""

import os


def hook_dirs() -> list[str]:
    """The folders that hold our hooks."""
    return [os.path.dirname(__file__)]
