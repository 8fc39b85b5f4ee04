"""What surrounds a plot: its axes, its legend and the mouse."""
