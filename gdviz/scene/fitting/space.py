"""What the fit plot can show of a fit's inputs."""

from gdviz.core.objectives.fit import Fit


class Space:
    def __init__(self, fit: Fit) -> None:
        self.variables = variables = fit.model.variables
        self.is_flat = len(variables) <= (2 if fit.target.has_classes else 1)
        """Whether the inputs fit on the plot's axes. If not, the predictions stand in."""
        is_column = len(variables) == 1 and not variables[0].categories
        has_formula = any(tree.kind != "column" for _, tree in fit.data.features)
        self.is_draggable = is_column and fit.data.target_is_column and not has_formula
