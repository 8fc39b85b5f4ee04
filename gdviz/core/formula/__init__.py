"""Typed formulas: their syntax, derivatives and bytecode."""
