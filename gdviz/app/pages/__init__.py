"""The editor of an experiment's pages."""
