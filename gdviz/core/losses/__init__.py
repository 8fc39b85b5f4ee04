"""Targets, losses and penalties."""
