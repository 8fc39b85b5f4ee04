import json
import re

import pytest

from gdviz.cli.main import main

PLANE = "a,b,y\n" + "\n".join(f"{a},{b},{1 + 2 * a - b}" for a in range(5) for b in (3, 1, 4, 0))


@pytest.fixture
def compare(capsys):
    def methods(*arguments):
        assert main(["compare", *map(str, arguments), "--json"]) == 0, capsys.readouterr().err
        result = json.loads(capsys.readouterr().out, parse_constant=pytest.fail)
        return {method["name"]: method for method in result["methods"]}

    return methods


def test_the_json_has_all_six_methods_whichever_are_raced(compare, csv_file):
    methods = compare(csv_file(PLANE), "--method", "gd", "--eta", "0.01", "--neighbors", "1")
    assert list(methods) == ["direct", "gd", "sgd", "minibatch", "knn", "sklearn-sgd"]
    assert all(one["fit_seconds"] > 0 < one["predict_seconds"] for one in methods.values())
    assert methods["direct"]["test_risk"] == pytest.approx(0, abs=1e-20)
    assert methods["knn"]["train_risk"] == 0 < methods["knn"]["test_risk"]
    assert methods["sklearn-sgd"]["hyperparameters"]["eta0"] == 0.02


def test_divergence_is_a_result(compare, csv_file):
    methods = compare(csv_file(PLANE), "--eta", "5", "--steps", "1000")
    assert methods["gd"]["train_risk"] is methods["gd"]["test_risk"] is None
    assert all(
        re.match("Diverged|Ended far", methods[name]["notes"][0])
        for name in ("gd", "sgd", "sklearn-sgd")
    )


def test_the_text_names_the_split_and_labels_direct_under_another_loss(csv_file, capsys):
    assert main(["compare", str(csv_file(PLANE)), "--loss", "absolute", "--neighbors", "3"]) == 0
    text = capsys.readouterr().out
    for expected in ("16 training rows, 4 held out", "Direct (least squares)", "K = 3", "Held-out"):
        assert expected in text


def test_bad_input_is_refused_in_words(refusal, csv_file):
    assert "at least 1" in refusal("compare", csv_file(PLANE), "--neighbors", "0")
    assert "whole number" in refusal("compare", csv_file(PLANE), "--neighbors", "2.5")
    assert "at least 3 rows" in refusal("compare", csv_file("x,y\n1,2\n3,5\n"))
