"""The table of results, and the advice beneath it."""

from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from gdviz.analysis.advice import TITLES
from gdviz.app.model.state import AppState
from gdviz.app.widgets.basic import plain_label, tool_button
from gdviz.app.widgets.rows import RowsView
from gdviz.experiment.edits import let_decay
from gdviz.scene.results import most_in_need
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
        self.decay = tool_button(tr("Let η decay"))
        self.decay.clicked.connect(self._decay)
        self.decay.hide()
        advice_row = QHBoxLayout()
        advice_row.addWidget(self.advice, 1)
        advice_row.addWidget(self.decay)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(self.table)
        layout.addLayout(advice_row)
        app.result_rows.updated.connect(self._refresh)

    def _refresh(self) -> None:
        table = self._app.result_rows
        states = [
            *map(str, TITLES.values()),
            tr("At the start"),
            *(row.cells[1] for row in table.rows[-1:]),
        ]
        typical = ["", max(states, key=len), *["-0.0012345"] * len(table.headings)]
        self.table.show_rows(table.headings, table.rows, typical)
        self._advise()

    def _advise(self) -> None:
        picked = self.table.selectionModel().selectedRows()
        row = self.model.rows[picked[0].row()] if picked else most_in_need(self.model.rows)
        self.advice.setText(row.sentence if row else "")
        self.decay.setVisible(row is not None and row.could_decay)
        alarming = row is not None and row.alarming
        roles = QPalette.ColorRole
        self.advice.setForegroundRole(roles.BrightText if alarming else roles.WindowText)

    def _decay(self) -> None:
        document = self._app.document
        if document.experiment:
            document.change(let_decay(document.experiment))
