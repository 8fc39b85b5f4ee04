"""Background work with progress. For each key the latest request wins."""

import atexit
import math
import threading
import time
import weakref
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from gdviz.progress import Cancelled, watching
from gdviz.text import Refusal

Result = TypeVar("Result")

# A replaced job may still deliver within this time of its start. Without that, a dragged slider
# would cancel every job before it shows anything.
_GRACE_SECONDS = 0.1


@dataclass(eq=False)
class Job:
    key: str
    label: str
    work: Callable[[], Iterable[Any]]
    deliver: Callable[[Any], object]
    refuse: Callable[[Refusal], object] | None
    started: float = field(default_factory=time.monotonic)
    deadline: float = math.inf
    fraction: float | None = None
    thread: threading.Thread | None = None

    @property
    def dropped(self) -> bool:
        return self.deadline == -math.inf

    def check(self, fraction: float | None = None) -> None:
        if time.monotonic() > self.deadline:
            raise Cancelled
        if fraction is not None:
            self.fraction = fraction


class Jobs(QObject):
    """Each key runs one job at a time. Results arrive on the thread that owns this object."""

    _yielded = Signal(object, object)
    _ended = Signal(object, object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._running: dict[str, Job] = {}
        self._waiting: dict[str, Job] = {}
        self._stopped = False
        self._yielded.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._ended.connect(self._end, Qt.ConnectionType.QueuedConnection)
        _ALL.add(self)

    @property
    def running(self) -> list[Job]:
        return list(self._running.values())

    def submit(
        self,
        key: str,
        work: Callable[[], Result],
        deliver: Callable[[Result], object],
        refuse: Callable[[Refusal], object] | None = None,
        label: str = "",
    ) -> None:
        self.stream(key, lambda: [work()], deliver, refuse, label)

    def stream(
        self,
        key: str,
        work: Callable[[], Iterable[Result]],
        deliver: Callable[[Result], object],
        refuse: Callable[[Refusal], object] | None = None,
        label: str = "",
    ) -> None:
        """Deliver each result as the work yields it."""
        if self._stopped:
            return
        job = Job(key, label, work, deliver, refuse)
        if running := self._running.get(key):
            running.deadline = min(running.deadline, running.started + _GRACE_SECONDS)
            self._waiting[key] = job
        else:
            self._start(job)

    def cancel(self, *keys: str) -> None:
        """Nothing more is delivered for these keys."""
        for key in keys:
            self._waiting.pop(key, None)
            if running := self._running.get(key):
                running.deadline = -math.inf

    def stop(self) -> None:
        """Cancel everything for good, and wait for the threads."""
        self._stopped = True
        self.cancel(*self._running)
        for job in self.running:
            if job.thread:
                job.thread.join()

    def _start(self, job: Job) -> None:
        self._running[job.key] = job
        job.started = time.monotonic()
        job.thread = threading.Thread(target=self._work, args=(job,), name=job.key, daemon=True)
        job.thread.start()

    def _work(self, job: Job) -> None:
        failure = None
        try:
            with watching(job.check):
                for result in job.work():
                    job.check()
                    self._yielded.emit(job, result)
        except Cancelled:
            pass
        except Exception as error:
            failure = error
        self._ended.emit(job, failure)

    def _deliver(self, job: Job, result: object) -> None:
        if not job.dropped:
            job.deliver(result)

    def _end(self, job: Job, failure: Exception | None) -> None:
        del self._running[job.key]
        if job.thread:
            job.thread.join()
        if waiting := self._waiting.pop(job.key, None):
            self._start(waiting)
        if isinstance(failure, Refusal) and job.refuse:
            if job.deadline == math.inf:
                job.refuse(failure)
        elif failure:
            raise failure


_ALL: weakref.WeakSet[Jobs] = weakref.WeakSet()


@atexit.register
def _stop_all() -> None:
    for jobs in list(_ALL):
        jobs.stop()
