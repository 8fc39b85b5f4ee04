"""The open experiment. Widgets ask it for changes, and listen for the results."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from gdviz.app.model.history import History
from gdviz.core.objectives.objective import Optimum
from gdviz.core.objectives.presets import PRESETS, TO_EDIT
from gdviz.experiment.experiment import Experiment, for_window, prepare_live
from gdviz.experiment.outdating import on_new_table, revise, revised_view
from gdviz.experiment.request import Request, SavedFile
from gdviz.experiment.result import Result
from gdviz.experiment.settings import KeptRun, Resolved, Settings
from gdviz.experiment.view import PLOT_PANES, View
from gdviz.formats.saved import columns_in_use
from gdviz.jobs import Jobs, Worker
from gdviz.optimizer import Optimizer
from gdviz.scene.fit import backdrop_of
from gdviz.scene.registry import shown_tab
from gdviz.tables.options import Question
from gdviz.tables.source import Source
from gdviz.tables.table import Table
from gdviz.text import Message, Refusal

Outcome = tuple[Request, Experiment | Question]


class Document(QObject):
    opened = Signal()
    """Other data is shown. `changed` comes first."""
    changed = Signal()
    """There is a new result, or its optimum has arrived."""
    requested = Signal()
    """A change is about to be computed."""
    turned = Signal()
    """A page is shown afresh, on opening too. `changed` comes first."""
    view_changed = Signal()
    gesture_ended = Signal()
    refused = Signal(object)
    """A Refusal. What was shown stays."""
    questioned = Signal(object, object)
    """A Request, and the Question that it waits for. What was shown stays."""
    noticed = Signal(object)
    """A Message about a change that was made."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.jobs = Jobs(self)
        self.optimizer = Optimizer(jobs=self.jobs, parent=self)
        self.optimizer.grew.connect(self._take_longer_paths)
        self.view = View()
        self._opener = Worker(self.jobs, self, Message("Opening"))
        self._racer = Worker(self.jobs, self, Message("Computing"))
        self._framer = Worker(self.jobs, self)
        self._editor = Worker(self.jobs, self)
        self._solver = Worker(self.jobs, self, Message("Finding the exact optimum"))
        self.workers = (self._opener, self._racer, self._editor)
        """Those whose work `cancel` gives up."""
        self.file: SavedFile | None = None
        self.experiment: Experiment | None = None
        self.shown = self.wanted = Request()
        """`wanted` is ahead while a change is being computed."""
        self.history = History(self.shown)
        self.may_discard: Callable[[], bool] = lambda: True
        """Asked before unsaved work makes way for something else."""
        self._stored = self.shown
        """What a file or a lesson holds of the work."""
        self._gesture: object = None
        self._slow = QTimer(self, singleShot=True, interval=300)
        self._slow.timeout.connect(self._show_pending)

    @property
    def result(self) -> Result | None:
        return self.experiment.result if self.experiment else None

    @property
    def latest(self) -> Experiment | None:
        """For an edit to start from: with any change that is still being computed."""
        return self.experiment and replace(
            self.experiment, request=self.wanted, settings=self.settings
        )

    @property
    def computing(self) -> bool:
        return self._racer.busy

    @property
    def unsaved(self) -> bool:
        """Whether the window holds work that no file does."""
        return self._would_lose(())

    @property
    def asked(self) -> Settings:
        """What an edit starts from."""
        return self.wanted.settings

    @property
    def settings(self) -> Resolved:
        """For the controls: what the user asked for, and gdviz's choices for the rest."""
        resolved = self.experiment.settings if self.experiment else Resolved()
        return resolved if self.wanted is self.shown else _pending(resolved, self.asked)

    @property
    def pages_unsaved(self) -> bool:
        return not self.wanted.deck.same_work(self._stored.deck)

    def open(self, load: Callable[[], Request], *, asking: bool = True) -> None:
        """Show other data, and play. `load` runs in the background."""
        # The user's own kept runs move on to other data; a lesson's or a file's stay behind.
        own = not (self.wanted.lesson or self.file or self.wanted.table is None)
        kept = self.asked.kept if own else ()

        def deliver(outcome: Outcome) -> None:
            (request, experiment), file = outcome, self.file
            if isinstance(experiment, Question):
                self._ask(request, experiment)
            elif (
                asking
                and self._would_lose(() if request.view else request.settings.kept)
                and not self.may_discard()
            ):
                return
            elif self.file is not file and request.file:
                self.open(load)  # The answer was Save, perhaps into the very file that was read.
            else:
                self._begin(experiment)

        self._opener.submit(lambda: _outcome(for_window(load(), kept)), deliver, self.refused.emit)

    def reload(self, source: Source) -> None:
        def deliver(read: Table | Question) -> None:
            if isinstance(read, Question):
                self._ask(self.wanted, read)
            else:
                self.use_table(replace(self.wanted, table=read))

        self._opener.submit(source.read, deliver, self.refused.emit)

    def use_table(self, again: Request) -> None:
        """The same data, read again, as one step to undo. The view and the step stay."""
        assert self.wanted.table and again.table
        moved = len(self.asked.moved)
        settings = on_new_table(again.settings, self.settings, self.wanted.table, again.table)
        deck = self.wanted.deck
        for place, page in enumerate(deck.pages):
            followed = on_new_table(page.settings, page.settings, self.wanted.table, again.table)
            deck = deck.replaced(place, replace(page, settings=followed))
            try:
                columns_in_use(again.table, [followed])
            except Refusal as why:
                self.refused.emit(
                    Refusal(
                        "The table stays as it was, since page {number} needs it. {why}",
                        number=place + 1,
                        why=why,
                    )
                )
                return
        self.ask_for(replace(again, settings=settings, deck=deck, view=self.wanted.view))
        if len(settings.moved) < moved:
            self.noticed.emit(
                Message("Moved points whose rows have changed were put back. Undo restores them.")
            )

    def change(self, edited: Settings) -> None:
        """`edited` is `asked`, with the user's edit."""
        self._editor.cancel()
        if not self.experiment or edited == self.asked:
            return
        try:
            settings = revise(self.wanted, self.settings, self.experiment.tuning.aids, edited)
            settings.check()  # At once, since the next edit starts from this one.
        except Refusal as refusal:
            self.changed.emit()
            self.refused.emit(refusal)
        else:
            self._request(replace(self.wanted, settings=settings))

    def ask_for(self, request: Request, gesture: object = None) -> None:
        """The same work, changed in any way. A run of one gesture is one step to undo."""
        self._editor.cancel()
        if self.experiment:
            self._request(request, gesture)

    def change_later(self, edit: Callable[[Experiment], Settings], label: Message) -> None:
        """For an edit that takes a while to work out. Any other change cancels it."""
        if experiment := self.latest:
            self._editor.label = label
            self._editor.submit(
                lambda: edit(experiment),
                self.change,
                self.refused.emit,
            )

    @property
    def in_gesture(self) -> bool:
        return self._gesture is not None

    def begin_gesture(self) -> None:
        """Until `end_gesture`, all changes are one step to undo."""
        self._gesture = self._gesture or object()

    def end_gesture(self) -> None:
        self._gesture = None
        self.gesture_ended.emit()

    def undo(self) -> None:
        self._restore(-1 if self.wanted == self.history.present else 0)

    def redo(self) -> None:
        self._restore(1)

    def set_view(self, view: View) -> None:
        if view != self.view:
            self._take_view(view)
            self.view_changed.emit()

    def saved_as(self, file: SavedFile, experiment: Experiment) -> None:
        self.file, self._stored = file, replace(experiment.request, settings=experiment.settings)
        self.changed.emit()

    def reword(self) -> None:
        """Name the runs again, after a change of language."""
        if self.experiment:
            self._request(replace(self.wanted))

    def cancel(self) -> None:
        """Give up what is being opened or changed."""
        for worker in self.workers:
            worker.cancel()
        self._revert()

    def close(self) -> None:
        self.optimizer.close()

    def _restore(self, by: int) -> None:
        if self.experiment:
            self._racer.cancel()
            self._editor.cancel()
            self._request(self.history.move(by))

    def _take_view(self, view: View) -> None:
        self.view = replace(view, tab=shown_tab(self.result, view))
        self.optimizer.duration, self.optimizer.speed = view.pace.duration, view.pace.speed

    def _would_lose(self, carried: tuple[KeptRun, ...]) -> bool:
        """If something else were opened, with these kept runs carried over."""
        now, stored, source = self.settings, self._stored.settings, self.wanted.source
        page, same_table = self.wanted.deck.page, self.wanted.table is self._stored.table
        if self.pages_unsaved or (self.file and not same_table):
            return True
        if page and replace(now, held=stored.held) != stored:
            stored = page.settings
        if self.file:
            return vars(replace(now, held=stored.held)) != vars(stored)
        safe = {one.run for one in (*stored.kept, *carried)}
        ready_made = (None, stored.function, TO_EDIT, *(one.text for one in PRESETS.values()))
        return (
            any(one.run not in safe for one in now.kept)
            or not {one.numbers for one in now.imported} <= {one.numbers for one in stored.imported}
            or now.moved != stored.moved
            or now.function not in ready_made
            or (source is not None and source.path is None)
        )

    def _request(self, request: Request, gesture: object = None) -> None:
        self.wanted, recorded = request, request is self.history.present
        gesture = gesture or self._gesture

        def deliver(outcome: Outcome) -> None:
            if isinstance(experiment := outcome[1], Question):
                self._revert()
                self._ask(request, experiment)
                return
            if not recorded:
                self.history.record(request, gesture)
            self._follow(experiment)

        self._slow.start()
        self.requested.emit()
        self._racer.submit(partial(_outcome, request, self.experiment), deliver, self._refuse)

    def _show_pending(self) -> None:
        if self.computing:
            self.changed.emit()

    def _revert(self) -> None:
        self.wanted = self.shown
        self.history.record(self.shown, None)
        self.changed.emit()

    def _refuse(self, refusal: Refusal) -> None:
        self._revert()
        self.refused.emit(refusal)

    def _ask(self, request: Request, question: Question) -> None:
        self.refused.emit(question)
        self.questioned.emit(request, question)

    def _begin(self, experiment: Experiment) -> None:
        self._racer.cancel()
        self._editor.cancel()
        request = self.wanted = experiment.request
        self.history, self.file = History(request), request.file
        given = Settings(imported=request.settings.imported)
        self._stored = replace(request, settings=experiment.settings if request.view else given)
        self.optimizer.pause()
        view = request.view or View(loss_scale=self.view.loss_scale, pace=self.view.pace)
        self._show(experiment, view, request.position or 0)
        self.opened.emit()
        if request.deck.page:
            self.turned.emit()
        elif request.position is None:
            self.optimizer.play()

    def _follow(self, experiment: Experiment) -> None:
        assert self.experiment
        request = experiment.request
        if request.view is not self.shown.view and (page := request.deck.page):
            self.optimizer.pause()
            self._show(experiment, page.view, page.position or 0)
            self.view_changed.emit()
            self.turned.emit()
            return
        before, after, position = self.experiment.settings, experiment.settings, None
        if before.clock != after.clock and not self.optimizer.at_end:
            share = self.optimizer.position / self.optimizer.timeline.length
            position = round(share * experiment.result.timeline.length)
        view = self.view if request.deck.page else replace(self.view, panes=PLOT_PANES)
        self._show(experiment, revised_view(view, before, after), position)

    def _show(self, experiment: Experiment, view: View, position: int | None) -> None:
        last, result = self.result, experiment.result
        self.experiment, self.shown = experiment, experiment.request
        if last and last.objective is result.objective:
            self._update(replace(result, optimum=result.optimum or last.optimum))
        else:
            self._solver.cancel()
            if result.optimum is None:
                self._solver.submit(
                    lambda: result.objective.optimum, self._take_optimum, self.refused.emit
                )
        self._take_view(view)
        self.optimizer.load(result.paths, result.timeline, position)
        self.changed.emit()

    def _update(self, result: Result) -> None:
        self.experiment = self.experiment and replace(self.experiment, result=result)

    def _take_longer_paths(self) -> None:
        if self.result:
            self._update(result := replace(self.result, paths=self.optimizer.paths))
            if all(path.complete for path in result.paths):
                self._framer.submit(lambda: result.framed(result), self._take_frame)

    def _take_frame(self, framed: Result) -> None:
        if self.result and self.result.paths is framed.paths:
            self._update(replace(framed, optimum=framed.optimum or self.result.optimum))
            self.changed.emit()

    def _take_optimum(self, optimum: Optimum) -> None:
        if self.result:
            self._update(replace(self.result, optimum=optimum))
            self.changed.emit()


def _pending(resolved: Resolved, asked: Settings) -> Resolved:
    """An edit shows before it is computed, unless it clashes with the choices made so far."""
    both = replace(resolved, **{key: v for key, v in vars(asked).items() if v is not None})
    try:
        both.check()
    except Refusal:
        return resolved
    return both


def _outcome(request: Request, last: Experiment | None = None) -> Outcome:
    outcome = prepare_live(request, last)
    if isinstance(outcome, Experiment) and outcome.result.data:
        backdrop_of(outcome.result.data)
    return request, outcome
