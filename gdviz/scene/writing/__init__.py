"""Words, formulas and tables of numbers."""
