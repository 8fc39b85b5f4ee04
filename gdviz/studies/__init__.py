"""What is worked out about an experiment, beyond its paths."""
