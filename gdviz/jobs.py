"""Background work with progress. For each worker the latest request wins."""

import atexit
import math
import threading
import time
import weakref
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from shiboken6 import isValid

from gdviz.progress import Cancelled, watching
from gdviz.text import Message, Refusal

Value = TypeVar("Value")
Refuse = Callable[[Refusal], object] | None

# A replaced job may still deliver within this time of its start. Without that, a dragged slider
# would cancel every job before it shows anything.
_GRACE_SECONDS = 0.1
# A job that takes longer to stop is inside a library call, and is left to end on its own.
_PATIENCE_SECONDS = 0.4


@dataclass(eq=False)
class Job:
    worker: "Worker"
    work: Callable[[], Iterable[Any]]
    deliver: Callable[[Any], object]
    refuse: Refuse
    started: float = math.inf
    deadline: float = math.inf
    cancelled: bool = False
    fraction: float | None = None

    @property
    def dropped(self) -> bool:
        return self.cancelled or not isValid(self.worker.owner)

    def check(self, fraction: float | None = None) -> None:
        if self.dropped or time.monotonic() > self.deadline:
            raise Cancelled
        if fraction is not None:
            self.fraction = fraction


class Worker:
    """Does one job at a time for its owner, and delivers nothing once the owner is gone."""

    def __init__(self, jobs: "Jobs", owner: QObject, label: Message | None = None) -> None:
        self._jobs, self.owner, self.label = jobs, owner, label
        self.job: Job | None = None
        self.next: Job | None = None

    @property
    def busy(self) -> bool:
        return self.next is not None or (self.job is not None and not self.job.dropped)

    @property
    def fraction(self) -> float | None:
        return self.job.fraction if self.job and not self.job.dropped else None

    def submit(
        self, work: Callable[[], Value], deliver: Callable[[Value], object], refuse: Refuse = None
    ) -> None:
        self.stream(lambda: [work()], deliver, refuse)

    def stream(
        self,
        work: Callable[[], Iterable[Value]],
        deliver: Callable[[Value], object],
        refuse: Refuse = None,
    ) -> None:
        """Deliver each value as the work yields it. `refuse` hears of every failure."""
        self.next = Job(self, work, deliver, refuse)
        if self.job:
            self._jobs.hurry(self.job, self.job.started + _GRACE_SECONDS)
        else:
            self._jobs.start_next(self)

    def cancel(self) -> None:
        self.next = None
        if self.job:
            self.job.cancelled = True
            self._jobs.hurry(self.job, 0)


class Jobs(QObject):
    """The workers' threads. Results arrive on the thread that owns this object."""

    _yielded = Signal(object, object)
    _ended = Signal(object, object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._threads: dict[Job, threading.Thread] = {}
        self._stopped, self._emitting = False, threading.Lock()
        self._patience = QTimer(self, singleShot=True, interval=100)
        self._patience.timeout.connect(self._abandon_the_stuck)
        self._yielded.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._ended.connect(self._end, Qt.ConnectionType.QueuedConnection)
        _ALL.add(self)

    @property
    def running(self) -> list[Job]:
        return [job for job in self._threads if job.worker.job is job]

    def start_next(self, worker: Worker) -> None:
        job, worker.next = None if self._stopped else worker.next, None
        worker.job = job
        if job is not None:
            job.started = time.monotonic()
            self._threads[job] = threading.Thread(target=self._work, args=(job,), daemon=True)
            self._threads[job].start()

    def hurry(self, job: Job, deadline: float) -> None:
        job.deadline = min(job.deadline, max(deadline, time.monotonic()))
        if not self._stopped and not self._patience.isActive():
            self._patience.start()

    def stop(self, seconds: float = _PATIENCE_SECONDS) -> None:
        """Cancel everything for good, and wait at most this long for the threads."""
        with self._emitting:
            self._stopped = True
        deadline = time.monotonic() + seconds
        for job in self._threads:
            job.cancelled, job.worker.job, job.worker.next = True, None, None
        for thread in self._threads.values():
            thread.join(max(deadline - time.monotonic(), 0))

    def _work(self, job: Job) -> None:
        failure = None
        try:
            with watching(job.check):
                for value in job.work():
                    job.check()
                    with self._emitting:
                        if not self._stopped:
                            self._yielded.emit(job, value)
        except Cancelled:
            pass
        except Exception as error:
            failure = error
        with self._emitting:
            if not self._stopped:
                self._ended.emit(job, failure)

    def _deliver(self, job: Job, value: object) -> None:
        if not job.dropped:
            job.deliver(value)

    def _end(self, job: Job, failure: Exception | None) -> None:
        self._threads.pop(job).join()
        if job.worker.job is job:
            self.start_next(job.worker)
        if failure is None:
            return
        expected = isinstance(failure, Refusal) and job.refuse
        if job.refuse and job.deadline == math.inf and not job.dropped:
            accident = Refusal("An error in gdviz stopped that. What is shown is unchanged.")
            job.refuse(failure if isinstance(failure, Refusal) else accident)
        if not expected:
            raise failure

    def _abandon_the_stuck(self) -> None:
        for job in self.running:
            if time.monotonic() > job.deadline + _PATIENCE_SECONDS:
                job.cancelled = True
                self.start_next(job.worker)
            elif job.deadline < math.inf:
                self._patience.start()


_ALL: weakref.WeakSet[Jobs] = weakref.WeakSet()


@atexit.register
def _stop_all() -> None:
    for jobs in list(_ALL):
        jobs.stop(seconds=5)
