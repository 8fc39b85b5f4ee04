"""Turning, revealing and editing the open experiment's pages."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from gdviz.app.model.document import Document
from gdviz.app.model.opener import Opener
from gdviz.app.model.stored import StoredWork
from gdviz.experiment.lessons.built_in import LESSONS
from gdviz.experiment.lessons.pages import Deck, Page
from gdviz.experiment.paths.imported import ImportedPath
from gdviz.experiment.request import Request
from gdviz.experiment.settings.whole import Asked
from gdviz.formats.loading import load_lesson
from gdviz.scene.registry import shown_tab
from gdviz.text import Refusal, tr


class Pages(QObject):
    waiting_changed = Signal()

    def __init__(self, document: Document, opener: Opener, stored: StoredWork) -> None:
        super().__init__(document)
        self._document, self._optimizer = document, document.optimizer
        self.waiting = False
        """Whether the page still holds back its paths, its results and its answer."""
        self._backwards = False
        self._opener, self._stored = opener, stored
        self.may_drop: Callable[[ImportedPath], bool] = lambda _: True
        """The question to the user before a page turn drops a path that no page holds."""
        self.catch_up: Callable[[], bool] = lambda: True
        """A call that waits for the change being computed. It is False if the user gives up."""
        self._owed: tuple[str, ...] | None = None
        """The panes of the open page, while it waits for a change that is being computed."""
        self._turning = object()
        self._provisional: Asked | None = None
        """The open page's settings until that change arrives."""
        document.turned.connect(self._begin)
        document.changed.connect(self._follow_document)
        for signal in (self._optimizer.stepped, self._optimizer.jumped):
            signal.connect(self._follow_playback)

    @property
    def deck(self) -> Deck:
        """The latest pages, even while a change is being computed."""
        return self._document.wanted.deck

    @property
    def shown(self) -> Page | None:
        return self._document.shown.deck.page

    @property
    def differs(self) -> bool:
        """Whether the settings or the view have been edited since they were the open page's."""
        page, document = self.deck.page, self._document
        if page is None or document.experiment is None:
            return False
        shown = document.experiment.settings.pinned() if document.wanted is document.shown else None
        view = replace(page.view, tab=shown_tab(document.result, page.view))
        return page.settings not in (document.asked, shown) or not (
            document.is_turning or view == document.view
        )

    def advance(self, *, in_talk: bool) -> None:
        """Do whatever comes next: reveal, play, skip to the end, or turn the page."""
        page, optimizer = self.shown, self._optimizer
        if self.deck.open != self._document.shown.deck.open:
            self._step(1, in_talk)
        elif self.waiting:
            self._set_waiting(False)
            self._play()
        elif optimizer.playing:
            self._finish()
        elif not optimizer.at_end and (page is None or page.plays):
            optimizer.play()
        else:
            self._step(1, in_talk)

    def go_back(self, *, in_talk: bool) -> None:
        """Turn to the page before, as it was left. On the first page, go to its beginning."""
        self._step(-1, in_talk)

    def turn_to(self, place: int, *, at_end: bool = False) -> None:
        if self._may_leave():
            self._backwards = at_end
            self._document.turn(self._document.wanted.at_page(place), self._turning)

    def open_lesson(
        self, name: str, place: int = 0, *, at_end: bool = False, asking: bool = True
    ) -> None:
        """Open a built-in lesson at a page. A place of −1 is its last page."""

        def load() -> Request:
            request = load_lesson(name)
            return request.at_page(place % len(request.deck.pages))

        self._backwards = at_end
        self._opener.open(load, asking=asking)

    def add(self, panes: tuple[str, ...]) -> None:
        """Add what is on screen after the open page."""
        if self._is_settled() and (not self._document.is_turning or self.catch_up()):
            place = self.deck.open + bool(self.deck.pages)
            page = Page(title=tr("Page {number}", number=place + 1))
            self._capture(page, panes, lambda deck, page: deck.inserted(place, page))

    def update(self, panes: tuple[str, ...]) -> None:
        """Store what is on screen in the open page."""
        if (not self._document.is_turning or self.catch_up()) and self.deck.page:
            self._capture(self.deck.page, panes, lambda deck, page: deck.replaced(deck.open, page))

    def duplicate(self, place: int) -> None:
        if self._may_leave():
            self._edit_page(lambda deck: deck.inserted(place + 1, deck.pages[place]), turn=True)

    def move(self, place: int, by: int) -> None:
        self._edit_page(lambda deck: deck.moved(place, place + by))

    def delete(self, place: int) -> None:
        self._edit_page(lambda deck: deck.without(place), turn=place == self.deck.open)

    def rewrite(self, place: int, page: Page, gesture: object = None) -> None:
        """Replace a page. A change of the open page's view, or of its waiting, shows at once."""
        old, document = self.deck.pages[place], self._document
        if place == self.deck.open and (page.view, page.waits) != (old.view, old.waits):
            self._owed = None if self._owed is None else page.view.panes
            document.turn(replace(document.wanted, deck=self.deck.replaced(place, page)), gesture)
        else:
            self.edit(lambda deck: deck.replaced(place, page), gesture)

    def edit(
        self, change: Callable[[Deck], Deck], gesture: object = None, *, turn: bool = False
    ) -> None:
        try:
            deck = change(self.deck)
        except Refusal as refusal:
            self._document.refuse(refusal)
            return
        if turn and deck.pages:
            self._document.turn(replace(self._document.wanted, deck=deck).at_page(deck.open))
        elif deck != self.deck:
            self._document.edit_deck(deck, gesture)

    def _edit_page(self, change: Callable[[Deck], Deck], *, turn: bool = False) -> None:
        if self.deck.pages:  # The last one may have just been deleted.
            self.edit(change, turn=turn)

    def _capture(
        self, page: Page, panes: tuple[str, ...], put: Callable[[Deck, Page], Deck]
    ) -> None:
        """Store the screen in a page now. A change that is being computed joins it on arrival."""
        captured = self._captured(page, panes)
        self._owed = panes if self._document.computing else None
        self._provisional = captured.settings
        self.edit(lambda deck: put(deck, captured))
        self._document.set_view(captured.view)

    def _is_settled(self) -> bool:
        """Wait until the open page has the change that it is owed, if there is one."""
        return self._owed is None or self.catch_up()

    def _may_leave(self) -> bool:
        if not self._is_settled():
            return False
        held = {path.numbers for page in self.deck.pages for path in page.settings.race.imported}
        loose = (path for path in self._document.asked.race.imported if path.numbers not in held)
        return (path := next(loose, None)) is None or self.may_drop(path)

    def _captured(self, page: Page, panes: tuple[str, ...]) -> Page:
        document, optimizer = self._document, self._optimizer
        assert document.experiment
        midway = not (optimizer.playing or optimizer.at_end)
        return replace(
            page,
            settings=document.experiment.settings.pinned(),
            table=document.shown.table,
            view=replace(document.view, panes=panes),
            position=optimizer.position if midway and optimizer.position else None,
        )

    def _step(self, by: int, in_talk: bool) -> None:
        place = self.deck.open + by
        course, lesson = list(LESSONS), self._document.shown.lesson
        beyond = course.index(lesson) + by if lesson and not self._stored.file else -1
        if 0 <= place < len(self.deck.pages):
            self.turn_to(place, at_end=by < 0)
        # A talk asks nothing: what was tried on the way goes, but pages that were written stay.
        elif 0 <= beyond < len(course) and not (in_talk and self._stored.pages_unsaved):
            self.open_lesson(course[beyond], min(by, 0), at_end=by < 0, asking=not in_talk)
        elif by < 0 and self.deck.pages:
            self.turn_to(0)
        elif by < 0:
            self._optimizer.pause()
            self._optimizer.seek(0)

    def _begin(self) -> None:
        page, backwards = self.shown, self._backwards
        self._backwards = False
        assert page
        self._set_waiting(False)
        if self._document.visit.has_ended:  # Undo has come back to it.
            self._set_waiting(page.waits and not self._optimizer.position)
        elif backwards:
            self._finish()
        elif page.waits:
            self._optimizer.seek(0)
            self._set_waiting(True)
        elif page.position is None:
            self._play()

    def _play(self) -> None:
        if self.shown and self.shown.plays:
            self._optimizer.play()
        else:
            self._finish()

    def _finish(self) -> None:
        self._optimizer.pause()
        self._optimizer.seek(self._optimizer.timeline.length)

    def _follow_document(self) -> None:
        document = self._document
        if self._owed is not None and not document.computing:
            panes, self._owed = self._owed, None
            if self.deck.page and self.deck.page.settings is self._provisional:
                self.update(panes)
        if self.shown is None or not self.shown.waits:
            self._set_waiting(False)

    def _follow_playback(self) -> None:
        if self.waiting and self._optimizer.position:
            self._set_waiting(False)

    def _set_waiting(self, waiting: bool) -> None:
        if waiting != self.waiting:
            self.waiting = waiting
            self.waiting_changed.emit()
