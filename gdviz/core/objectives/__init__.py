"""What is minimized: a fit made of parts, or a typed function."""
