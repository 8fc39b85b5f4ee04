"""The open experiment. Widgets ask it for changes, and listen for the results."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from gdviz.app.history import History
from gdviz.app.snapshot import Snapshot
from gdviz.core.formula.presets import PRESETS, TO_EDIT
from gdviz.core.objective import Optimum
from gdviz.experiment.edits import on_new_table, revise
from gdviz.experiment.experiment import NO_TABLE, prepare_live
from gdviz.experiment.saved import SavedFile
from gdviz.experiment.settings import KeptRun, Settings
from gdviz.experiment.view import View
from gdviz.jobs import Jobs, Worker
from gdviz.optimizer import Optimizer
from gdviz.scene.fit import backdrop_of
from gdviz.scene.race import Race, start_race
from gdviz.tables.source import Source
from gdviz.tables.table import Table
from gdviz.text import Message, Refusal

_RESHAPING = {"target", "features", "intercept", "function"}
_REFRAMING = {*_RESHAPING, "loss", "standardize"}


class Document(QObject):
    opened = Signal()
    """Other data is shown. `changed` comes first."""
    changed = Signal()
    """There is a new race, or its optimum has arrived."""
    view_changed = Signal()
    refused = Signal(object)
    """A Refusal. What was shown stays."""
    noticed = Signal(object)
    """A Message about a change that was made."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.jobs = Jobs(self)
        self.optimizer = Optimizer(jobs=self.jobs, parent=self)
        self.view = View()
        self._opener = Worker(self.jobs, self, Message("Opening"))
        self._racer = Worker(self.jobs, self, Message("Computing"))
        self._editor = Worker(self.jobs, self)
        self._solver = Worker(self.jobs, self, Message("Finding the exact optimum"))
        self.workers = (self._opener, self._racer, self._editor)
        """Those whose work `cancel` gives up."""
        self.history = History(Snapshot(NO_TABLE, Settings()))
        self.file: SavedFile | None = None
        self.race: Race | None = None
        self.shown: Snapshot | None = None
        """What the race was made from."""
        self.wanted: Snapshot | None = None
        """Ahead of `shown` while a change is being computed."""
        self.rejected: Snapshot | None = None
        """The last change that was refused."""
        self.may_discard: Callable[[], bool] = lambda: True
        """Asked before unsaved work makes way for something else."""
        self._stored = self.history.present
        """What a file or a lesson holds of the work."""
        self._gesture: object = None

    @property
    def computing(self) -> bool:
        return self._racer.busy

    @property
    def unsaved(self) -> bool:
        """Whether the window holds work that no file does."""
        return self._would_lose(())

    @property
    def settings(self) -> Settings:
        """For the controls: what the user asked for, and gdviz's choices for the rest."""
        if self.race is None or self.wanted is None:
            return Settings()
        if self.wanted is self.shown:
            return self.race.experiment.settings
        asked, settled = vars(self.wanted.settings), vars(self.race.experiment.settings)
        return Settings(**{key: settled[key] if v is None else v for key, v in asked.items()})

    def open(self, load: Callable[[], Snapshot]) -> None:
        """Show other data, and play. `load` runs in the background."""
        # The user's own kept runs move on to other data; a lesson's or a file's stay behind.
        now = self.wanted
        own = now and not (now.origin.lesson or self.file or now.settings.function)
        kept = now.settings.kept if now and own else ()

        def work() -> tuple[Snapshot, Race]:
            snapshot = load().settled(kept)
            return snapshot, _race_of(snapshot)

        def deliver(loaded: tuple[Snapshot, Race]) -> None:
            snapshot, file = loaded[0], self.file
            carried = snapshot.settings.kept if snapshot.view is None else ()
            if self._would_lose(carried) and not self.may_discard():
                return
            if self.file is not file and snapshot.origin.saved:
                self.open(load)  # The answer was Save, perhaps into the very file that was read.
            else:
                self._begin(*loaded)

        self._opener.submit(work, deliver, self.refused.emit)

    def reload(self, source: Source) -> None:
        def deliver(table: Table) -> None:
            self.use_table(table, source)

        self._opener.submit(source.read, deliver, self.refused.emit)

    def use_table(self, table: Table, source: Source | None, asked: Settings | None = None) -> None:
        """The same data, read again, as one step to undo. The view and the step stay."""
        if (now := self.wanted) is not None:
            settings = on_new_table(asked or now.settings, self.settings, now.table, table)
            self._editor.cancel()
            origin = replace(now.origin, source=source)
            self._request(replace(now, table=table, settings=settings, origin=origin))
            if len(settings.moved) < len(now.settings.moved):
                self.noticed.emit(
                    Message(
                        "Moved points whose rows have changed were put back. Undo restores them."
                    )
                )

    def change(self, **changes: Any) -> None:
        """Set some fields of the settings."""
        if self.wanted is not None:
            self._editor.cancel()
            settings = revise(self.wanted.table, self.wanted.settings, self.settings, changes)
            if settings != self.wanted.settings:
                self._request(replace(self.wanted, settings=settings))

    def change_later(self, work: Callable[[], dict[str, Any]], label: Message) -> None:
        """For changes that take a while to work out. Any other change cancels them."""
        self._editor.label = label
        self._editor.submit(work, lambda changes: self.change(**changes), self.refused.emit)

    def begin_gesture(self) -> None:
        """Until `end_gesture`, all changes are one step to undo."""
        self._gesture = self._gesture or object()

    def end_gesture(self) -> None:
        self._gesture = None

    def travel(self, by: int) -> None:
        """Undo with −1, redo with +1."""
        if self.wanted is not None:
            self._racer.cancel()
            self._editor.cancel()
            unrecorded = by < 0 and self.wanted != self.history.present
            self._request(self.history.move(0 if unrecorded else by))

    def look(self, **changes: Any) -> None:
        """Set some fields of the view."""
        view = replace(self.view, **changes)
        if view != self.view:
            self._set_view(view)
            self.view_changed.emit()

    def saved_as(self, file: SavedFile, table: Table, settings: Settings) -> None:
        self.file, self._stored = file, Snapshot(table, settings)
        self.changed.emit()

    def reword(self) -> None:
        """Name the runs again, after a change of language."""
        if self.wanted is not None:
            self._request(replace(self.wanted))

    def cancel(self) -> None:
        """Give up what is being opened or changed."""
        for worker in self.workers:
            worker.cancel()
        self._revert()

    def close(self) -> None:
        self.optimizer.close()

    def _set_view(self, view: View) -> None:
        if view.tab == "fit" and self.race and self.race.experiment.stage.selection is None:
            view = replace(view, tab="rates")
        self.view = view
        self.optimizer.duration, self.optimizer.speed = view.pace.duration, view.pace.speed

    def _would_lose(self, carried: tuple[KeptRun, ...]) -> bool:
        """If something else were opened, with these kept runs carried over."""
        if self.race is None or self.wanted is None:
            return False
        now, stored, source = self.settings, self._stored.settings, self.wanted.origin.source
        if self.file:
            now = replace(now, held_standardize=stored.held_standardize)
            same = now == stored and self.wanted.table is self._stored.table
            return self.wanted is not self.shown or not same
        safe = {one.run for one in (*stored.kept, *carried)}
        ready_made = (None, stored.function, TO_EDIT, *(one.text for one in PRESETS.values()))
        return (
            any(one.run not in safe for one in now.kept)
            or now.moved != stored.moved
            or now.function not in ready_made
            or (source is not None and source.path is None)
        )

    def _request(self, snapshot: Snapshot) -> None:
        self.wanted, gesture, recorded = snapshot, self._gesture, snapshot is self.history.present

        def deliver(race: Race) -> None:
            if not recorded:
                self.history.record(snapshot, gesture)
            self._show(snapshot, race)

        self._racer.submit(partial(_race_of, snapshot, self.race), deliver, self._refuse)

    def _revert(self) -> None:
        self.wanted = self.shown
        if self.shown is not None:
            self.history.record(self.shown, None)
        self.changed.emit()

    def _refuse(self, refusal: Refusal) -> None:
        self.rejected = self.wanted
        self._revert()
        self.refused.emit(refusal)

    def _begin(self, snapshot: Snapshot, race: Race) -> None:
        self._racer.cancel()
        self._editor.cancel()
        self.wanted, self.shown, self.history = snapshot, None, History(snapshot)
        self.rejected, self.file = None, snapshot.origin.saved
        stored = race.experiment.settings if snapshot.view else Settings()
        self._stored = Snapshot(snapshot.table, stored)
        self.view = snapshot.view or View(loss_scale=self.view.loss_scale, pace=self.view.pace)
        self.optimizer.pause()
        self._show(snapshot, race, snapshot.position or 0)
        self.opened.emit()
        if snapshot.position is None:
            self.optimizer.play()

    def _show(self, snapshot: Snapshot, race: Race, position: int | None = None) -> None:
        last, view = self.race, self.view
        if last is not None and self.shown is not None:
            before, after = vars(last.experiment.settings), vars(race.experiment.settings)
            differing = {key for key in after if after[key] != before[key]}
            if differing & _RESHAPING:
                view = replace(view, axes=None)
            if differing & _REFRAMING:
                view = replace(view, frame=None, equal_scales=None)
            if "clock" in differing and not self.optimizer.at_end:
                share = self.optimizer.position / self.optimizer.timeline.length
                position = round(share * race.experiment.timeline.length)
        same_problem = last is not None and last.problem is race.problem
        if last is not None and same_problem:
            race = replace(race, optimum=last.optimum)
        self.shown, self.race = snapshot, race
        self._set_view(view)
        if not same_problem:
            self._find_optimum(race)
        self.optimizer.load(race.paths, race.experiment.timeline, position)
        self.changed.emit()

    def _find_optimum(self, race: Race) -> None:
        def deliver(optimum: Optimum) -> None:
            if self.race is not None:
                self.race = replace(self.race, optimum=optimum)
                self.changed.emit()

        self._solver.cancel()
        if race.optimum is None:
            self._solver.submit(lambda: race.problem.optimum, deliver, self.refused.emit)


def _race_of(snapshot: Snapshot, last: Race | None = None) -> Race:
    stage = last.experiment.stage if last else None
    race = start_race(prepare_live(snapshot.table, snapshot.settings, stage), last)
    if race.experiment.stage.selection:
        backdrop_of(race)
    return race
