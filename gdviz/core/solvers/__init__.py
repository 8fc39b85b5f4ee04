"""What makes a trajectory, and the trajectory itself."""
