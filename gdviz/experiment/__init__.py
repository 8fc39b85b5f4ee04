"""What was asked for, typed and frozen, becomes a result."""
