"""A seeded random walk through the real window.

For a long one:  GDVIZ_WALK=10000 .venv/bin/pytest tests/app/test_endurance.py -rP
GDVIZ_SEED picks another walk, and GDVIZ_PLATFORM=xcb shows it on the display.
"""

import gc
import json
import os
import random
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QPointF, Qt, QTimer
from PySide6.QtWidgets import QApplication, QMessageBox, QProgressDialog

from gdviz.cli.main import main
from gdviz.core.objectives.losses import LOSSES
from gdviz.core.solvers.rules import RULES, SCHEDULES
from gdviz.core.solvers.run import SAMPLINGS
from gdviz.experiment.settings import CLOCKS
from gdviz.formats.saved import encode
from gdviz.text import number

ACTIONS = int(os.environ.get("GDVIZ_WALK", "250"))
SEED = int(os.environ.get("GDVIZ_SEED", "0"))
# These wait for a person, or end the walk.
NOT_WALKED = ("open", "save", "export", "preview", "quit", "keys", "about", "data_view", "size_")


def awkward_files(write):
    rng = np.random.default_rng(0)

    def table(*columns):
        head = ",".join([*["a<b", "R&D", "x" * 200][: len(columns) - 1], "<b>y</b>"])
        return head + "\n" + "\n".join(",".join(map(repr, row)) for row in np.c_[columns].tolist())

    x, noise = rng.normal(size=(2, 30))
    many = rng.normal(size=4_000)
    texts = [
        "x,y\n1,2\n",
        "x,y\n0,0\n0,0\n",
        "",
        "x,y\n1,no\n2,no\n3,yes\n4,yes\n",
        table(x, np.full(30, 7.0), x, x + noise),
        table(x, np.full(30, 3.0)),
        table(x * 1e150, (x + noise) * 1e150),
        table(x * 1e-150, (x + noise) * 1e-150),
        table(x * 1e150, noise * 1e-150, x + noise),
        table(x * 1e-150, (x + noise) * 1e150),
        table(x + 1e9, noise, 1.0 * (x + noise > 0)),
        table(many, many + rng.normal(size=4_000)),
    ]
    return [write(text, f"awkward-{i}.csv") for i, text in enumerate(texts)]


