"""The mathematics: losses, batches, the descent loop, surfaces, optima and states."""
