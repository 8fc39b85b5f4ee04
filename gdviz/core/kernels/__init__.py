"""Compiled loops. Importing one loads numba, so the rest of the core does that on first use."""
