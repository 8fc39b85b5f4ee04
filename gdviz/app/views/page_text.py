"""The open page's words, beside or above the plots."""

import math

from PySide6.QtCore import QMarginsF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gdviz.app.model.state import AppState
from gdviz.experiment.lessons.pages import Page
from gdviz.jobs import Worker
from gdviz.plots.guarding import guarded
from gdviz.plots.text.page_text import PageText
from gdviz.plots.text.prose import prepare_formulas
from gdviz.scene.writing.algorithm import Algorithm, algorithm_of
from gdviz.text import tr

_SIDE, _ABOVE = 10, 7


class PageTextView(QWidget):
    def __init__(self, app: AppState) -> None:
        super().__init__()
        self.setAccessibleName(tr("The page's text"))
        self._app, self.largest = app, 0.875
        self.text: PageText | None = None
        self.marked: tuple[int, ...] = ()
        self.waiting = False
        self._made_of: object = None
        self.algorithm: Algorithm | None = None
        app.playhead.moved.connect(self._mark)

    def show_page(self, page: Page | None, *, waiting: bool = False) -> None:
        document, parts = self._app.document, page.parts if page else []
        self.waiting, self.algorithm = waiting, None
        if page and page.algorithm and document.experiment:
            self.algorithm = algorithm_of(document.experiment, document.view)
        if (made_of := (parts, self.algorithm, self._app.theme)) != self._made_of:
            has_words = self.algorithm or any(part.strip() for part in parts)
            self._made_of, self.text = made_of, PageText(*made_of) if has_words else None
        self.setAccessibleDescription("".join(parts[: 1 if waiting else None]))
        self._mark()
        self.update()

    def height_at(self, width: int) -> int:
        room = width / self.largest - 2 * _SIDE
        return math.ceil((self.text.height(room) + _ABOVE) * self.largest) if self.text else 0

    def sizeHint(self) -> QSize:
        return QSize(300, 100)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(self._app.theme.paper))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            box = QRectF(self.rect()) - QMarginsF(_SIDE, _ABOVE, _SIDE, 0) * self.largest
            if self.text and not box.isEmpty():
                self.text.draw(painter, box, self.largest, self.marked, waiting=self.waiting)

    def _mark(self) -> None:
        document, marked = self._app.document, tuple[int, ...]()
        if self.algorithm and document.result:
            marked = self.algorithm.marked(
                document.result, document.view, self._app.playhead.position
            )
        if marked != self.marked:
            self.marked = marked
            self.update()


class Typesetter(Worker):
    """Has the formulas of the pages to come ready before they are turned to."""

    def __init__(self, app: AppState, owner: QWidget) -> None:
        super().__init__(app.document.jobs, owner)
        self._app = app
        app.document.turned.connect(self._look_ahead)

    def _look_ahead(self) -> None:
        deck = self._app.pages.deck
        ahead = deck.pages[deck.open + 1 : deck.open + 3]
        self.submit(lambda: prepare_formulas(page.text for page in ahead), lambda _: None)
