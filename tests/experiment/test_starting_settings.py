import numpy as np
import pytest

from gdviz import descend
from gdviz.analysis.states import judge
from gdviz.core.solvers.rules import RULES, SCHEDULES
from gdviz.experiment.experiment import prepare_live
from gdviz.experiment.lessons.samples import SAMPLES
from gdviz.experiment.request import Request
from gdviz.experiment.settings.outdating import revise
from gdviz.experiment.settings.whole import Asked
from gdviz.tables.reading import read_table
from tests.prepared import prepared, runs_of

TABLES = {sample.name: read_table(sample.path) for sample in SAMPLES}
CLASSES = TABLES.pop("exam")


def assert_arrives(experiment):
    """The promise in the manual."""
    problem, best = experiment.objective, experiment.objective.optimum
    gd, *others = (descend(problem, run) for run in runs_of(experiment))
    X, y, left = problem.examples.X, problem.examples.y, gd.weights[-1] - best.weights
    e = 1 if problem.target.has_classes else np.median(np.abs(X @ best.weights - y))
    if best.unique:
        assert np.linalg.norm(left) <= 0.1 * np.linalg.norm(gd.weights[0] - best.weights)
        assert np.sqrt(np.mean((X @ left) ** 2)) <= 0.1 * e
    assert gd.risk[-1] - best.risk < 0.02 * best.constant_risk
    assert {judge(path.solver, path.steps) for path in others} <= {
        "converged",
        "approaching",
        "jittering",
    }


@pytest.mark.parametrize("loss", ["squared", "half-squared", "absolute", "huber", "quantile"])
@pytest.mark.parametrize("name", TABLES)
def test_what_is_left_open_gets_near_the_optimum(name, loss):
    experiment = prepared(TABLES[name], Asked.of(loss=loss), all_features=True)
    assert_arrives(experiment)
    assert experiment.settings.descent.steps <= 10_000


@pytest.mark.parametrize("loss", ["logistic", "hinge"])
def test_classes_get_near_the_optimum_too(loss):
    experiment = prepared(CLASSES, Asked.of(loss=loss), all_features=True)
    assert_arrives(experiment)


@pytest.mark.parametrize("schedule", SCHEDULES)
@pytest.mark.parametrize("rule", RULES)
def test_every_rule_and_schedule_gets_a_rate_that_suits_it(rule, schedule):
    experiment = prepared(TABLES["study-hours"], Asked.of(rule=rule, schedule=schedule))
    assert_arrives(experiment)


@pytest.mark.parametrize("given", [{"eta": 0.002}, {"steps": 40}, {"start": (500, -800)}])
def test_the_rest_is_chosen_to_suit_what_is_given(given):
    experiment = prepared(TABLES["study-hours"], Asked.of(**given))
    assert_arrives(experiment)


@pytest.mark.parametrize(
    ("name", "given", "standardized"),
    [
        ("study-hours", {}, False),
        ("engel", {}, True),
        ("engel", {"eta": 1e-7}, False),
        ("engel", {"start": (0, 1)}, False),
        ("engel", {"standardize": False}, False),
    ],
)
def test_data_stays_raw_unless_it_must_not(name, given, standardized):
    assert prepared(TABLES[name], Asked.of(**given)).objective.standardized == standardized


def test_in_the_window_setting_the_rate_moves_nothing_else():
    first = prepare_live(Request(TABLES["engel"]))
    asked = revise(first.request, first.settings, first.tuning.adjustments, Asked.of(eta=1e-4))
    second = prepare_live(Request(TABLES["engel"], asked), first)
    assert second.settings.descent.steps == first.settings.descent.steps
    assert second.objective.standardized


def test_the_default_columns_skip_an_index_and_a_constant(csv_file):
    table = read_table(csv_file("n,a,b,y,same\n1,5,1,2,7\n2,3,4,8,7\n3,9,2,4.5,7\n4,4,3,6,7\n"))
    everything = prepared(table, Asked(), all_features=True).objective
    assert (everything.target.name, everything.features) == ("y", ("a", "b"))
    assert prepared(table, Asked()).objective.features == ("b",)


def test_neither_a_trailing_index_nor_a_side_calculation_becomes_the_target(csv_file):
    rows = [f"{i * i % 7},{i * 3 % 5},{i + 1},{0.5 + i if i < 2 else ''}" for i in range(12)]
    problem = prepared(
        read_table(csv_file("\n".join(["x,y,id,", *rows]))), Asked(), all_features=True
    ).objective
    assert (problem.target.name, problem.features, problem.m) == ("y", ("x",), 12)


@pytest.mark.parametrize(
    ("loss", "x0", "y0", "slope"),
    [
        ("squared", 2e7, 5, 0.002),
        ("absolute", 0, 1e5, 2),
        ("huber", 0, 1e5, 2),
        ("squared", 1e4, 0, 0),
    ],
)
def test_awkward_offsets_still_reach_the_star_in_a_run_that_is_not_mostly_idle(
    csv_file, loss, x0, y0, slope
):
    x, noise = np.arange(41.0) * 7, np.random.default_rng(0).normal(size=41)
    lines = "".join(f"{x0 + a},{y0 + slope * a + e:.3f}\n" for a, e in zip(x, noise, strict=True))
    experiment = prepared(read_table(csv_file("x,y\n" + lines)), Asked.of(loss=loss))
    assert_arrives(experiment)
    gd = experiment.result.finished().paths[0]
    assert judge(gd.solver, gd.steps // 3) != "converged"
    assert experiment.notes((), experiment.objective.optimum)


@pytest.mark.parametrize(
    "text", ["(w1 - 1000)^2", "sin(w1) + (w2 - 1)^2", "1e6*(w - 3)^2", "1e-6*(w - 3)^2"]
)
def test_a_typed_function_converges(text):
    gd = prepared(None, Asked.of(function=text)).result.finished().paths[0]
    assert judge(gd.solver, gd.steps) == "converged"
