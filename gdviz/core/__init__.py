"""The mathematics: what is minimized, and what minimizes it."""
