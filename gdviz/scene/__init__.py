"""A result, a view and a position become frozen things to draw."""
