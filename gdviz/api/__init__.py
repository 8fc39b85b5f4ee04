"""gdviz from Python and notebooks."""
