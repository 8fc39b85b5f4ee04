"""What the window shows, apart from its widgets."""
