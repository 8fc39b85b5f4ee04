"""The contour of the risk, and what is drawn on it."""
