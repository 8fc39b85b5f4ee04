"""What gdviz assumes of data that it has just opened."""

from dataclasses import replace

from gdviz.core.losses.losses import LOSSES
from gdviz.experiment.columns.guessing import guess_target, is_two_valued
from gdviz.experiment.request import Request
from gdviz.experiment.settings.whole import Settings
from gdviz.tables.table import Column
from gdviz.text import Refusal


def with_first_loss(request: Request, *, in_window: bool) -> Request:
    """For a request that names no loss. On the command line, 0 and 1 stay numbers."""
    table, settings = request.table, request.settings
    if table is None:
        return request
    try:
        if settings.target is None:
            named = [table.column(name) for name in settings.features or ()]
            target = guess_target(table, named, classes=None)
        else:
            target = table.column(settings.target)
    except Refusal:
        return request  # Choosing the columns will say why.
    if settings.positive or target.classes or (in_window and _has_classes(target)):
        return replace(request, settings=replace(settings, target=target.name, loss="logistic"))
    return request


def loss_for(target: Column, loss: str) -> str:
    """The loss that goes with a target that the user has just picked."""
    if LOSSES[loss].classifies:
        return loss if is_two_valued(target) else Settings().loss
    return (
        "logistic" if target.classes or (loss == Settings().loss and _has_classes(target)) else loss
    )


def _has_classes(column: Column) -> bool:
    return len(column.values) > 2 and is_two_valued(column)
