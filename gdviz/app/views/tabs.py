"""The views that share the corner under the loss chart."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QTabWidget

from gdviz.app.model.state import AppState
from gdviz.app.views.fit import FitPane
from gdviz.app.views.inspector import Inspector
from gdviz.app.views.pane import Pane
from gdviz.app.widgets.basic import Choice
from gdviz.scene.registry import PLOTS, tabs_of
from gdviz.scene.studies import focused
from gdviz.text import tr


class Tabs(QTabWidget):
    def __init__(self, app: AppState) -> None:
        super().__init__(documentMode=True)
        self._app = app
        self.tabBar().setAccessibleName(tr("Views"))
        self.tabBar().setDrawBase(False)
        self.fit, self.inspector = FitPane(app), Inspector(app)
        self.pages: dict[str, Pane | Inspector] = {"fit": self.fit, "step": self.inspector}
        self.pages |= {n: Pane(app, n) for n, kind in PLOTS.items() if kind.is_tab and n != "fit"}
        for name, page in self.pages.items():
            self.addTab(page, str(PLOTS[name].title) if name in PLOTS else tr("Step"))
            self.setTabVisible(self.count() - 1, name in ("fit", "step", "rates"))
        self.run = Choice(
            tr("Run to inspect"),
            lambda colour: app.document.set_view(replace(app.document.view, focus=colour)),
        )
        self.run.setToolTip(tr("The run whose batch is ringed and whose step is worked out"))
        self.run.setMinimumContentsLength(13)
        self.setCornerWidget(self.run)
        self.currentChanged.connect(self._pick)
        app.document.changed.connect(self._refresh)
        app.document.view_changed.connect(self._refresh)

    def set_zoom(self, zoom: float) -> None:
        for page in self.pages.values():
            page.set_zoom(zoom)
        self.tabBar().setHidden(self._app.presenting)
        self.run.setHidden(self._app.presenting)

    def _pick(self, index: int) -> None:
        self._app.document.set_view(replace(self._app.document.view, tab=list(self.pages)[index]))

    def _refresh(self) -> None:
        document, result = self._app.document, self._app.document.result
        if result is None:
            return
        with QSignalBlocker(self):
            for place, name in enumerate(self.pages):
                self.setTabVisible(place, name in tabs_of(result, document.view))
            self.setCurrentWidget(self.pages[document.view.tab])
        self.run.offer((path.colour, path.label) for path in result.paths)
        chosen = focused(result, document.view)
        self.run.show_value(chosen.colour if chosen else None)
        self.run.setEnabled(document.view.tab != "rates")
