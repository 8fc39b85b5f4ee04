"""Draws paths and levels quickly, at any distance."""
