"""Listens to every step, and has the views repaint once a frame."""

from PySide6.QtCore import QObject, Qt, Signal

from gdviz.app.model.document import Document


class Playhead(QObject):
    moved = Signal()
    """Something that the views show has changed."""
    _asked = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self.due = False
        # Unlike a timer this comes before Qt paints, so the panel and the plots share one frame.
        self._asked.connect(self._announce, Qt.ConnectionType.QueuedConnection)
        document.optimizer.stepped.connect(self.request_frame)
        for signal in (document.optimizer.grew, document.changed, document.view_changed):
            signal.connect(self.request_frame)
        document.optimizer.jumped.connect(self.request_frame)
        document.optimizer.ticked.connect(self.request_frame)

    @property
    def position(self) -> int:
        return self._document.optimizer.position

    def request_frame(self) -> None:
        if not self.due:
            self.due = True
            self._asked.emit()

    def _announce(self) -> None:
        self.due = False
        self.moved.emit()
