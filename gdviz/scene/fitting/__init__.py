"""The data, with the models that the runs have reached."""
