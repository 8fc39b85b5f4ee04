"""Listens to every step, and has the views repaint once a frame."""

from PySide6.QtCore import QObject, QTimer, Signal

from gdviz.app.model.document import Document


class Playhead(QObject):
    moved = Signal()
    """Something that the views show has changed."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self.due = False
        self._frame = QTimer(self, singleShot=True, interval=0)
        self._frame.timeout.connect(self._announce)
        document.optimizer.stepped.connect(self._step)
        for signal in (document.optimizer.grew, document.changed, document.view_changed):
            signal.connect(self.request_frame)
        document.optimizer.jumped.connect(self.request_frame)
        document.optimizer.ticked.connect(self.request_frame)

    @property
    def position(self) -> int:
        return self._document.optimizer.position

    def _step(self) -> None:
        if not self.due:
            self.request_frame()

    def request_frame(self) -> None:
        self.due = True
        if not self._frame.isActive():
            self._frame.start()

    def _announce(self) -> None:
        self.due = False
        self.moved.emit()
