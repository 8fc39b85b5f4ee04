"""Listens to every step, and has the views repaint once a frame."""

from PySide6.QtCore import QObject, QTimer, Signal

from gdviz.app.document import Document
from gdviz.optimizer import Step
from gdviz.scene.race import Runner


class Playhead(QObject):
    moved = Signal()
    """Something that the views show has changed."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self._steps: list[int] = []
        self._due = False
        self._frame = QTimer(self, singleShot=True, interval=0)
        self._frame.timeout.connect(self._announce)
        document.optimizer.stepped.connect(self._step)
        document.optimizer.jumped.connect(self._jump)
        for signal in (document.optimizer.grew, document.changed, document.view_changed):
            signal.connect(self.request_frame)
        document.optimizer.ticked.connect(self.request_frame)

    @property
    def position(self) -> int:
        return self._document.optimizer.position

    @property
    def runners(self) -> list[Runner]:
        race = self._document.race
        return race.runners(self._steps) if race else []

    def _step(self, step: Step) -> None:
        self._steps[step.index] = step.t
        if not self._due:
            self.request_frame()

    def _jump(self, position: int) -> None:
        race = self._document.race
        self._steps = race.steps_at(position) if race else []
        self.request_frame()

    def request_frame(self) -> None:
        self._due = True
        if not self._frame.isActive():
            self._frame.start()

    def _announce(self) -> None:
        self._due = False
        self.moved.emit()
