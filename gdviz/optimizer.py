"""Plays runs back, with a signal for every step."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QObject, Qt, QTimer, Signal

from gdviz.core.arguments import require
from gdviz.core.arrays import Array
from gdviz.core.objectives.objective import Objective
from gdviz.core.solvers.choosing import solver_for
from gdviz.core.solvers.run import Run
from gdviz.core.solvers.timeline import Timeline
from gdviz.core.solvers.trajectory import Trajectory, growth
from gdviz.jobs import Jobs, Worker
from gdviz.text import Message

FRAME_SECONDS = 0.016
_POSITIONS_PER_BURST = 64


@dataclass(slots=True)
class Step:
    run: Run | None
    t: int
    weights: Array
    index: int
    """The run's place among the optimizer's runs."""


class Optimizer(QObject):
    """Computes ahead on a worker thread, and emits on its own. It needs a Qt event loop."""

    stepped = Signal(object)
    """A Step: once for every step of every run, in order."""
    jumped = Signal(int)
    """The new position, after a seek or new runs."""
    finished = Signal()
    ticked = Signal()
    """Once a frame while playing: a clock that counts examples moves between steps too."""
    grew = Signal()
    """More of the paths, or of their risks, is known."""
    playing_changed = Signal(bool)

    def __init__(
        self,
        problem: Objective | None = None,
        runs: Sequence[Run] = (),
        *,
        jobs: Jobs | None = None,
        parent: QObject | None = None,
    ) -> None:
        require(isinstance(runs, Iterable), "runs", "a list of gdviz.Run", runs)
        super().__init__(parent)
        self.duration = 8.0
        """Seconds for a whole run, unless `speed` is set."""
        self.speed: float | None = None
        """Steps a second."""
        self.position = 0
        self.paths: tuple[Trajectory, ...] = ()
        self.timeline = Timeline()
        self._jobs = jobs or Jobs(self)
        self._worker = Worker(self._jobs, self, Message("Descending"))
        self._owed = 0.0
        self._last_tick = 0.0
        self._timer = QTimer(self, interval=int(1000 * FRAME_SECONDS))
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        if problem is not None:
            paths = tuple(solver_for(problem, run).trajectory() for run in runs)
            self.load(paths, Timeline.of(paths))

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    @property
    def at_end(self) -> bool:
        return self.position >= self.timeline.length

    def load(
        self, paths: tuple[Trajectory, ...], timeline: Timeline, position: int | None = None
    ) -> None:
        """Swap the runs. By default the position stays, and the end stays the end."""
        if position is None:
            position = timeline.length if self.at_end and self.position else self.position
        self.paths, self.timeline = paths, timeline
        self._worker.cancel()
        if not all(path.complete for path in paths):
            self._worker.stream(lambda: growth(paths), self._take_longer)
        self.seek(position)

    def play(self) -> None:
        if self.at_end:
            self.seek(0)
        self._owed, self._last_tick = 0.0, time.monotonic()
        self._timer.start()
        self.playing_changed.emit(True)

    def pause(self) -> None:
        self._timer.stop()
        self.playing_changed.emit(False)

    def close(self) -> None:
        """Stop playing and computing. This also happens by itself at exit."""
        self.pause()
        self._jobs.stop()

    def seek(self, t: int) -> None:
        self.position = min(max(int(t), 0), self.timeline.length)
        self.jumped.emit(self.position)

    def step_forward(self) -> None:
        """Pause at the next position where some run steps."""
        self.pause()
        timeline = self.timeline
        made = [(path, timeline.step_at(path, self.position)) for path in self.paths]
        ahead = [timeline.position_of(path, t + 1) for path, t in made if t < path.planned_steps]
        target = min(ahead, default=timeline.length)
        if target <= self._computed():
            self._advance(target)
        else:
            self.seek(target)

    def step_back(self) -> None:
        self.pause()
        timeline, before = self.timeline, max(self.position - 1, 0)
        behind = (timeline.position_of(path, timeline.step_at(path, before)) for path in self.paths)
        self.seek(max(behind, default=0))

    def _take_longer(self, paths: tuple[Trajectory, ...]) -> None:
        self.paths = paths
        self.grew.emit()

    def _computed(self) -> int:
        """The last position that every path has reached."""
        growing = (path for path in self.paths if not path.finished)
        reached = (self.timeline.position_of(path, path.steps) for path in growing)
        return min(reached, default=self.timeline.length)

    def _tick(self) -> None:
        now = time.monotonic()
        speed = self.speed or self.timeline.length / self.duration
        due, self._owed = divmod(self._owed + speed * min(now - self._last_tick, 0.1), 1)
        self._last_tick = now
        target = min(self.position + int(due), self._computed())
        # Half of each frame is left for painting: a long run plays slower and skips nothing.
        deadline = now + FRAME_SECONDS / 2
        while self.playing and self.position < target and time.monotonic() < deadline:
            if not self._advance(min(self.position + _POSITIONS_PER_BURST, target)):
                return
        if due:
            self.ticked.emit()
        if self.at_end and self.playing:
            self.pause()
            self.finished.emit()

    def _advance(self, target: int) -> bool:
        """Emit the steps up to the target. Return False if a listener paused, sought or loaded."""
        timeline, playing = self.timeline, self.playing
        due: dict[int, list[Step]] = {}
        for index, path in enumerate(self.paths):
            run, weights = path.run, path.weights
            first = timeline.step_at(path, self.position) + 1
            steps = np.arange(first, min(timeline.step_at(path, target), path.steps) + 1)
            for t, at in zip(steps.tolist(), timeline.positions(path, steps).tolist(), strict=True):
                due.setdefault(at, []).append(Step(run, t, weights[t], index))
        emit = self.stepped.emit
        for position in sorted(due):
            self.position = position
            for step in due[position]:
                emit(step)
                if self.position != position or self.timeline is not timeline:
                    return False
            if self.playing != playing:
                return False
        self.position = target
        return True
