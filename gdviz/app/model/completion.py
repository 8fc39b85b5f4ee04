"""Holds the experiment that is shown, while its paths grow and its optimum is found."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from gdviz.core.structures.optimum import Optimum
from gdviz.experiment.experiment import Experiment
from gdviz.experiment.request import Request
from gdviz.experiment.result import Result
from gdviz.jobs import Jobs, Worker
from gdviz.optimizer import Optimizer
from gdviz.text import Message


class Completion(QObject):
    advanced = Signal()
    """The optimum has arrived, or the complete paths have been framed."""
    failed = Signal(object)
    """The Refusal of the search for the optimum."""

    def __init__(self, jobs: Jobs, optimizer: Optimizer, parent: QObject) -> None:
        super().__init__(parent)
        self.experiment: Experiment | None = None
        self._optimizer = optimizer
        self._framer = Worker(jobs, parent)
        self._solver = Worker(jobs, parent, Message("Finding the exact optimum"))
        optimizer.grew.connect(self._take_longer_paths)

    @property
    def result(self) -> Result | None:
        return self.experiment.result if self.experiment else None

    def take(self, experiment: Experiment) -> None:
        last, result = self.result, experiment.result
        self.experiment = experiment
        if last and last.objective is result.objective:
            self._update(replace(result, optimum=result.optimum or last.optimum))
            return
        self._solver.cancel()
        if result.optimum is None:
            self._solver.submit(
                lambda: result.objective.optimum, self._take_optimum, self.failed.emit
            )

    def restate(self, request: Request) -> None:
        """Take a request that differs only in what needs no computing, such as its words."""
        self.experiment = self.experiment and replace(self.experiment, request=request)

    def _update(self, result: Result) -> None:
        self.experiment = self.experiment and replace(self.experiment, result=result)

    def _take_longer_paths(self) -> None:
        if self.result:
            self._update(result := replace(self.result, paths=self._optimizer.paths))
            if all(path.complete for path in result.paths):
                self._framer.submit(lambda: result.framed(result), self._take_frame)

    def _take_frame(self, framed: Result) -> None:
        if self.result and self.result.paths is framed.paths:
            self._update(replace(framed, optimum=framed.optimum or self.result.optimum))
            self.advanced.emit()

    def _take_optimum(self, optimum: Optimum) -> None:
        if self.result:
            self._update(replace(self.result, optimum=optimum))
            self.advanced.emit()
