"""The window, its panels and the open document."""
