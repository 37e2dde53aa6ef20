"""Controls that set or show a number or a colour."""
