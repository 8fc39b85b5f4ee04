"""The parameter panel, one section a module."""
