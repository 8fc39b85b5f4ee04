"""The views that share the corner under the loss chart."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QTabWidget, QWidget

from gdviz.app.views.fit import FitPane
from gdviz.app.views.inspector import Inspector
from gdviz.app.views.rate_map import RatePane
from gdviz.app.widgets import Choice
from gdviz.app.workbench import Workbench
from gdviz.experiment.view import TABS
from gdviz.scene.extras import focused
from gdviz.text import tr


class Tabs(QTabWidget):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(documentMode=True)
        self._bench = bench
        self.tabBar().setAccessibleName(tr("Views"))
        self.tabBar().setDrawBase(False)
        self.fit, self.inspector, self.rates = FitPane(bench), Inspector(bench), RatePane(bench)
        pages: list[QWidget] = [self.fit, self.inspector, self.rates]
        for page, title in zip(pages, TABS.values(), strict=True):
            self.addTab(page, str(title))
        self.run = Choice(tr("Run to inspect"), lambda look: bench.document.look(focus=look))
        self.run.setToolTip(tr("The run whose batch is ringed and whose step is worked out"))
        self.run.setMinimumContentsLength(19)
        self.setCornerWidget(self.run)
        self.currentChanged.connect(self._pick)
        bench.document.changed.connect(self._refresh)
        bench.document.view_changed.connect(self._refresh)

    def set_zoom(self, zoom: float) -> None:
        for page in (self.fit, self.inspector, self.rates):
            page.set_zoom(zoom)
        self.tabBar().setHidden(self._bench.presenting)
        self.run.setHidden(self._bench.presenting)

    def _pick(self, index: int) -> None:
        self._bench.document.look(tab=list(TABS)[index])

    def _refresh(self) -> None:
        document, runners = self._bench.document, self._bench.playhead.runners
        has_data = bool(document.race and document.race.experiment.stage.selection)
        with QSignalBlocker(self):
            self.setTabVisible(0, has_data)
            self.setCurrentIndex(list(TABS).index(document.view.tab))
        self.run.offer((runner.entry.look, runner.entry.label) for runner in runners)
        chosen = focused(document.view, runners)
        self.run.show_value(chosen.entry.look if chosen else None)
        self.run.setEnabled(document.view.tab != "rates")
