"""Finds the update that reproduces a path from the user's own code."""
