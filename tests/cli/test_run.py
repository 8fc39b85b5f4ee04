import os
import subprocess
import sys

import pytest

from gdviz.cli.main import main

SEVEN = "x,y\n0.5,2.1\n1.5,3.7\n-1,-0.6\n2,5.4\n3,6.2\n-2,-3.3\n0.25,9\n"


@pytest.mark.parametrize(
    ("options", "from_pytorch"),
    [
        ("--method sgd --steps 17", [1.6958937176460622, 1.9030746919945216]),
        ("--method sgd --steps 17 --loss absolute", [0.45, 1.075]),
        ("--method minibatch --batch-size 3 --steps 8", [1.7839348204419854, 1.8212805299684123]),
    ],
)
def test_runs_in_file_order_match_pytorch(run, csv_file, options, from_pytorch):
    result = run(csv_file(SEVEN), "--sampling", "in-order", "--eta", "0.05", *options.split())
    assert result["runs"][0]["weights"] == pytest.approx(from_pytorch)


def test_coefficients_are_in_the_files_units_and_a_missing_cell_skips_its_row(run, csv_file):
    path = csv_file("x,y,name\n1,3,a\n2,5,\n9,,c\n3,7,d\n4,9,e\n")
    result = run(path, "--standardize", "--eta", "0.25", "--steps", "100")
    assert (result["rows_used"], result["rows_skipped"]) == (4, 1)
    assert [one["method"] for one in result["runs"]] == ["gd", "sgd", "minibatch"]
    assert result["runs"][0]["weights"] == pytest.approx([6, 5**0.5])
    assert result["runs"][0]["coefficients"] == pytest.approx([1, 2])


def test_a_diverged_run_is_a_result(run, csv_file):
    result = run(csv_file("x,y\n1000,200\n2000,300\n3000,400\n"), "--eta", "0.01", "--steps", "500")
    assert {one["state"] for one in result["runs"]} == {"diverged"}
    assert result["runs"][0]["steps"] < 500


def test_the_text_report_has_the_numbers_and_the_advice(csv_file, capsys):
    main(["run", str(csv_file("x,y\n0,1\n1,3\n2,5\n")), "--method=gd", "--eta=0.1", "--steps=1"])
    lines = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert ["x", "0.8666667", "2"] in lines
    assert lines[-1][:2] == ["GD:", "Approaching:"]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--target price", ["price", "x, y"]),
        ("--eta nan", ["--eta", "nan"]),
        ("--eta=-1", ["positive"]),
        ("--steps 1000000000000", ["steps", "1,000,000"]),
        ("--steps 0", ["steps"]),
        ("--batch-size 0", ["batch size"]),
        ("--start=1,2,3", ["start", "2"]),
        ("--loss cubic", ["cubic", "squared"]),
        ("--feature y --target y", ["both"]),
        ("--colour red", ["--colour"]),
    ],
)
def test_bad_options_get_a_plain_message(refusal, csv_file, options, words):
    message = refusal("run", csv_file(SEVEN), *options.split())
    assert all(word in message for word in words)


def test_run_loads_no_qt(csv_file):
    script = (
        "import sys; from gdviz.cli.main import main; main(); assert 'PySide6' not in sys.modules"
    )
    command = [sys.executable, "-c", script, "run", csv_file(SEVEN)]
    assert "Exact" in subprocess.check_output(command, encoding="utf-8")


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can lack a display")
def test_without_a_display_the_launch_says_what_to_do():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    done = subprocess.run([sys.executable, "-m", "gdviz"], env=environment, capture_output=True)
    assert done.returncode == 2
    assert b"no display" in done.stderr
