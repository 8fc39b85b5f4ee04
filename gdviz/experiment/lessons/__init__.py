"""Pages, and the lessons and samples that ship with gdviz."""
