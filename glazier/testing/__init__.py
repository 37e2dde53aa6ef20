"""Drive a UI from a test."""

from glazier.testing.pilot import Pilot

__all__ = ["Pilot"]
