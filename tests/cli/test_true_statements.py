"""What `gdviz run` says is so, where a careless sentence or number would be easy."""

import json
import re
import shutil

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

from gdviz.cli.main import main
from gdviz.experiment.lessons.built_in import LESSONS
from gdviz.formats.saved import columns_to_save, encode_deck, read_saved

RNG = np.random.default_rng(3)
GROUPS = "g,x,y\na,1,9\na,2,18\nb,4,5\nb,3,17\nc,0,15\nc,7,18\nc,2,1\n"


def table(csv_file, **columns):
    rows = (",".join(map(repr, row)) for row in np.column_stack([*columns.values()]).tolist())
    return csv_file(",".join(columns) + "\n" + "\n".join(rows))


@pytest.mark.parametrize(("rows", "first", "degree"), [(20, 2001, 6), (90, 1930, 8), (40, 1e7, 3)])
def test_powers_that_lose_rank_are_centred_or_not_called_exact(run, csv_file, rows, first, degree):
    x = first + np.arange(rows)
    y = np.sin((x - first) * 9 / rows)
    least = np.mean((np.polynomial.Polynomial.fit(x, y, degree)(x) - y) ** 2)
    given = (table(csv_file, x=x, y=y), "--degree", degree, "--method=gd", "--steps=5")
    centred = run(*given)
    centre = float(re.fullmatch(r"\(x − (.*)\)", centred["parameters"][1])[1])
    fitted = np.polyval(centred["optimum"]["coefficients"][::-1], x - centre)
    assert np.mean((fitted - y) ** 2) == pytest.approx(least, rel=1e-6)
    assert centred["optimum"]["exact"]

    raw = run(*given, "--start=" + ",".join("0" * (degree + 1)))
    assert (raw["parameters"][1], raw["optimum"]["exact"]) == ("x", False)
    cure = re.search(r"Take the feature (.*) in its place", " ".join(raw["notes"]))[1]
    cured = run(*given, "--feature", cure, "--start=" + ",".join("0" * (degree + 1)))["optimum"]
    assert (cured["risk"], cured["exact"]) == (pytest.approx(least, rel=1e-6), True)


@pytest.mark.parametrize("degree", [1, 2])
def test_with_no_intercept_categories_give_the_same_fit(run, csv_file, degree):
    given = (csv_file(GROUPS), "--feature=x", "--feature=g", "--predict=5,a", f"--degree={degree}")
    free, usual = run(*given, "--no-intercept"), run(*given)
    assert free["optimum"]["predictions"] == pytest.approx(usual["optimum"]["predictions"])
    assert free["parameters"][:4] == ["x", "g = a", "g = b", "g = c"]


def test_each_risk_and_accuracy_is_labelled_with_its_rows(run, csv_file, capsys):
    x = RNG.normal(size=40)
    y = np.append(x[:30] + RNG.normal(0, 0.5, 30) > 0, x[30:] < 0.8)
    given = [table(csv_file, x=x, y=y), "--loss=logistic", "--validation=10", "--split=last"]
    given += ["--penalty=ridge", f"--lambda={1 / 60}", "--no-standardize", "--method=gd"]
    peer = LogisticRegression(tol=1e-10).fit(x[:30, None], y[:30])
    losses = -np.log(peer.predict_proba(x[:, None])[np.arange(40), y.astype(int)])
    assert main(["run", *map(str, given)]) == 0
    lines = (re.split(r"\s{2,}", line) for line in capsys.readouterr().out.splitlines())
    printed = {cells[0]: cells[-1] for cells in lines}
    expected = {
        "training accuracy": 100 * peer.score(x[:30, None], y[:30]),
        "validation accuracy": 100 * peer.score(x[30:, None], y[30:]),
        "training risk": losses[:30].mean(),
        "validation risk": losses[30:].mean(),
        "risk with penalty": losses[:30].mean() + peer.coef_[0, 0] ** 2 / 60,
    }
    assert {name: float(printed[name].rstrip("%")) for name in expected} == pytest.approx(
        expected, rel=1e-3
    )


def test_a_rare_class_is_neither_refused_nor_called_separable(run, csv_file):
    x = RNG.normal(100, 30, 30_000).round(2)
    y = np.isin(np.arange(len(x)), np.argsort(x)[-2_000::400])
    result = run(table(csv_file, x=x, fraud=y), "--loss=logistic", "--eta=0.0001", "--steps=300")
    assert result["optimum"]["exact"]
    assert "separable" not in json.dumps(result)


def test_a_split_that_leaves_one_class_is_blamed(refusal, csv_file):
    path = csv_file("x,y\n1,a\n2,a\n3,a\n4,b\n")
    assert "leaves only “a”" in refusal("run", path, "--validation=1", "--split=last")


def test_no_note_denies_a_run_that_converged(run, line_file):
    result = run(line_file, "--rule=newton", "--steps=1")
    assert (result["runs"][0]["state"], result["notes"]) == ("converged", [])


def test_columns_inside_a_formula_are_no_duplicates(run, csv_file):
    path = csv_file("p,q,y\n1,0,2\n0,1,5\n1,0,1\n0,1,4\n")
    assert "duplicates" in str(run(path)["notes"])
    assert "duplicates" not in str(run(path, "--model=a*p+b*q")["notes"])


@pytest.mark.parametrize("rule", ["momentum", "adam"])
def test_a_remedys_options_alone_make_its_run(run, line_file, rule):
    given = [f"--rule={rule}", "--eta=0.0003", "--steps=20", "--seed=5", "--sampling=shuffled"]
    for one in run(line_file, *given, "--batch-size=3")["runs"]:
        again = run(line_file, "--method", one["method"], *one["remedy"]["arguments"])
        assert again["runs"][0]["risk"] == pytest.approx(one["remedy"]["risk"], rel=1e-12)


@pytest.mark.parametrize("damage", [('"version":3', '"version":99'), ('"waits"', '"wiats"')])
def test_save_spares_a_lesson_that_it_cannot_read(refusal, line_file, tmp_path, damage):
    path, text = tmp_path / "a.gdviz", LESSONS["rate"].path.read_text("utf-8").replace(*damage)
    path.write_text(text, "utf-8")
    assert "does not replace" in refusal("run", line_file, "--save", path)
    assert path.read_text("utf-8") == text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_experiment_opens_as_an_editor_saved_it(tmp_path, encoding):
    (path := tmp_path / "a.gdviz").write_text(LESSONS["rate"].path.read_text("utf-8"), encoding)
    opened, clean = (read_saved(one).deck for one in (path, LESSONS["rate"].path))
    assert encode_deck(opened, columns_to_save(opened)) == encode_deck(
        clean, columns_to_save(clean)
    )


def test_save_says_which_unused_columns_it_keeps_even_without_chmod(
    csv_file, tmp_path, capsys, monkeypatch
):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(shutil, "copymode", refuse)
    path = str(tmp_path / "a.gdviz")
    assert main(["run", str(csv_file(GROUPS)), "--feature=x", "--feature=g", "--save", path]) == 0
    assert not capsys.readouterr().err
    assert main(["run", path, "--feature=x", "--save", path]) == 0
    assert "no longer used: g." in capsys.readouterr().err
