"""The fast way to a fit's optimum, surface and rate limits."""
