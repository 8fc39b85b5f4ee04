import numpy as np
import pytest

from gdviz import Optimizer, Problem, Run, descend
from tests import reference

PROBLEM = Problem(*reference.data())
PATIENCE = 60_000


def listened(runs):
    optimizer, steps, jumps = Optimizer(PROBLEM, runs), [], []
    optimizer.speed = 1e9
    optimizer.stepped.connect(steps.append)
    optimizer.jumped.connect(jumps.append)
    return optimizer, steps, jumps


def play_out(qtbot, optimizer):
    with qtbot.waitSignal(optimizer.finished, timeout=PATIENCE):
        optimizer.play()
    optimizer.close()


def test_stepped_fires_once_for_every_step_of_every_run_in_order(qtbot):
    runs = [Run("gd", 0.05, 300), Run("sgd", 0.01, 40_000), Run("gd", 50, 1_000)]
    optimizer, steps, jumps = listened(runs)
    play_out(qtbot, optimizer)
    for run in runs:
        expected = descend(PROBLEM, run).weights[1:]
        mine = [step for step in steps if step.run is run]
        assert [step.t for step in mine] == list(range(1, len(expected) + 1))
        np.testing.assert_array_equal([step.weights for step in mine], expected)
    assert [step.t for step in steps] == sorted(step.t for step in steps)
    assert not jumps


def test_seeking_emits_one_jump_and_play_goes_on_from_there(qtbot):
    optimizer, steps, jumps = listened([Run("sgd", 0.01, 500)])
    optimizer.seek(495)
    play_out(qtbot, optimizer)
    assert jumps == [495]
    assert [step.t for step in steps] == [496, 497, 498, 499, 500]


@pytest.mark.parametrize("at", [1, 70])
def test_a_listener_can_pause_at_a_step(qtbot, at):
    optimizer, steps, _ = listened([Run("sgd", 0.01, 100)])
    optimizer.stepped.connect(lambda step: step.t == at and optimizer.pause())
    optimizer.play()
    qtbot.waitUntil(lambda: not optimizer.playing, timeout=PATIENCE)
    assert optimizer.position == steps[-1].t == at
    play_out(qtbot, optimizer)
    assert len(steps) == 100
