import numpy as np
import pytest

from gdviz import descend
from gdviz.core.solvers.rules import RULES, SCHEDULES
from gdviz.experiment.experiment import prepare_live
from gdviz.experiment.outdating import revise
from gdviz.experiment.request import Request
from gdviz.experiment.samples import SAMPLES
from gdviz.experiment.settings import Settings
from gdviz.tables.reading import read_table
from tests.prepared import prepared, runs_of

TABLES = {sample.name: read_table(sample.path) for sample in SAMPLES}
CLASSES = TABLES.pop("exam")


def final_distances(experiment):
    optimum = experiment.objective.optimum
    risks = [
        experiment.objective.risk(descend(experiment.objective, r).weights[-1])
        for r in runs_of(experiment)
    ]
    return (np.array(risks) - optimum.risk) / (optimum.risk + 0.1 * optimum.constant_risk)


@pytest.mark.parametrize("loss", ["squared", "half-squared", "absolute", "huber", "quantile"])
@pytest.mark.parametrize("name", TABLES)
def test_what_is_left_open_gets_near_the_optimum(name, loss):
    experiment = prepared(TABLES[name], Settings(loss=loss), all_features=True)
    assert (final_distances(experiment) <= [0.02, 0.5, 0.5]).all()
    assert experiment.settings.steps <= 10_000


@pytest.mark.parametrize("loss", ["logistic", "hinge"])
def test_classes_get_near_the_optimum_too(loss):
    experiment = prepared(CLASSES, Settings(loss=loss), all_features=True)
    assert (final_distances(experiment) <= [0.02, 0.5, 0.5]).all()


@pytest.mark.parametrize("schedule", SCHEDULES)
@pytest.mark.parametrize("rule", RULES)
def test_every_rule_and_schedule_gets_a_rate_that_suits_it(rule, schedule):
    experiment = prepared(TABLES["study-hours"], Settings(rule=rule, schedule=schedule))
    assert (final_distances(experiment) <= [0.02, 0.5, 0.5]).all()


@pytest.mark.parametrize("given", [{"eta": 0.002}, {"steps": 40}, {"start": (500, -800)}])
def test_the_rest_is_chosen_to_suit_what_is_given(given):
    experiment = prepared(TABLES["study-hours"], Settings(**given))
    assert (final_distances(experiment) <= [0.02, 0.5, 0.5]).all()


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
    assert prepared(TABLES[name], Settings(**given)).objective.standardized == standardized


def test_in_the_window_setting_the_rate_moves_nothing_else():
    first = prepare_live(Request(TABLES["engel"]))
    asked = revise(first.request, first.settings, first.tuning.aids, Settings(eta=1e-4))
    second = prepare_live(Request(TABLES["engel"], asked), first)
    assert second.settings.steps == first.settings.steps
    assert second.objective.standardized


def test_the_default_columns_skip_an_index_and_a_constant(csv_file):
    table = read_table(csv_file("n,a,b,y,same\n1,5,1,2,7\n2,3,4,8,7\n3,9,2,4.5,7\n4,4,3,6,7\n"))
    everything = prepared(table, Settings(), all_features=True).objective
    assert (everything.target, everything.features) == ("y", ("a", "b"))
    assert prepared(table, Settings()).objective.features == ("b",)


def test_neither_a_trailing_index_nor_a_side_calculation_becomes_the_target(csv_file):
    rows = [f"{i * i % 7},{i * 3 % 5},{i + 1},{0.5 + i if i < 2 else ''}" for i in range(12)]
    problem = prepared(
        read_table(csv_file("\n".join(["x,y,id,", *rows]))), Settings(), all_features=True
    ).objective
    assert (problem.target, problem.features, problem.m) == ("y", ("x",), 12)