class Walker:
    def __init__(self, user, files, folder):
        self.user, self.files, self.folder, self.rng = user, files, folder, random.Random(SEED)
        self.document = user.document

    def act(self):
        moves = [self.command] * 6 + [self.change] * 5 + [self.point] * 3
        moves += [self.type, self.type, self.open, self.seek, self.resize, self.rare]
        self.rng.choice(moves)()
        if self.rng.random() < 0.3:
            self.user.wait(lambda: self.document.wanted is self.document.shown)
        self.user.qtbot.wait(self.rng.choice([1, 1, 5, 20]))

    def command(self):
        actions = self.user.window.menus.actions
        names = [name for name in actions if not name.startswith(NOT_WALKED)]
        name = self.rng.choice(names)
        common = not name.startswith(
            ("lesson_", "sample_", "function_", "language_", "copy", "comp")
        )
        if common or self.rng.random() < 0.3:
            actions[name].trigger()

    def change(self):
        choices = {
            "loss": list(LOSSES),
            "rule": list(RULES),
            "schedule": list(SCHEDULES),
            "sampling": list(SAMPLINGS),
            "clock": ["steps", *CLOCKS],
            "intercept": [True, False],
        }
        if names := [column.name for column in getattr(self.document.shown.table, "columns", ())]:
            choices["target"] = names
            choices["features"] = [tuple(n for n in names if self.rng.random() < 0.5)]
        name = self.rng.choice(list(choices))
        self.document.change(replace(self.document.asked, **{name: self.rng.choice(choices[name])}))

    def type(self):
        panel, numbers = self.user.window.panel, ["1e-300", "1e-9", "0,1", "3", "1e300", "0", "x"]
        field, texts = self.rng.choice(
            [
                (panel.descent.eta.field, numbers),
                (panel.descent.steps.field, ["1", "2", "50", "3000", "1e9", "-4"]),
                (panel.descent.budget.field, ["1", "500", "0"]),
                (panel.descent.batch_size.field, ["1", "3", "99999"]),
                (panel.descent.constants.fields["delta"], numbers),
                (panel.more.start, ["1; 2", "1e150; -1e150", "1e300; 0", "", "3"]),
                (panel.function.text, ["log(w1)", "1/w1 + w2", "exp(w1*w2)", "w1", "tan(w2)", "("]),
            ]
        )
        if field.isVisible() or (field is panel.more.start and self.rng.random() < 0.5):
            field.selectAll()
            self.user.qtbot.keyClicks(field, self.rng.choice(texts))
            self.user.qtbot.keyClick(field, Qt.Key.Key_Return)

    def point(self):
        window = self.user.window
        panes = (
            window.contour,
            window.contour,
            window.loss,
            window.tabs.fit,
            window.tabs.pages["rates"],
        )
        pane = self.rng.choice([pane for pane in panes if pane.isVisible()])
        plot, area = pane.plot, pane.plot.mapping.area
        at = area.topLeft() + QPointF(*(self.rng.random() * n for n in area.size().toTuple()))
        plot.gestures.hovered.emit(at)
        gesture = self.rng.choice(["click", "drag", "zoom"])
        if gesture == "click":
            plot.gestures.clicked.emit(at)
        elif gesture == "zoom" and pane is window.contour:
            half, centre = 10 ** self.rng.uniform(-6, 6), self.rng.random()
            plot.gestures.reframed.emit(*[centre - half, centre + half] * 2)
        elif pane is window.contour or getattr(plot.content, "draggable", False):
            for over in (False, True):
                plot.gestures.dragged.emit(0, at, over)

    def open(self):
        self.user.window.opening.open_path(self.rng.choice(self.files))

    def seek(self):
        self.user.optimizer.seek(self.rng.random() * self.user.optimizer.timeline.length)

    def resize(self):
        self.user.window.resize(self.rng.randint(700, 1500), self.rng.randint(500, 900))

    def rare(self):
        if self.rng.random() < 0.4:
            self.document.cancel()
            return
        suffix = self.rng.choice([".png", ".pdf", ".csv", ".gif"])
        if suffix == ".gif":
            self.user.when_asked(
                QProgressDialog, lambda dialog: dialog.cancel() or dialog.canceled.emit()
            )
        folder = self.rng.choice([self.folder, self.folder, self.folder / "missing"])
        self.user.window.exports.save(folder / f"out{suffix}")

    def check_against_the_command_line(self, capsys):
        self.user.settle()
        self.user.command("to_end")
        saved = self.folder / "check.gdviz"
        saved.write_bytes(encode(self.document.experiment, self.document.view, 0))
        capsys.readouterr()
        assert main(["run", str(saved), "--json"]) == 0
        runs = json.loads(capsys.readouterr().out)["runs"]
        self.user.table()
        for run, row in zip(runs, self.user.window.results.model.rows, strict=False):
            values = (run["risk"], *run["coefficients"], *run["weights"])
            assert {number(np.nan if v is None else v, 5) for v in values} <= set(row.cells)
            assert row.state in (run["state"], None)


def megabytes():
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    statm = Path("/proc/self/statm")
    return int(statm.read_text().split()[1]) // 256 if statm.exists() else None


def test_a_random_walk_breaks_nothing_and_the_numbers_stay_those_of_gdviz_run(
    user, csv_file, tmp_path, capsys
):
    def discard():
        if isinstance(box := QApplication.activeModalWidget(), QMessageBox):
            box.button(QMessageBox.StandardButton.Discard).click()

    answering = QTimer(user.holder, interval=10)
    answering.timeout.connect(discard)
    answering.start()
    walker, memory = Walker(user, awkward_files(csv_file), tmp_path), []
    for done in range(1, ACTIONS + 1):
        walker.act()
        if done % 50 == 0:
            walker.check_against_the_command_line(capsys)
        if done % 100 == 0:
            memory.append(megabytes())
    print("MB after every 1,000 actions:", memory[9::10])
    QApplication.clipboard().clear()
    user.document.change(
        replace(user.document.asked, loss="absolute", clock="steps", steps=1_000_000)
    )
    user.qtbot.wait(30)
    assert user.window.close()  # In mid-computation. The fixtures fail on a thread left behind.


@pytest.mark.parametrize("loss", ["squared", "absolute", "huber", "logistic"])
def test_awkward_data_gives_a_result_or_a_refusal_on_the_command_line(csv_file, capsys, loss):
    statuses = [main(["run", str(path), "--loss", loss]) for path in awkward_files(csv_file)]
    assert set(statuses) == {0, 2}
    assert statuses.count(2) == (10 if loss == "logistic" else 2)
