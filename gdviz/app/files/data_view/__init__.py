"""The table as it was read, and the controls that read it in another way."""
