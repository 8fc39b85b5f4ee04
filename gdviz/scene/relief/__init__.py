"""The risk in three dimensions."""
