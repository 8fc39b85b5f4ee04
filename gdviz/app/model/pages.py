"""Turning, revealing and editing the open experiment's pages."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from gdviz.app.model.document import Document
from gdviz.app.model.opener import Opener
from gdviz.app.model.stored import StoredWork
from gdviz.experiment.lessons.built_in import LESSONS
from gdviz.experiment.lessons.pages import Deck, Page, pinned
from gdviz.experiment.paths.imported import ImportedPath
from gdviz.experiment.request import Request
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
        """Asked before turning the page drops a path that no page holds."""
        self._turning = object()
        document.turned.connect(self._begin)
        document.changed.connect(self._follow_document)
        for signal in (self._optimizer.stepped, self._optimizer.jumped):
            signal.connect(self._follow_playback)

    @property
    def deck(self) -> Deck:
        """With any change that is still being computed."""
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
        shown = pinned(document.experiment.settings) if document.wanted is document.shown else None
        view = replace(page.view, tab=shown_tab(document.result, page.view))
        is_turning = page is not document.shown.deck.page
        return page.settings not in (document.asked, shown) or not (
            is_turning or view == document.view
        )

    def advance(self, *, in_talk: bool) -> None:
        """Whatever comes next: reveal, play, skip to the end, or turn the page."""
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
        """To the page before, as it was left. On the first, to its beginning."""
        self._step(-1, in_talk)

    def turn_to(self, place: int, *, at_end: bool = False) -> None:
        if self._may_leave():
            self._backwards = at_end
            self._document.turn(self._document.wanted.at_page(place), self._turning)

    def open_lesson(
        self, name: str, place: int = 0, *, at_end: bool = False, asking: bool = True
    ) -> None:
        """A place of −1 is its last page."""

        def load() -> Request:
            request = load_lesson(name)
            return request.at_page(place % len(request.deck.pages))

        self._backwards = at_end
        self._opener.open(load, asking=asking)

    def add(self, panes: tuple[str, ...]) -> None:
        """What is on screen, after the open page."""
        place = self.deck.open + bool(self.deck.pages)
        page = self._captured(Page(title=tr("Page {number}", number=place + 1)), panes)
        self.edit(lambda deck: deck.inserted(place, page))
        self._document.set_view(page.view)

    def update(self, panes: tuple[str, ...]) -> None:
        """The open page takes what is on screen."""
        if self.deck.page:
            page = self._captured(self.deck.page, panes)
            self.edit(lambda deck: deck.replaced(deck.open, page))
            self._document.set_view(page.view)

    def duplicate(self, place: int) -> None:
        if self._may_leave():
            self._edit_page(lambda deck: deck.inserted(place + 1, deck.pages[place]), turn=True)

    def move(self, place: int, by: int) -> None:
        self._edit_page(lambda deck: deck.moved(place, place + by))

    def delete(self, place: int) -> None:
        self._edit_page(lambda deck: deck.without(place), turn=place == self.deck.open)

    def rewrite(self, place: int, page: Page, gesture: object = None) -> None:
        """A change of what it shows, or of whether it waits, shows at once."""
        old, document = self.deck.pages[place], self._document
        if place == self.deck.open and (page.view, page.waits) != (old.view, old.waits):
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

    def _may_leave(self) -> bool:
        held = {path.numbers for page in self.deck.pages for path in page.settings.imported}
        loose = (path for path in self._document.asked.imported if path.numbers not in held)
        return (path := next(loose, None)) is None or self.may_drop(path)

    def _captured(self, page: Page, panes: tuple[str, ...]) -> Page:
        document, optimizer = self._document, self._optimizer
        assert document.experiment
        midway = not (optimizer.playing or optimizer.at_end)
        return replace(
            page,
            settings=pinned(document.experiment.settings),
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
        if self.shown is None or not self.shown.waits:
            self._set_waiting(False)

    def _follow_playback(self) -> None:
        if self.waiting and self._optimizer.position:
            self._set_waiting(False)

    def _set_waiting(self, waiting: bool) -> None:
        if waiting != self.waiting:
            self.waiting = waiting
            self.waiting_changed.emit()
