"""Drive a UI from a test."""

from glazier.testing.pilot import Pilot, Target

__all__ = ["Pilot", "Target"]
