"""What is found out about an objective and its trajectories."""
