"""The kinds of model: what turns weights and a row into a prediction."""
