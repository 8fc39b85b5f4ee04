"""What every part of the window shares. No widget calls another; they all go through this."""

from PySide6.QtCore import QObject, QSettings, Signal

from gdviz.app.document import Document
from gdviz.app.playhead import Playhead
from gdviz.app.preferences import Preferences
from gdviz.app.studies import Studies
from gdviz.plots.theme import LIGHT, Theme


class Workbench(QObject):
    said = Signal(str)
    """A line for the status bar."""
    theme_changed = Signal()

    def __init__(self, store: QSettings) -> None:
        super().__init__()
        self.document = Document(self)
        self.playhead = Playhead(self.document)
        self.studies = Studies(self.document, self.playhead)
        self.preferences = Preferences(store, self)
        self.theme: Theme = LIGHT
