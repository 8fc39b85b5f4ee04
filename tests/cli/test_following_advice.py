import json

import numpy as np
import pytest

from gdviz.bundled import RESOURCES
from gdviz.cli.main import main
from gdviz.experiment.lessons.built_in import LESSONS


def run(capsys, *arguments):
    assert main(["run", *map(str, arguments), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(
    "job", ["flats.csv", "engel.csv --loss absolute", "outliers.csv", "engel.csv --degree 4"]
)
def test_adding_the_printed_options_gives_the_quoted_risk(capsys, job):
    name, *options = job.split()
    given = [RESOURCES / "samples" / name, *options]
    advised = [(i, one["remedy"]) for i, one in enumerate(run(capsys, *given)["runs"])]
    assert any(remedy for _, remedy in advised)
    for place, remedy in (pair for pair in advised if pair[1]):
        again = run(capsys, *given, *remedy["arguments"])["runs"][place]
        assert again["risk"] == pytest.approx(remedy["risk"], rel=1e-9)


def test_a_typed_model_does_not_start_on_a_plateau(capsys, csv_file):
    x = np.linspace(50, 230, 60)
    rows = "\n".join(f"{a},{55 * np.exp(-0.009 * a) + np.sin(a)}" for a in x)
    found = run(capsys, csv_file("power,mpg\n" + rows), "--model", "a*exp(b*power)")
    assert found["runs"][0]["risk"] < 0.9 * np.mean((55 * np.exp(-0.009 * x)) ** 2)


def test_a_model_that_names_no_column_is_refused(capsys, line_file):
    assert main(["run", str(line_file), "--model", "a*exp(b*time)"]) == 2
    assert "reads no column" in capsys.readouterr().err


def test_save_does_not_replace_somebodys_lesson(capsys, line_file, tmp_path):
    (lesson := tmp_path / "talk.gdviz").write_bytes(LESSONS["rate"].path.read_bytes())
    assert main(["run", str(line_file), "--save", str(lesson)]) == 2
    assert lesson.read_bytes() == LESSONS["rate"].path.read_bytes()


def test_a_run_hovers_near_the_optimum_only_if_its_weights_do(capsys):
    near = run(capsys, RESOURCES / "samples" / "study-hours.csv", "--method=sgd")
    far = run(capsys, RESOURCES / "samples" / "flats.csv", "--no-standardize")
    for found, is_near in ((near, True), (far, False)):
        (sgd,) = (one for one in found["runs"] if one["method"] == "sgd")
        assert sgd["state"] == "jittering"
        assert np.allclose(sgd["weights"], found["optimum"]["weights"], rtol=0.2) is is_near
        assert ("near the optimum" in sgd["message"]) is is_near


def test_jitter_of_enormous_weights_is_described_without_overflow(capsys, csv_file):
    x, noise = np.random.default_rng(0).normal(size=(2, 30))
    rows = "\n".join(f"{a * 1e-100},{(a + b) * 1e100}" for a, b in zip(x, noise, strict=True))
    found = run(capsys, csv_file("x,y\n" + rows), "--no-intercept", "--no-standardize")
    assert "jittering" in [one["state"] for one in found["runs"]]
