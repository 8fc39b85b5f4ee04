import csv
import errno
import os

import numpy as np
import pytest
from PIL import Image

from gdviz import Run
from gdviz.cli.main import main
from gdviz.experiment.settings.parts import RaceEntry
from gdviz.experiment.settings.whole import Asked
from gdviz.experiment.view import View
from gdviz.export.exporting import FORMATS, Export
from gdviz.export.figure import Layout
from gdviz.export.steps import steps_as_csv
from gdviz.progress import Cancelled
from gdviz.tables.reading import read_table
from tests.prepared import prepared

pytestmark = pytest.mark.usefixtures("qapp")


def export(data, output, options=""):
    return main(["export", str(data), "-o", str(output), *options.split()])


@pytest.mark.parametrize("sampling", ["random", "shuffled"])
def test_numpy_reproduces_the_weights_from_the_exported_batches(line_file, tmp_path, sampling):
    line_file.write_text(line_file.read_text().replace("\n", "\n7,\n", 1))
    options = f"--eta 0.03 --steps 60 --batch-size 7 --sampling {sampling}"
    assert export(line_file, tmp_path / "steps.csv", options) == 0
    data = np.genfromtxt(line_file, delimiter=",", skip_header=1)
    X, y, used = np.c_[np.ones(41), data[:, 0]], data[:, 1], np.arange(1, 41)
    lines = list(csv.DictReader((tmp_path / "steps.csv").read_text().splitlines()))
    assert [line["run"] for line in lines[::61]] == ["gd", "sgd", "minibatch"]
    w = np.zeros(2)
    for line in lines:
        rows = [int(row) - 1 for row in line["rows"].split()] or used
        w = w - 0.03 * 2 * (X[rows] @ w - y[rows]) @ X[rows] / len(rows)
        w *= line["t"] != "0"
        np.testing.assert_allclose([float(line["w0"]), float(line["w1"])], w, rtol=1e-12)
        assert float(line["risk"]) == pytest.approx(np.mean((X @ w - y)[used] ** 2), rel=1e-12)


@pytest.mark.parametrize("name", ["=1+1", " +cmd|x", "@SUM(A1)", "-2", "a;=1", "a\n=1"])
def test_a_runs_name_is_never_a_formula_in_a_spreadsheet(line_file, name):
    settings = Asked.of(methods=(), kept=(RaceEntry(Run("gd", 0.1, 1), 3, name),))
    race = prepared(read_table(line_file), settings).result.finished()
    lines = b"".join(steps_as_csv(race)).decode().splitlines()
    assert len(lines) == 3
    for delimiter in ",;":
        cells = [cell for row in csv.reader(lines, delimiter=delimiter) for cell in row]
        assert not any(cell.startswith(("=", "+", "@", "-2")) for cell in cells)


def test_a_gif_plays_the_race_in_a_bounded_number_of_frames(line_file, tmp_path):
    assert export(line_file, tmp_path / "race.gif", "--size 400x300 --steps 5000") == 0
    with Image.open(tmp_path / "race.gif") as film:
        assert (film.size, film.n_frames, film.info["duration"]) == ((400, 300), 100, 80)
        assert film.convert("RGB").getpixel((0, 0)) == (255, 255, 255)
    assert export(line_file, tmp_path / "huge.gif", "--size 4000x4000") == 2


def test_a_pdf_is_vectors_and_text(line_file, tmp_path):
    assert export(line_file, tmp_path / "slide.pdf") == 0
    content = (tmp_path / "slide.pdf").read_bytes()
    assert content.startswith(b"%PDF")
    assert content.rstrip().endswith(b"%%EOF")
    assert b"/FontFile" in content
    assert b"/Subtype /Image" not in content


@pytest.mark.parametrize("suffix", FORMATS)
def test_a_full_disk_or_a_cancel_leaves_the_old_file_whole(line_file, monkeypatch, capsys, suffix):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    def cancel(_):
        raise Cancelled

    old = line_file.with_name(f"old{suffix}")
    old.write_bytes(b"old")
    race = prepared(read_table(line_file), Asked()).result
    with pytest.raises(Cancelled):
        Export(race, View(), 0, Layout(), cancel).save(old, None)
    monkeypatch.setattr(os, "fsync", full)
    assert export(line_file, old, "--size 300x200 --steps 3") == 2
    assert "No space left" in capsys.readouterr().err
    assert old.read_bytes() == b"old"
    assert len(list(old.parent.iterdir())) == 2


def test_no_export_overwrites_the_data_under_another_name(line_file):
    before, link = line_file.read_bytes(), line_file.with_name("link.csv")
    link.hardlink_to(line_file)
    assert export(line_file, link) == 2
    assert line_file.read_bytes() == before


def test_a_pdf_of_a_long_noisy_race_stays_small(line_file, tmp_path):
    assert export(line_file, tmp_path / "long.pdf", "--steps 300000 --eta 0.15") == 0
    assert (tmp_path / "long.pdf").stat().st_size < 3_000_000
