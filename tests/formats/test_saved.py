import json
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gdviz import Refusal, Run
from gdviz.experiment.lessons.built_in import LESSONS
from gdviz.experiment.settings.parts import MovedCell, RaceEntry
from gdviz.experiment.settings.whole import Asked
from gdviz.experiment.view import Frame, View
from gdviz.formats.loading import load_lesson
from gdviz.formats.saved import encode, read_saved
from gdviz.tables.reading import read_table
from tests.prepared import prepared

FORMAT_1 = Path(__file__).parent.parent / "files" / "format-1.gdviz"


def paths(experiment):
    return [path.weights.tolist() for path in experiment.result.finished().paths]


def reopened(path):
    stored = read_saved(path)
    return prepared(stored.table, stored.settings)


@pytest.mark.parametrize("name", LESSONS)
def test_saving_and_opening_gives_identical_paths(name, tmp_path):
    ready, path = load_lesson(name), tmp_path / "saved.gdviz"
    experiment = prepared(ready.table, ready.settings)
    path.write_bytes(encode(experiment, ready.view, 7))
    assert paths(reopened(path)) == paths(experiment)
    assert (read_saved(path).view, read_saved(path).position) == (ready.view, 7)


def test_the_file_has_numbers_for_settings_and_nothing_but_the_chosen_columns(csv_file, tmp_path):
    source = csv_file("x,salary,y\n1,90001,0\n2,90002,1\n?,90003,1\n4,90004,0\n", "staff.csv")
    moved = (MovedCell("salary", 0, 90005), MovedCell("x", 1, 0.1 + 0.2))
    settings = Asked.of(features=("x",), loss="huber", moved=moved)
    experiment = prepared(read_table(source), settings)
    text = encode(experiment, View(), 0).decode()
    assert not any(secret in text for secret in ("salary", "9000", "staff", tmp_path.name))
    stored = json.loads(text)["pages"][0]["settings"]
    assert all(stored[name] > 0 for name in ("eta", "steps", "batch_size"))
    assert stored["constants"][0][0] == "delta"
    source.unlink()
    assert paths(reopened(csv_file(text, "saved.gdviz"))) == paths(experiment)


def test_a_file_of_format_1_opens_whole():
    stored, experiment = read_saved(FORMAT_1), reopened(FORMAT_1)
    kept = RaceEntry(Run("gd", 0.02, 25, rule="adam"), 3, "Adam & <b>co</b>")
    assert stored.settings.race.kept[0] == kept
    assert (stored.view.frame, stored.view.tab, stored.position) == (Frame(-1, 4, -1, 3), "step", 5)
    assert (experiment.objective.m, experiment.selection.skipped) == (7, 1)
    ends = [path[-1] for path in paths(experiment)]
    # GD's and Adam's ends are PyTorch's. The mini-batch's holds the random draws to this format.
    np.testing.assert_allclose(ends[0], [1.4243370485814066, 1.890657176408155])
    np.testing.assert_allclose(ends[1], [1.7503689597083776, 1.7942046275873493])
    np.testing.assert_allclose(ends[2], [0.48977247461045853, 0.4886807422661721])


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"version":1', '"version":4', "newer"),
        ('"format":"gdviz"', '"format":"other"', "not a gdviz"),
        ('"steps":9', '"steps":9000000000', "1,000,000"),
        ('"eta":0.05', '"eta":-1', "positive"),
        ('"eta":0.05', '"eta":"x"', "damaged"),
        ('"loss":', '"lost":', "lost"),
        ('"seeds":100', '"seeds":100000', "view"),
        ("[0.5,", "[", "length"),
        ('"function":null', '"function":"open(1)"', "open"),
        ("}]}", "", "damaged"),
    ],
)
def test_a_damaged_or_newer_file_gets_a_clear_message(csv_file, old, new, words):
    text = FORMAT_1.read_text(encoding="utf-8")
    assert old in text
    with pytest.raises(Refusal, match=words):
        reopened(csv_file(text.replace(old, new), "bad.gdviz"))


@given(st.integers(0, 10**6), st.binary(max_size=3), st.integers(0, 3))
def test_any_damage_gives_an_experiment_or_a_refusal(tmp_path_factory, place, junk, cut):
    raw, path = FORMAT_1.read_bytes(), tmp_path_factory.getbasetemp() / "fuzzed.gdviz"
    path.write_bytes(raw[: place % len(raw)] + junk + raw[place % len(raw) + cut :])
    try:
        assert paths(reopened(path))
    except Refusal as refusal:
        assert str(refusal).endswith(".")


def test_format_1_may_leave_fields_out_and_means_its_own_defaults(csv_file):
    stored = json.loads(FORMAT_1.read_bytes())
    given = ("target", "features", "standardize", "eta", "steps", "batch_size")
    run = {"method": "minibatch", "eta": 0.1, "steps": 5}
    stored["settings"] = {name: stored["settings"][name] for name in given} | {
        "kept": [{"run": run, "look": 3}]
    }
    stored["view"] = {"pace": {"duration": 15}}
    request = read_saved(csv_file(json.dumps(stored), "short.gdviz"))
    settings = request.settings
    assert (settings.model.loss, settings.descent.seed, settings.race.methods) == (
        "squared",
        0,
        ("gd", "sgd", "minibatch"),
    )
    assert settings.race.kept[0].run == Run(
        "minibatch", 0.1, 5, 0, 10, "random", None, "plain", "constant"
    )
    assert (request.view.loss_scale, request.view.pace.duration) == ("log", 15)


@pytest.mark.parametrize(
    ("name", "key"), [("function", "function"), ("rate", "model"), ("rate", "target")]
)
def test_code_in_place_of_a_formula_is_refused_and_not_run(name, key, tmp_path):
    stored, trace = json.loads(LESSONS[name].path.read_bytes()), tmp_path / "trace"
    stored["pages"][stored["open"]]["settings"][key] = f"open({str(trace)!r}, 'w').close()"
    (path := tmp_path / "handed.gdviz").write_text(json.dumps(stored))
    with pytest.raises(Refusal):
        reopened(path)
    assert not trace.exists()
