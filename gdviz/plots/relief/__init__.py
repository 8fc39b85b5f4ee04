"""Draws the 3D view, with no OpenGL."""
