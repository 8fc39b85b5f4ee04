"""From a table to the data that is fitted."""
