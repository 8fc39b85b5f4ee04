"""The window that compares the methods."""

from gdviz.app.comparison.window import ComparisonWindow

__all__ = ["ComparisonWindow"]
