"""An experiment, a view and a step become frozen things to draw."""
