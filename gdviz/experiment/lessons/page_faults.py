"""Which pages cannot be shown, as after a category was renamed in the file."""

from collections.abc import Iterator

from gdviz.core.objectives.function import Function
from gdviz.core.objectives.objective import Objective
from gdviz.core.objectives.problem import fit_of
from gdviz.experiment.columns.modelling import data_of, query_rows, select_columns
from gdviz.experiment.settings.whole import Settings
from gdviz.progress import checkpoint
from gdviz.tables.table import Table
from gdviz.text import Refusal


def faults_of(
    table: Table | None, pages: list[Settings]
) -> Iterator[tuple[Settings, Refusal | None]]:
    for settings in pages:
        checkpoint()
        try:
            _require_showable(table, settings)
        except Refusal as fault:
            yield settings, fault
        else:
            yield settings, None


def on_page(place: int, fault: Refusal) -> Refusal:
    return Refusal("Page {number} cannot be shown. {why}", number=place + 1, why=fault)


def _require_showable(table: Table | None, settings: Settings) -> None:
    """It builds the objective, but takes no step."""
    settings.check()
    objective: Objective
    if table is None:
        objective = Function(settings.function or "")
    else:
        data = data_of(*select_columns(table, settings, all_features=True))
        query_rows(data.variables, settings.queries)
        objective = fit_of(data, settings.recipe())
    objective.vector(settings.start)
    for path in settings.imported:
        if not path.hidden:
            path.weights(objective)
