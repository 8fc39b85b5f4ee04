"""Which pages cannot be shown, as after a category was renamed in the file."""

from gdviz.core.objectives.fit import Fit
from gdviz.core.objectives.function import Function
from gdviz.core.objectives.objective import Objective
from gdviz.experiment.columns.modelling import data_of, query_rows, select_columns
from gdviz.experiment.settings.whole import NO_ADJUSTMENTS, Asked
from gdviz.tables.table import Table
from gdviz.text import Refusal


def fault_of(table: Table | None, settings: Asked) -> Refusal | None:
    try:
        _require_showable(table, settings)
    except Refusal as fault:
        return fault
    return None


def on_page(place: int, fault: Refusal) -> Refusal:
    return Refusal("Page {number} cannot be shown. {why}", number=place + 1, why=fault)


def _require_showable(table: Table | None, settings: Asked) -> None:
    """It builds the objective, but takes no step."""
    settings.check()
    objective: Objective
    if table is None:
        objective = Function(settings.model.function or "")
    else:
        data = data_of(*select_columns(table, settings, all_features=True))
        query_rows(data.variables, settings.race.queries)
        objective = Fit(data, settings.model_with(NO_ADJUSTMENTS))
    objective.vector(settings.descent.start)
    for path in settings.race.imported:
        if not path.hidden:
            path.weights(objective)
