"""The tab with the table of methods, measured on the open data."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QLabel, QSpinBox, QVBoxLayout

from gdviz.app.comparison.page import PENDING, MethodTable, Page
from gdviz.app.widgets import plain_label
from gdviz.app.workbench import Workbench
from gdviz.core.problem import Problem
from gdviz.core.run import METHODS
from gdviz.experiment.experiment import Experiment
from gdviz.scene import comparison as wording
from gdviz.studies.comparison import TITLES, Comparison, comparisons
from gdviz.text import Refusal, tr

_MOST_NEIGHBORS = 1_000_000
_TABLE_ZOOM = 1.25


class MethodsPage(Page):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._document = bench.document
        self._experiment: Experiment | None = None
        self._subject: object = None
        self._k = self._document.view.neighbors
        self._refusal: Refusal | None = None
        self.comparison: Comparison | None = None

        self.summary = plain_label()
        self.table = MethodTable(bench, tr("Comparison of methods"), wording.headings(), 20)
        large = self.table.font()
        large.setPointSizeF(large.pointSizeF() * _TABLE_ZOOM)  # To be read from the back row.
        self.table.setFont(large)
        self.table.horizontalHeader().setFont(large)
        self.notes = plain_label()
        self.neighbors = QSpinBox(minimum=1, maximum=_MOST_NEIGHBORS)
        self.neighbors.setKeyboardTracking(False)
        self.neighbors.setAccessibleName(tr("Number of neighbours K"))
        self.neighbors.valueChanged.connect(self._set_neighbors)
        self.show_curve = QCheckBox(tr("&Show K-NN in the fit plot"))
        self.show_curve.setAccessibleName(tr("Show K-NN in the fit plot"))
        self.show_curve.setToolTip(tr("The curve can be drawn with exactly one feature."))
        self.show_curve.clicked.connect(self._set_curve)
        self._arrange()

    @property
    def wants_work(self) -> bool:
        measured = self.comparison is not None and self.comparison.complete
        return self._experiment is not None and self._refusal is None and not measured

    def work(self) -> Callable[[], Iterable[Comparison]]:
        assert self._experiment is not None
        known = list(self.comparison.outcomes.values()) if self.comparison else []
        return partial(comparisons, self._experiment, self._k, known)

    def receive(self, result: Comparison) -> None:
        self.comparison = result
        self._display()

    def refuse(self, refusal: Refusal) -> None:
        self._refusal = refusal
        self._display()

    def forget(self) -> None:
        self.comparison = self._refusal = None
        self._display()

    def follow_document(self) -> bool:
        race, k = self._document.race, self._document.view.neighbors
        self._experiment = experiment = race.experiment if race else None
        subject = experiment and (experiment.problem, *map(experiment.settings.run, METHODS))
        self._show_controls()
        if (subject, k) == (self._subject, self._k):
            return False
        if subject == self._subject and self.comparison is not None:  # K concerns one row alone.
            others = {name: row for name, row in self.comparison.outcomes.items() if name != "knn"}
            self.receive(replace(self.comparison, outcomes=others))
        else:
            self.forget()
        self._subject, self._k = subject, k
        return True

    def _arrange(self) -> None:
        label = QLabel(tr("Neighbours &K"))
        label.setBuddy(self.neighbors)
        controls = QHBoxLayout()
        controls.addWidget(label)
        controls.addWidget(self.neighbors)
        controls.addSpacing(16)
        controls.addWidget(self.show_curve)
        controls.addStretch()
        explanation = tr(
            "η, T, |B|, the loss and the columns are those of the main window. Every method has "
            "one core and no shortcut; compiling and evaluating the risk are not timed. On small "
            "data, scikit-learn's times are mostly its checks of the input."
        )
        layout = QVBoxLayout(self)
        layout.setSpacing(10)
        layout.addWidget(self.summary)
        layout.addWidget(self.table)
        layout.addLayout(controls)
        layout.addWidget(self.notes)
        layout.addStretch()
        layout.addWidget(plain_label(explanation, muted=True))
        self._display()

    def _show_controls(self) -> None:
        view, problem = self._document.view, self._experiment and self._experiment.problem
        with QSignalBlocker(self.neighbors):
            if self.neighbors.value() != view.neighbors:
                self.neighbors.setValue(view.neighbors)
        self.show_curve.setEnabled(isinstance(problem, Problem) and len(problem.features) == 1)
        self.show_curve.setChecked(view.show_neighbors and self.show_curve.isEnabled())

    def _display(self) -> None:
        experiment, comparison = self._experiment, self.comparison
        blank = [wording.MISSING if self._refusal else PENDING] * (self.table.columnCount() - 1)
        rows = {name: [str(title), *blank] for name, title in TITLES.items()}
        summary, notes = str(self._refusal or PENDING), []
        if experiment is not None and comparison is not None:
            for name, outcome in comparison.outcomes.items():
                rows[name] = [wording.title(experiment, name), *wording.cells(outcome)]
            summary = wording.summary(experiment, comparison)
            notes = wording.notes(experiment, comparison)
        self.table.show_rows(rows)
        self.summary.setText(summary)
        roles = QPalette.ColorRole
        self.summary.setForegroundRole(roles.BrightText if self._refusal else roles.WindowText)
        self.notes.setText("\n".join(notes))

    def _set_neighbors(self, k: int) -> None:
        self._document.look(neighbors=k)

    def _set_curve(self, shown: bool) -> None:
        self._document.look(show_neighbors=shown)
