"""Plots of one number against another."""
