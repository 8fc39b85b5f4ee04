"""The open experiment. Widgets ask it for changes, and listen for the results."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from gdviz.app.history import History
from gdviz.app.snapshot import Snapshot
from gdviz.core.objective import Optimum
from gdviz.experiment.edits import revise
from gdviz.experiment.experiment import prepare_live
from gdviz.experiment.settings import Settings
from gdviz.experiment.view import View
from gdviz.jobs import Jobs
from gdviz.optimizer import Optimizer
from gdviz.scene.fit import backdrop_of
from gdviz.scene.race import Race, start_race
from gdviz.text import Refusal, tr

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

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.jobs = Jobs(self)
        self.optimizer = Optimizer(jobs=self.jobs, parent=self)
        self.view = View()
        self.history = History(Settings())
        self.race: Race | None = None
        self.shown: Snapshot | None = None
        """What the race was made from."""
        self.wanted: Snapshot | None = None
        """Ahead of `shown` while a change is being computed."""
        self.rejected: Snapshot | None = None
        """The last change that was refused."""
        self.may_discard: Callable[[], bool] = lambda: True
        """Asked before unsaved work makes way for something else."""
        self._stored = Settings()
        self._gesture: object = None

    @property
    def unsaved(self) -> bool:
        """Whether a saved experiment has changes, or runs were kept that no file holds."""
        if self.race is None or self.shown is None:
            return False
        now = self.race.experiment.settings
        if self.shown.origin.saved:
            if self.wanted is not self.shown:
                return True
            return replace(now, held_standardize=self._stored.held_standardize) != self._stored
        stored = {one.run for one in self._stored.kept}
        return any(one.run not in stored for one in now.kept)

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
        own = now and not (now.origin.lesson or now.origin.saved or now.settings.function)
        kept = now.settings.kept if now and own else ()

        def work() -> tuple[Snapshot, Race]:
            snapshot = load().settled(kept)
            return snapshot, _race_of(snapshot)

        self.jobs.submit("open", work, self._begin, self.refused.emit, tr("Opening"))

    def reload(self, load: Callable[[], Snapshot]) -> None:
        """As `open`, for the same data read again: the view and the step stay."""

        def work() -> tuple[Snapshot, Race]:
            snapshot = load()
            # Moved points were rows of the old table.
            snapshot = replace(snapshot, settings=replace(snapshot.settings, moved=()))
            return snapshot, _race_of(snapshot)

        def deliver(loaded: tuple[Snapshot, Race]) -> None:
            self.jobs.cancel("race", "edit")
            self.wanted, self.history = loaded[0], History(loaded[0].settings)
            self._show(*loaded)

        self.jobs.submit("open", work, deliver, self.refused.emit, tr("Opening"))

    def change(self, **changes: Any) -> None:
        """Set some fields of the settings."""
        if self.wanted is not None:
            self.jobs.cancel("edit")
            settings = revise(self.wanted.table, self.wanted.settings, self.settings, changes)
            if settings != self.wanted.settings:
                self._request(settings)

    def change_later(self, work: Callable[[], dict[str, Any]], label: str) -> None:
        """For changes that take a while to work out. Any other change cancels them."""
        self.jobs.submit(
            "edit", work, lambda changes: self.change(**changes), self.refused.emit, label
        )

    def begin_gesture(self) -> None:
        """Until `end_gesture`, all changes are one step to undo."""
        self._gesture = self._gesture or object()

    def end_gesture(self) -> None:
        self._gesture = None

    def travel(self, by: int) -> None:
        """Undo with −1, redo with +1."""
        if self.wanted is not None:
            self.jobs.cancel("race", "edit")
            unrecorded = by < 0 and self.wanted.settings != self.history.present
            self._request(self.history.move(0 if unrecorded else by))

    def look(self, **changes: Any) -> None:
        """Set some fields of the view."""
        view = replace(self.view, **changes)
        if view != self.view:
            self._set_view(view)
            self.view_changed.emit()

    def saved_as(self, path: Path, settings: Settings) -> None:
        if self.shown is not None and self.wanted is not None:
            pending, origin = self.wanted.settings, replace(self.shown.origin, saved=path)
            self.jobs.cancel("race")
            self.shown = self.wanted = replace(self.shown, origin=origin)
            self._stored = settings
            self.changed.emit()
            if pending is not self.shown.settings:
                self._request(pending)

    def reword(self) -> None:
        """Name the runs again, after a change of language."""
        if self.wanted is not None:
            self._request(self.wanted.settings)

    def cancel(self) -> None:
        """Give up what is being opened or changed."""
        self.jobs.cancel("open", "race", "edit")
        self._revert()

    def close(self) -> None:
        self.optimizer.close()

    def _set_view(self, view: View) -> None:
        if view.tab == "fit" and self.race and self.race.experiment.stage.selection is None:
            view = replace(view, tab="rates")
        self.view = view
        self.optimizer.duration, self.optimizer.speed = view.pace.duration, view.pace.speed

    def _request(self, settings: Settings) -> None:
        assert self.wanted is not None
        snapshot = self.wanted = replace(self.wanted, settings=settings)
        last, gesture = self.race, self._gesture
        recorded = settings is self.history.present

        def deliver(race: Race) -> None:
            if not recorded:
                self.history.record(settings, gesture)
            self._show(snapshot, race)

        work = partial(_race_of, snapshot, last)
        self.jobs.submit("race", work, deliver, self._refuse, tr("Computing"))

    def _revert(self) -> None:
        self.wanted = self.shown
        if self.shown is not None:
            self.history.record(self.shown.settings, None)
        self.changed.emit()

    def _refuse(self, refusal: Refusal) -> None:
        self.rejected = self.wanted
        self._revert()
        self.refused.emit(refusal)

    def _begin(self, loaded: tuple[Snapshot, Race]) -> None:
        snapshot, race = loaded
        carried = self.settings.kept and self.settings.kept == snapshot.settings.kept
        if self.unsaved and not (carried and snapshot.view is None) and not self.may_discard():
            return
        self.jobs.cancel("race", "edit")
        self.wanted, self.shown, self.history = snapshot, None, History(snapshot.settings)
        self.rejected = None
        self._stored = race.experiment.settings if snapshot.view else Settings()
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

        self.jobs.cancel("optimum")
        if race.optimum is None:
            label = tr("Finding the exact optimum")
            self.jobs.submit(
                "optimum", lambda: race.problem.optimum, deliver, self.refused.emit, label
            )


def _race_of(snapshot: Snapshot, last: Race | None = None) -> Race:
    stage = last.experiment.stage if last else None
    race = start_race(prepare_live(snapshot.table, snapshot.settings, stage), last)
    if race.experiment.stage.selection:
        backdrop_of(race)
    return race
