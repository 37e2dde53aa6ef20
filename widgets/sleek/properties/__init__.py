"""Controls that are made from an object's fields."""
