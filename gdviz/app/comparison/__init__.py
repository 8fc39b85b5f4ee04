"""The window that compares the methods."""
