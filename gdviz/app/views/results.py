"""The table of results, and the advice beneath it."""

from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from gdviz.analysis.advice import TITLES
from gdviz.app.model.state import AppState
from gdviz.app.views.cover import Cover
from gdviz.app.widgets.basic import plain_label, tool_button
from gdviz.app.widgets.rows import RowsView
from gdviz.experiment.settings.edits import apply_remedy
from gdviz.scene.drawing import Stroke
from gdviz.scene.writing.results import Row, most_in_need
from gdviz.text import tr


class Results(QWidget):
    def __init__(self, app: AppState) -> None:
        super().__init__()
        self._app = app
        self.table = RowsView(app, tr("Results"))
        self.model = self.table.content
        self.table.selectionModel().selectionChanged.connect(self._advise)
        self.advice = plain_label()
        self.advice.setFixedHeight(2 * self.fontMetrics().lineSpacing())
        self.remedy = tool_button(tr("Apply"))
        self.remedy.clicked.connect(self._apply)
        self.remedy.hide()
        advice_row = QHBoxLayout()
        advice_row.addWidget(self.advice, 1)
        advice_row.addWidget(self.remedy)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(self.table)
        layout.addLayout(advice_row)
        self.cover = Cover(self, tr("Press Page Down for the answer."))
        app.result_rows.updated.connect(self._refresh)
        app.pages.waiting_changed.connect(self._follow_waiting)
        self._follow_waiting()

    def _follow_waiting(self) -> None:
        self.cover.setVisible(self._app.pages.waiting)

    def _refresh(self) -> None:
        table = self._app.result_rows
        states = [
            *map(str, TITLES.values()),
            *(row.cells[1] for row in table.rows if row.is_right is not None),
            *(row.cells[1] for row in table.rows[-1:]),
        ]
        typical = ["", max(states, key=len), *["-0.0012345"] * len(table.headings)]
        self.table.show_rows(table.headings, table.rows, typical)
        self._advise()

    def _advise(self) -> None:
        row = self._advised()
        self.advice.setText(row.sentence if row else "")
        self.remedy.setVisible(row is not None and row.remedy is not None)
        alarming = row is not None and row.alarming
        roles = QPalette.ColorRole
        self.advice.setForegroundRole(roles.BrightText if alarming else roles.WindowText)

    def _advised(self) -> Row | None:
        picked = (self.model.rows[one.row()] for one in self.table.selectionModel().selectedRows())
        return next((row for row in picked if row.advice), most_in_need(self.model.rows))

    def _apply(self) -> None:
        document, row = self._app.document, self._advised()
        if document.experiment and row and row.remedy and isinstance(row.sample, Stroke):
            document.change(apply_remedy(document.experiment, row.sample.slot, row.remedy.change))
