"""What gdviz assumes of data that it has just opened."""

from dataclasses import replace

from gdviz.experiment.columns import lone_classes
from gdviz.experiment.request import Request
from gdviz.experiment.settings import Settings


def with_first_loss(request: Request, *, in_window: bool) -> Request:
    """For a request that names no loss."""
    if (
        in_window
        and request.settings == Settings()
        and request.table
        and lone_classes(request.table)
    ):
        return replace(request, settings=Settings(loss="logistic"))
    return request
