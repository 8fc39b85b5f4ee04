import numpy as np
import pytest

from gdviz import Problem, Refusal, Run, descend
from gdviz.analysis.states import judge
from gdviz.core.solvers.choosing import solver_for
from gdviz.core.solvers.rules import RULES
from tests.reference import SEVEN_X, SEVEN_Y

PROBLEM = Problem(SEVEN_X, SEVEN_Y)


@pytest.mark.parametrize(
    ("settings", "from_pytorch"),
    [
        ({"rule": "momentum"}, [2.469419694069298, 2.2668296871276383]),
        ({"rule": "nesterov"}, [2.288899794073226, 1.8443627076163092]),
        ({"rule": "adagrad"}, [0.1698427714318218, 0.1695623860163582]),
        ({"rule": "rmsprop"}, [1.3992625117942377, 1.3519574075624112]),
        ({"rule": "adam"}, [0.48977247461045853, 0.4886807422661721]),
        ({"schedule": "inverse-sqrt"}, [0.8002223826931758, 1.3650820288534327]),
        (
            {"schedule": "inverse", "constants": {"decay-steps": 10}},
            [1.0403766319529095, 1.634403774461686],
        ),
        (
            {"rule": "adam", "method": "minibatch", "batch_size": 3, "sampling": "in-order"},
            [0.40954096224569564, 0.38725450003191914],
        ),
    ],
)
def test_rules_and_schedules_match_pytorch_however_the_run_is_chunked(settings, from_pytorch):
    path = solver_for(PROBLEM, Run(**{"method": "gd", "eta": 0.02, "steps": 25, **settings}))
    for step in (3, 4, 17, 25):
        path.extend_to(step)
    np.testing.assert_allclose(path.trajectory().weights[-1], from_pytorch, rtol=1e-10)


def test_momentum_of_zero_is_the_plain_rule():
    still = Run("sgd", 0.02, 25, rule="momentum", constants={"momentum": 0})
    plain = Run("sgd", 0.02, 25)
    np.testing.assert_array_equal(descend(PROBLEM, still).weights, descend(PROBLEM, plain).weights)


@pytest.mark.parametrize("constants", [{"beta1": 1}, {"epsilon": 0}, {"momentum": 0.5}])
def test_constants_that_are_out_of_range_or_of_another_rule_are_refused(constants):
    with pytest.raises(Refusal):
        Run("gd", 0.1, 5, rule="adam", constants=constants)


@pytest.mark.parametrize("rule", RULES)
def test_only_rules_whose_steps_grow_with_the_gradient_diverge(rule):
    state = judge(descend(PROBLEM, Run("gd", 5, 60, rule=rule)).solver, 60)
    assert (state == "diverged") == (rule in ("plain", "momentum", "nesterov", "newton"))
