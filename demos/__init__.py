"""The programs behind `glazier demo`."""
