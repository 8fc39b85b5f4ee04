"""The data view's window."""

from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QHBoxLayout,
    QHeaderView,
    QPushButton,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from gdviz.app.files.data_view.model import PreviewModel
from gdviz.app.files.data_view.overrides import Overrides
from gdviz.app.files.data_view.preview import Preview, previews, table_previews
from gdviz.app.widgets.basic import ProgressBar, plain_label
from gdviz.experiment.request import Request
from gdviz.jobs import Jobs, Worker
from gdviz.tables.options import AUTOMATIC, Question
from gdviz.text import shortened, tr

# Measuring a column takes a few milliseconds, and a table may have thousands.
_MEASURED_COLUMNS, _MEASURED_ROWS = 24, 24
_WIDEST_COLUMN = 280


class DataView(QDialog):
    chosen = Signal(object)
    """The Request that the user wants in the main window."""

    def __init__(
        self, parent: QWidget, jobs: Jobs, request: Request, question: Question | None
    ) -> None:
        """Of several ambiguous columns, the dialog speaks first of the one in `question`."""
        super().__init__(parent)
        self._request, self._question = request, question
        self._worker = Worker(jobs, self)
        self.preview = Preview()
        self.overrides = Overrides(request.source.options if request.source else AUTOMATIC)
        self.overrides.setVisible(request.source is not None)
        self.message = plain_label()
        self.message.setMargin(8)
        self.message.setAutoFillBackground(True)
        self.message.setBackgroundRole(QPalette.ColorRole.ToolTipBase)
        self.message.hide()
        self.transpose = QPushButton(tr("Transpose"), autoDefault=False)
        self.transpose.clicked.connect(lambda: self.overrides.pick("transpose", True))
        self.transpose.hide()
        self.cells = _cell_view()
        self.model = PreviewModel(self.cells)
        self.cells.setModel(self.model)
        self.only_left_out = QCheckBox(tr("Only the lines &left out"))
        self.summary = plain_label(muted=True)
        self.progress = ProgressBar(lambda: self._worker.fraction)
        self.use = QPushButton(tr("&Use this table"))
        self.use.setDefault(True)
        self.use.setVisible(request.source is not None)
        self._arrange()
        self.overrides.changed.connect(self._read)
        self.only_left_out.toggled.connect(self._show_rows)
        self.use.clicked.connect(self._choose)
        self.setWindowTitle(tr("Data"))
        self.resize(self.screen().availableSize().boundedTo(QSize(960, 600)))
        self._read()

    def done(self, result: int) -> None:
        self._worker.cancel()
        super().done(result)
        self.deleteLater()

    def _arrange(self) -> None:
        close = QPushButton(tr("Close"), autoDefault=False)
        close.clicked.connect(self.reject)
        bottom = QHBoxLayout()
        bottom.addWidget(self.only_left_out)
        bottom.addSpacing(12)
        bottom.addWidget(self.summary, 1)
        for widget in (self.progress, self.use, close):
            bottom.addWidget(widget)
        layout = QVBoxLayout(self)
        layout.addWidget(self.overrides)
        asking = QHBoxLayout()
        asking.addWidget(self.message, 1)
        asking.addWidget(self.transpose)
        layout.addLayout(asking)
        layout.addWidget(self.cells, 1)
        layout.addLayout(bottom)

    def _read(self) -> None:
        source = self._request.source and replace(
            self._request.source, options=self.overrides.options
        )
        self._request = replace(self._request, question=None, source=source)
        settings, shown = self._request.settings, self._request.table

        def work() -> Iterator[Preview]:
            if source:
                yield from previews(source, settings)
            elif shown:
                yield from table_previews(shown, settings)

        self.use.setEnabled(False)
        self.summary.setText(tr("Reading…"))
        self.progress.show()
        self._worker.cancel()  # An earlier reading must not pass for this one.
        self._worker.stream(work, self._display, lambda why: self._display(Preview(refusal=why)))

    def _display(self, preview: Preview) -> None:
        self.preview, table = preview, preview.table
        self.overrides.display(preview)
        if named := table or preview.grid:
            self.setWindowTitle(tr("Data: {name}", name=shortened(named.name, 80)))
        doubts = [column.question for column in table.columns if column.question] if table else []
        doubts.sort(key=lambda doubt: str(doubt) != str(self._question))
        refusal = preview.refusal or next(iter(doubts), None)
        self.message.setText(str(refusal or ""))
        self.message.setVisible(refusal is not None)
        about = refusal.about if isinstance(refusal, Question) else None
        self.overrides.point_at(about)
        self.transpose.setVisible(about == "transpose")
        self.use.setEnabled(preview.selection is not None)
        self.only_left_out.setEnabled(table is not None)
        self._show_rows()
        self._fit_columns()
        if table and doubts:
            place = [column.question for column in table.columns].index(doubts[0])
            self.cells.scrollTo(self.model.index(0, 1 + table.account.first_cell + place))
        if table or refusal:
            self.progress.hide()
            self.summary.setText(_summary(preview))

    def _show_rows(self) -> None:
        preview, left_out = self.preview, self.preview.left_out()
        only = self.only_left_out.isChecked() and preview.table is not None
        self.model.display(preview, left_out.tolist() if only else range(len(preview.packed.lines)))
        self.cells.setColumnHidden(0, preview.table is None)
        reasons = [tr("The names of the columns"), *map(preview.reason, left_out[:_MEASURED_ROWS])]
        self.cells.setColumnWidth(0, max(map(self.fontMetrics().horizontalAdvance, reasons)) + 16)

    def _fit_columns(self) -> None:
        header, measure = self.cells.horizontalHeader(), self.fontMetrics().horizontalAdvance
        rows = range(min(self.model.rowCount(), _MEASURED_ROWS))
        for j in range(1, min(self.model.columnCount(), _MEASURED_COLUMNS)):
            widths = sorted(measure(str(self.model.index(i, j).data())) + 24 for i in rows) or [0]
            usual = widths[max(len(widths) - 3, len(widths) // 2)]  # Titles may be cut short.
            header.resizeSection(j, min(max(usual, header.sectionSizeHint(j), 64), _WIDEST_COLUMN))

    def _choose(self) -> None:
        if self.preview.table is not None:
            self.chosen.emit(
                replace(self._request, table=self.preview.table, settings=self.preview.settings)
            )
        self.accept()


def _cell_view() -> QTableView:
    view = QTableView(wordWrap=False, cornerButtonEnabled=False)
    view.setTabKeyNavigation(False)
    view.setAccessibleName(tr("The table as read"))
    view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
    view.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
    view.horizontalHeader().setDefaultSectionSize(_WIDEST_COLUMN // 2)
    view.horizontalHeader().setHighlightSections(False)
    lines = view.verticalHeader()
    lines.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
    lines.setDefaultSectionSize(view.fontMetrics().height() + 6)
    lines.setDefaultAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    return view


def _summary(preview: Preview) -> str:
    if preview.selection is None:
        return ""
    used, rows = len(preview.selection.rows), preview.selection.table.rows_found
    return tr("{used:,} of {rows:,} rows used", used=used, rows=rows)
