"""The list of pages, and each one's words. The main window stays in reach, and follows it."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, QSize, Qt, QTimer
from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import (
    QDialog,
    QGridLayout,
    QHBoxLayout,
    QListWidget,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from gdviz.app.model.page_marks import MARK
from gdviz.app.model.state import AppState
from gdviz.app.pages.column_list import ColumnList
from gdviz.app.pages.form import PageForm
from gdviz.app.views.page_text import PageTextView
from gdviz.app.widgets.basic import as_tooltip, plain_label
from gdviz.experiment.lessons.pages import Page
from gdviz.text import shortened, tr

_TYPING_MS = 600


class PageEditor(QDialog):
    def __init__(self, app: AppState, actions: dict[str, QAction], parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Pages"))
        self.addActions([actions[name] for name in ("undo", "redo", "save", "add_page")])
        self._app, self._pages, self._typing = app, app.pages, object()
        self._listed: object = None
        self._filled_from: tuple[int, Page] | None = None
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Pages"))
        self.columns = ColumnList(app)
        self.form = PageForm()
        self.preview = PageTextView(app)
        self.preview.setAccessibleName(tr("Preview"))
        self.buttons = {
            name: _button(text, run)
            for name, text, run in (
                ("add", tr("Add this view"), actions["add_page"].trigger),
                ("update", tr("Update the page"), actions["update_page"].trigger),
                ("duplicate", tr("Duplicate"), lambda: self._pages.duplicate(self._place)),
                ("delete", tr("Delete"), lambda: self._pages.delete(self._place)),
                ("up", tr("Move up"), lambda: self._pages.move(self._place, -1)),
                ("down", tr("Move down"), lambda: self._pages.move(self._place, 1)),
                ("undo", tr("Undo"), actions["undo"].trigger),
                ("redo", tr("Redo"), actions["redo"].trigger),
            )
        }
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_MS)
        self._pause.timeout.connect(self._rest)
        self._arrange()
        self.list.currentRowChanged.connect(self._pick)
        self.form.typed.connect(self._type)
        self.form.picked.connect(lambda: self._rewrite(None))
        app.document.changed.connect(self.refresh)
        app.page_marks.changed.connect(self.refresh)
        app.stored.saved.connect(self.refresh)
        app.document.turned.connect(self._select_open)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()

    def refresh(self) -> None:
        if not self.isVisible():
            return
        deck, history = self._pages.deck, self._app.document.history
        faults = [str(self._app.page_marks.fault_of(page) or "") for page in deck.pages]
        titles = [
            f"{MARK if fault else ''}{number}. {shortened(page.title, 60)}"
            for number, (page, fault) in enumerate(zip(deck.pages, faults, strict=True), 1)
        ]
        if (titles, deck.open) != self._listed:
            self._listed = titles, deck.open
            with QSignalBlocker(self.list):
                self.list.clear()
                self.list.addItems(titles)
                for place, fault in enumerate(faults):
                    self.list.item(place).setToolTip(as_tooltip(fault))
                self.list.setCurrentRow(deck.open)
        self.columns.refresh()
        place, last = self._place, len(deck.pages) - 1
        possible = {"up": place > 0, "down": place < last, "add": True}
        possible |= {"undo": history.can_undo, "redo": history.can_redo}
        for name, button in self.buttons.items():
            button.setEnabled(possible.get(name, last >= 0))
        self.form.setEnabled(last >= 0)
        if (shown := (place, deck.pages[place] if deck.pages else Page())) != self._filled_from:
            self._filled_from = shown
            self.form.show_page(shown[1])
        if not self._pause.isActive():
            self._show_preview()

    def begin_writing(self) -> None:
        self.show()
        self.refresh()
        self.raise_()
        self.activateWindow()
        self.form.title.setFocus()
        self.form.title.selectAll()

    @property
    def _place(self) -> int:
        return self._pages.deck.open

    def _arrange(self) -> None:
        grid, left, right, whole = QGridLayout(), QVBoxLayout(), QVBoxLayout(), QHBoxLayout(self)
        for place, button in enumerate(self.buttons.values()):
            grid.addWidget(button, *divmod(place, 2))
        left.addWidget(self.list, 3)
        left.addLayout(grid)
        left.addWidget(plain_label(tr("Columns that the file will hold")))
        left.addWidget(self.columns, 2)
        right.addWidget(self.form, 3)
        right.addWidget(plain_label(tr("Preview")))
        right.addWidget(self.preview, 2)
        right.addWidget(_button(tr("Close"), self.reject), alignment=Qt.AlignmentFlag.AlignRight)
        whole.addLayout(left, 1)
        whole.addLayout(right, 2)
        self.resize((self.screen().availableSize() * 0.9).boundedTo(QSize(860, 620)))

    def _pick(self, place: int) -> None:
        if place >= 0:
            self._pages.turn_to(place)
            if place != self._place:  # The user would rather stay.
                self._listed = None
            self.refresh()

    def _select_open(self) -> None:
        self._listed, self._typing = None, object()
        self.refresh()

    def _type(self) -> None:
        self._pause.start()
        self._rewrite(self._typing)

    def _rewrite(self, gesture: object) -> None:
        if pages := self._pages.deck.pages:
            self._filled_from = self._place, self.form.applied(pages[self._place])
            self._pages.rewrite(*self._filled_from, gesture)

    def _rest(self) -> None:
        """End a burst of typing, which is one step to undo, and show the preview."""
        self._typing = object()
        self._show_preview()

    def _show_preview(self) -> None:
        self.preview.show_page(self._filled_from[1] if self._filled_from else None)


def _button(text: str, run: Callable[[], object]) -> QPushButton:
    button = QPushButton(text, autoDefault=False)
    button.clicked.connect(lambda: run())
    return button
