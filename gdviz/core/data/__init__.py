"""Examples, and the features that are made of them."""
