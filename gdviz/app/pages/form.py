"""One page's title, text and choices."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QPlainTextEdit, QWidget

from gdviz.app.widgets.basic import Choice, plain_label
from gdviz.experiment.lessons.pages import MAX_TEXT, MAX_TITLE, Page
from gdviz.experiment.view import ARRANGEMENTS
from gdviz.text import tr


class PageForm(QWidget):
    typed = Signal()
    picked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.title = QLineEdit(maxLength=MAX_TITLE)
        self.title.setAccessibleName(tr("Title"))
        self.text = QPlainTextEdit(tabChangesFocus=True)
        self.text.setAccessibleName(tr("Text"))
        self.text.setPlaceholderText(
            tr("Markdown, with mathematics as $…$. If the page waits, its answer follows ---.")
        )
        self.too_long = plain_label(
            tr("Only the first {most:,} characters are kept.", most=MAX_TEXT)
        )
        self.too_long.setForegroundRole(QPalette.ColorRole.BrightText)
        self.panes = Choice(tr("Shows"), self._announce)
        self.panes.offer(ARRANGEMENTS)
        self.waits = QCheckBox(tr("&Wait for a key before showing the paths"))
        self.algorithm = QCheckBox(tr("Show the &algorithm and the definition of f"))
        self.advice = QCheckBox(tr("Show ad&vice while presenting"))
        self.shared_start = QCheckBox(tr("A click moves the &start of every run"))
        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.addRow(tr("Title"), self.title)
        form.addRow(tr("Text"), self.text)
        form.addRow("", self.too_long)
        form.addRow(tr("Shows"), self.panes)
        for box in (self.waits, self.algorithm, self.advice, self.shared_start):
            form.addRow("", box)
            box.clicked.connect(self._announce)
        self.too_long.hide()
        self.title.textEdited.connect(self._type)
        self.text.textChanged.connect(self._type)

    def show_page(self, page: Page) -> None:
        with QSignalBlocker(self):
            if self.title.text() != page.title:
                self.title.setText(page.title)
            if self.text.toPlainText() != page.text:
                self.text.setPlainText(page.text)
        self.panes.show_value(page.view.panes)
        self.waits.setChecked(page.waits)
        self.algorithm.setChecked(page.algorithm)
        self.advice.setChecked(page.advice)
        self.shared_start.setChecked(page.view.shared_start)

    def applied(self, page: Page) -> Page:
        shared = self.shared_start.isChecked()
        return replace(
            page,
            title=self.title.text(),
            text=self.text.toPlainText()[:MAX_TEXT],
            waits=self.waits.isChecked(),
            algorithm=self.algorithm.isChecked(),
            advice=self.advice.isChecked(),
            view=replace(page.view, panes=self.panes.value(), shared_start=shared),
        )

    def _type(self) -> None:
        self.too_long.setVisible(len(self.text.toPlainText()) > MAX_TEXT)
        self.typed.emit()

    def _announce(self) -> None:
        self.picked.emit()
