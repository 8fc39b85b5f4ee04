import re

import numpy as np
import pytest

from tests import reference
from tests.scene.test_careful_steps import written


def test_many_weights_get_a_line_each_whose_arithmetic_holds(race):
    result = race(*reference.data(45, 14), penalty="lasso", standardize=False)
    text = written(result, 3)
    pattern = r"^w\S+ ← (\S+) − (\S+) · \(?([^ )]+)\)? = (\S+)(?: → (\S+))?$"
    rows = [(*row[:4], row[4] or row[3]) for row in re.findall(pattern, text, re.MULTILINE)]
    before, rate, along, moved, after = np.array(rows, float).T
    assert before - rate * along == pytest.approx(moved, abs=1e-4)
    assert after == pytest.approx(result.paths[0].weights[3, :12], rel=1e-5)
    assert "Of 15 weights" in text
    assert "max(|w| − ηλ, 0)" in text


def test_a_typed_model_is_named_with_the_order_of_its_weights(race):
    result = race(*reference.data(45, 1), formula="b*x0 + a", features=None, methods=("sgd",))
    assert "w ← w − 2η · (h − y) · ∇h" in written(result)
    assert "h = b·x0 + a, and w = (a, b)." in written(result).replace("₀", "0")
