import threading

import numpy as np
import pytest
from PySide6.QtGui import QColor
from shiboken6 import isValid

from gdviz import Problem
from gdviz.analysis.comparison import fits, growth
from gdviz.analysis.comparison.growth import Sweep
from gdviz.app.comparison.window import ComparisonWindow
from gdviz.core.structures import linear_programs
from gdviz.plots.theme import DARK
from gdviz.progress import checkpoint, watching
from gdviz.scene.writing.comparison import STROKES
from tests import reference

GD, KNN = 1, 4


@pytest.fixture
def dialog(user, line_file, monkeypatch):
    monkeypatch.setattr(growth, "SWEEPS", (Sweep("m", (40, 80), 2), Sweep("d", (1, 3), 50)))
    monkeypatch.setattr(growth, "_WORK", 2_000)
    user.open(line_file)
    return ComparisonWindow(user.app, user.window)


@pytest.fixture
def endless(monkeypatch):
    """Direct's fit lasts until it is cancelled. The event is set once it has begun."""
    begun = threading.Event()

    def fit(_):
        begun.set()
        while True:
            checkpoint()
            threading.Event().wait(0.002)

    monkeypatch.setattr(fits, "fit_direct", fit)
    return begun


def measure(user, dialog):
    dialog.show()
    user.wait(lambda: not dialog.measuring)


def rows(table):
    return [row.cells for row in table.content.rows]


def test_it_measures_when_shown_and_never_keeps_outdated_numbers(user, dialog):
    table = dialog.methods.table
    assert not dialog.measuring
    measure(user, dialog)
    assert [row[2] for row in rows(table)] == ["32", "32", "1", "10", "32", "1"]
    assert dialog.minimumSizeHint().width() < 1_000 and dialog.minimumSizeHint().height() < 660

    user.document.change(user.document.asked.having(eta=0.003))
    user.wait(lambda: user.settings.descent.eta == 0.003)
    assert rows(table)[GD][1] == "…" or "0.003" in rows(table)[GD][1]
    measure(user, dialog)
    assert "η = 0.003" in rows(table)[GD][1]

    dialog.hide()
    user.document.change(user.document.asked.having(loss="absolute"))
    user.settle()
    assert not dialog.measuring and {row[-1] for row in rows(table)} == {"…"}
    measure(user, dialog)
    assert rows(table)[0][0] == "Direct (least squares)"


def test_k_and_the_curve_are_set_in_the_view_and_only_knn_is_measured_again(user, dialog):
    page = dialog.methods
    measure(user, dialog)
    before = page.comparison.outcomes["gd"]
    user.type(page.neighbors, "1")
    user.click(page.show_curve)
    measure(user, dialog)
    assert (user.document.view.neighbors, user.document.view.show_neighbors) == (1, True)
    assert (rows(page.table)[KNN][1], rows(page.table)[KNN][5]) == ("K = 1", "0")
    assert page.comparison.outcomes["gd"] is before
    user.command("sample_flats")
    assert not page.show_curve.isEnabled()


@pytest.mark.parametrize("stop", ["cancel", "close"])
def test_cancelling_or_closing_stops_the_work(user, dialog, endless, stop):
    dialog.show()
    user.wait(endless.is_set)
    assert dialog.progress.isVisible()
    (dialog.cancel.click if stop == "cancel" else dialog.close)()
    user.settle()
    assert not dialog.measuring and "Stopped" in dialog.status.text()


def test_a_refusal_takes_the_place_of_the_numbers(user, dialog, csv_file):
    measure(user, dialog)
    user.open(csv_file("x,y\n1,2\n3,5\n"))
    measure(user, dialog)
    assert "at least 3 rows" in dialog.methods.summary.text()
    assert {row[-1] for row in rows(dialog.methods.table)} == {"—"}


def test_the_second_tab_charts_every_method_and_follows_the_theme(user, dialog):
    dialog.tabs.setCurrentWidget(dialog.growth)
    measure(user, dialog)
    assert dialog.methods.comparison is None
    assert "…" not in {cell for row in rows(dialog.growth.table) for cell in row}
    user.app.theme = DARK
    user.app.theme_changed.emit()
    for chart in dialog.growth.charts:
        image = chart.grab().toImage()
        seen = set(memoryview(image.constBits()).cast("I"))
        assert QColor(DARK.paper).rgba() == image.pixel(1, 1)
        assert DARK.colour(STROKES["direct"]).rgba() in seen
        assert [line.style for line in chart.plot.content.lines[1::2]] == list(STROKES.values())


def test_the_language_can_change_while_it_measures(user, monkeypatch):
    begun, changed, fit = threading.Event(), threading.Event(), fits.fit_direct
    monkeypatch.setattr(
        fits, "fit_direct", lambda rows: begun.set() or (changed.wait() and fit(rows))
    )
    old = user.window
    old.comparison.show()
    user.wait(begun.is_set)
    old.menus.actions["language_it"].trigger()
    user.wait(lambda: not isValid(old))
    changed.set()
    user.wait(lambda: not user.window.comparison.measuring)
    assert user.window.comparison.methods.comparison.complete


def test_the_long_library_calls_give_the_same_answers_from_their_own_process(monkeypatch):
    X, y = reference.data(50, 2)
    here = fits.fit_direct(Problem(X, y)).weights, Problem(X, y, "absolute").optimum.weights
    monkeypatch.setattr(fits, "_LONG_SVD", 0)
    monkeypatch.setattr(linear_programs, "_LONG_WORK", 0)
    with watching(lambda _: None):
        there = fits.fit_direct(Problem(X, y)).weights, Problem(X, y, "absolute").optimum.weights
    np.testing.assert_allclose(there, here)


def test_the_summary_names_the_penalty_that_the_risks_leave_out(user, dialog):
    user.change(penalty="ridge", constants=(("lambda", 0.25),))
    measure(user, dialog)
    assert "Ridge with λ = 0.25, left out of the risks" in dialog.methods.summary.text()
    comparison = dialog.methods.comparison
    rows, best = comparison.training.examples, comparison.training.optimum.weights
    bare = ((rows.X @ best - rows.y) ** 2).mean()
    assert comparison.outcomes["direct"].train_risk == pytest.approx(bare)
