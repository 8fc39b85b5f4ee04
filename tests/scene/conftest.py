import numpy as np
import pytest

from gdviz.experiment.settings.whole import Asked
from gdviz.experiment.view import View
from gdviz.scene.registry import PLOTS
from gdviz.scene.studies import StudyCache
from gdviz.tables.table import Column, Table
from tests.prepared import prepared


@pytest.fixture
def race():
    """The finished result for these columns."""

    def result(X, y, **settings):
        columns = [Column(f"x{j}", x.copy()) for j, x in enumerate(X.T)]
        table = Table("data", (*columns, Column("y", 1.0 * y)), np.arange(len(y)) + 2)
        given = {
            "target": "y",
            "features": tuple(column.name for column in columns),
            "eta": 0.05,
            "steps": 40,
        }
        return prepared(table, Asked.of(**given | settings)).result.finished()

    return result


@pytest.fixture
def scene():
    def of(plot, result, position=None, **view):
        position = result.timeline.length if position is None else position
        view = View(**{"tab": plot} | view)
        return PLOTS[plot].scene(result, view, position, StudyCache()(result, view, position))

    return of
