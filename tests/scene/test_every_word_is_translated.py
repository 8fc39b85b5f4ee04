"""Under a translation that marks its texts, no scene or sheet may hold an unmarked word."""

import re

import pytest

from gdviz.scene.registry import plots_of
from gdviz.scene.writing.results import headings, rows
from gdviz.scene.writing.worksheet import worksheet
from gdviz.text import use_translation
from tests import reference

CASES = {
    "many weights": {"width": 14, "penalty": "lasso", "standardize": True, "batch_size": 40},
    "classes": {"loss": "logistic", "validation": 0.2, "penalty": "ridge"},
    "counts": {"loss": "poisson", "rule": "adam", "schedule": "inverse"},
    "typed": {"formula": "a*x0 + b", "features": None},
    "newton": {"rule": "newton", "schedule": "backtracking", "eta": 1e4},
    "search": {"schedule": "exact", "loss": "huber"},
}
MATHEMATICS = "sgn|max|min|clip|[^a-z]ln"


@pytest.fixture
def marked():
    use_translation("«{}»".format)
    yield
    use_translation(str)


def words_in(result, scene):
    for path in result.paths:
        sheet = worksheet(result, path.solver.write_out(1))
        yield from (*sheet.rule, *sheet.arithmetic, *sheet.notes)
        yield from (cell for row in sheet.table for cell in row)
    for plot in plots_of(result):
        drawn = scene(plot, result, cloud=True, curvature=True)
        yield from (text for text in vars(drawn.labels).values() if isinstance(text, str))
        yield from (entry.text for entry in drawn.legend)
    yield from headings(result)
    for row in rows(result, result.timeline.length):
        yield from (*row.cells, row.advice)


@pytest.mark.parametrize("name", CASES)
def test_no_word_bypasses_translation(race, scene, marked, name):
    settings = dict(CASES[name])
    X, y = reference.data(45, settings.pop("width", 1))
    result = race(X, reference.suited(settings.get("loss"), y), **settings)
    for text in words_in(result, scene):
        while (outside := re.sub("«[^«»]*»", "", text)) != text:
            text = outside
        assert not re.search("[a-z]{2}", re.sub(MATHEMATICS, "", text)), text
