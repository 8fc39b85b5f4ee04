"""The tab with the charts of time against m and against d."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from gdviz.analysis.comparison.growth import SLOPE_POINTS, Growth, measure_growth, unmeasured
from gdviz.app.comparison.page import PENDING, Page, method_rows
from gdviz.app.model.state import AppState
from gdviz.app.widgets.basic import plain_label
from gdviz.app.widgets.rows import RowsView
from gdviz.plots.canvas import Canvas
from gdviz.plots.plot import Plot
from gdviz.scene.charts.growth import growth_headings, growth_rows, growth_scenes
from gdviz.text import tr


class GrowthPage(Page):
    def __init__(self, app: AppState) -> None:
        super().__init__()
        self._app = app
        self.growth = unmeasured()
        self.charts = [Canvas(Plot()), Canvas(Plot())]
        self.table = RowsView(app, tr("Orders of growth"), 4)
        explanation = tr(
            "Solid: measured on generated data. Dashed: the theory's order of growth. A fixed "
            "cost hides the growth of Direct and K-NN at first, so their slopes come from the "
            "{count} largest sizes. A step also slows down once the data outgrows the cache.",
            count=SLOPE_POINTS,
        )
        charts = QHBoxLayout()
        names = (tr("Time against m"), tr("Time against d"))
        for chart, name in zip(self.charts, names, strict=True):
            chart.setAccessibleName(name)
            charts.addWidget(chart, 1)
        layout = QVBoxLayout(self)
        layout.addLayout(charts, 1)
        layout.addWidget(plain_label(explanation, muted=True))
        layout.addWidget(self.table)
        app.theme_changed.connect(self._follow_theme)
        self._follow_theme()
        self.receive(self.growth)

    @property
    def wants_work(self) -> bool:
        return not self.growth.complete

    def work(self) -> Callable[[], Iterable[Growth]]:
        return partial(measure_growth, self.growth)

    def receive(self, result: Growth) -> None:
        self.growth = result
        for chart, scene in zip(self.charts, growth_scenes(result), strict=True):
            chart.plot.display(scene)
        self.table.show_rows(growth_headings(), method_rows(growth_rows(result, PENDING)))

    def forget(self) -> None:
        self.receive(unmeasured())

    def _follow_theme(self) -> None:
        for chart in self.charts:
            chart.set_theme(self._app.theme)
