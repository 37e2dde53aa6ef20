"""Drive a UI from a test."""
