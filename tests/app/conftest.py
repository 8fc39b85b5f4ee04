import pytest
from PySide6.QtCore import QEvent, QSettings, Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from gdviz.app.launch import open_first
from gdviz.app.window import MainWindow
from gdviz.app.workbench import Workbench
from gdviz.experiment.settings import Settings

# The first test on a new machine waits for the loops to compile.
PATIENCE = 90_000


class User:
    """Drives the real widgets."""

    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window
        self.bench, self.document = window.bench, window.bench.document
        self.optimizer = self.document.optimizer

    @property
    def settings(self):
        return self.document.race.experiment.settings

    def wait(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)

    def settle(self):
        for _ in range(3):  # A result may start another job at the next frame.
            self.wait(lambda: not self.document.jobs.running)
            self.qtbot.wait(1)

    def press(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        self.window.activateWindow()
        self.wait(self.window.isActiveWindow)
        self.qtbot.keyClick(self.window.focusWidget() or self.window, key, modifier)

    def command(self, name):
        self.window.menus.actions[name].trigger()
        self.settle()

    def click(self, widget):
        place = widget.rect().center()
        place.setX(min(place.x(), 10))
        self.qtbot.mouseClick(widget, Qt.MouseButton.LeftButton, pos=place)
        self.settle()

    def type(self, field, text):
        field.selectAll()
        self.qtbot.keyClicks(field, text)
        self.qtbot.keyClick(field, Qt.Key.Key_Return)
        self.settle()

    def pick(self, choice, start_of_text):
        row = choice.findText(start_of_text, Qt.MatchFlag.MatchStartsWith)
        assert row >= 0
        choice.setCurrentIndex(row)
        choice.activated.emit(row)
        self.settle()

    def choose_file(self, path):
        self.wait(lambda: isinstance(QApplication.activeModalWidget(), QFileDialog))
        dialog = QApplication.activeModalWidget()
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        self.settle()

    def open(self, path):
        self.window.opening.open_path(path)
        self.settle()
        self.optimizer.pause()

    def drag(self, pane, start, end):
        """Between two points in the plot's coordinates."""
        first, last = (pane.mapFromScene(pane.plot.mapping.pixel(at)) for at in (start, end))
        button, view = Qt.MouseButton.LeftButton, pane.viewport()
        self.qtbot.mouseMove(view, first)
        self.qtbot.mousePress(view, button, pos=first)
        for place in ((first + last) / 2, last):
            self.qtbot.wait(25)  # pyqtgraph drops moves that come faster than 100 a second.
            self.qtbot.mouseMove(view, place)
        self.qtbot.mouseRelease(view, button, pos=last)
        self.settle()

    def table(self):
        self.window.results.refresh()
        model = self.window.results.model
        return [dict(zip(model.headings, row.cells, strict=False)) for row in model.rows]


@pytest.fixture
def store(tmp_path):
    return QSettings(str(tmp_path / "preferences.ini"), QSettings.Format.IniFormat)


@pytest.fixture
def user(qtbot, store):
    window = MainWindow(Workbench(store))
    window.resize(1366, 740)
    window.show()
    open_first(window, None, Settings())
    user = User(qtbot, window)
    user.settle()
    yield user
    user.document.close()
    user.window.deleteLater()
    user.bench.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
