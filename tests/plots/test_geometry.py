import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QRectF

from gdviz.plots.frame.ticks import linear_ticks, log_ticks
from gdviz.plots.lines.strokes import clipped


@pytest.mark.parametrize("far", [1e4, 1e12, 1e250])
@pytest.mark.parametrize("outwards", [True, False])
def test_a_step_to_far_away_leaves_in_the_right_direction(far, outwards):
    ends = np.array([[50.0, 50]]), np.array([[50 + 2 * far, 50 + far]])
    (segment,) = clipped(*(ends if outwards else ends[::-1]), QRectF(0, 0, 100, 100))
    assert segment.tolist() == pytest.approx([50, 50, 104, 77])


def test_a_narrow_log_axis_has_labels():
    labels = [text for _, text in log_ticks(np.log10(4.1), np.log10(4.9), 5)]
    assert labels == ["4.2", "4.4", "4.6", "4.8"]


@given(st.floats(-1e4, 1e4), st.floats(1e-3, 1e4), st.integers(-150, 150))
def test_tick_labels_say_where_they_stand(low, width, power):
    ticks = linear_ticks(low * 10.0**power, (low + width) * 10.0**power, 6)
    assert len(ticks) >= 2
    for value, text in ticks:
        said = float(text.replace(",", "").replace("−", "-"))
        assert abs(said - value) < 1e-4 * width * 10.0**power
