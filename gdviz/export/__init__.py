"""A scene becomes a file, the same from the window and the command line."""
