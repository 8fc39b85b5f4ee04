"""The saved file's schema and its upgrades, and the one loader."""
