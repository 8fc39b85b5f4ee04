"""The main window. It only assembles the parts."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QHBoxLayout, QMainWindow, QSplitter, QVBoxLayout, QWidget

from gdviz.app.commands import menus
from gdviz.app.keyboard import KeySharing
from gdviz.app.menus import MenuBar
from gdviz.app.opening import Opening, dropped_path
from gdviz.app.panel.panel import Panel
from gdviz.app.views.contour import ContourPane
from gdviz.app.views.loss_chart import LossPane
from gdviz.app.views.notices import Banner, StatusBar
from gdviz.app.views.results import Results
from gdviz.app.views.tabs import Tabs
from gdviz.app.views.transport import Transport
from gdviz.app.workbench import Workbench


class MainWindow(QMainWindow):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.setWindowTitle("gdviz")
        self.bench = bench
        self.opening = Opening(bench, self)
        self.menus = MenuBar(self, menus(bench, self, self.opening))
        actions = self.menus.actions
        self.panel = Panel(bench, actions)
        self.banner = Banner(bench)
        self.contour = ContourPane(bench, actions)
        self.loss = LossPane(bench)
        self.tabs = Tabs(bench)
        self.transport = Transport(bench, actions)
        self.results = Results(bench)
        self.status = StatusBar(bench)
        self.setStatusBar(self.status)
        self.setCentralWidget(self._arrange())
        KeySharing(self)
        self.contour.setFocus()
        self.resize(self.screen().availableSize().boundedTo(QSize(1600, 900)))
        for signal in (bench.document.changed, bench.document.view_changed):
            signal.connect(self._refresh)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if dropped_path(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := dropped_path(event.mimeData()):
            self.opening.open_path(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.bench.document.close()

    def _arrange(self) -> QWidget:
        self.plots = QSplitter(childrenCollapsible=False)
        self.beside = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        self.beside.addWidget(self.loss)
        self.beside.addWidget(self.tabs)
        self.beside.setSizes([4_500, 5_500])
        for pane, share in ((self.contour, 600), (self.beside, 450)):
            self.plots.addWidget(pane)
            self.plots.setStretchFactor(self.plots.count() - 1, share)
        self.plots.setSizes([6_000, 4_500])
        stage = QVBoxLayout()
        stage.setSpacing(5)
        stage.addWidget(self.banner)
        stage.addWidget(self.plots, 1)
        stage.addWidget(self.transport)
        stage.addWidget(self.results)
        central = QWidget()
        layout = QHBoxLayout(central)
        layout.setContentsMargins(4, 6, 8, 0)
        layout.addWidget(self.panel)
        layout.addLayout(stage, 1)
        return central

    def _refresh(self) -> None:
        self.menus.refresh()
        if race := self.bench.document.race:
            self.setWindowTitle(f"{race.experiment.title.replace('[*]', '[*][*]')} — gdviz")
