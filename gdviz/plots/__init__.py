"""The plots. They draw what they are handed and compute no mathematics."""
