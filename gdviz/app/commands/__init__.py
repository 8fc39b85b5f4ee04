"""The menus and their keys."""
