"""Which rows of a grid are names, data or neither."""
