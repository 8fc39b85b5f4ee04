import numpy as np
import pytest

from gdviz.plots.lines.dashes import Dashes
from gdviz.plots.theme import PRINT, pen
from gdviz.scene.drawing import Stroke


@pytest.mark.parametrize("at_once", [1, 7, 1_000])
def test_dashes_run_on_however_short_the_steps(at_once):
    line = pen("#000000", 2)
    line.setDashPattern([3, 2])
    dashes, x = Dashes(line), np.linspace(0, 100, 271)
    segments = np.column_stack([x[:-1], 0 * x[1:], x[1:], 0 * x[1:]])
    inked = np.vstack([dashes.cut(segments[i : i + at_once]) for i in range(0, 270, at_once)])
    assert (inked[:, 2] - inked[:, 0]).sum() == pytest.approx(60)
    assert ((inked[:, 0] + inked[:, 2]) / 2 % 10 <= 6 + 1e-9).all()


def test_in_print_no_two_runs_share_a_dash():
    patterns = {tuple(PRINT.pen(Stroke(colour, 2)).dashPattern()) for colour in range(11)}
    assert len(patterns) == 11
