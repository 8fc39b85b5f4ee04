"""Paths from the user's own code."""
