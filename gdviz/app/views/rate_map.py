"""The map of η in the window."""

import numpy as np

from gdviz.app.views.pane import Pane
from gdviz.app.workbench import Workbench
from gdviz.core.run import METHODS
from gdviz.plots.rate_map import RatePlot
from gdviz.scene.drawing import Point
from gdviz.scene.race import Race
from gdviz.scene.rate_map import rate_scene
from gdviz.text import number, tr


class RatePane(Pane):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench, RatePlot(), tr("Map of η"))
        self.plot.clicked.connect(self._set_rate)

    def display(self, race: Race) -> None:
        self.plot.display(rate_scene(race, self.playhead.runners, self.bench.studies.extras.rates))

    def readout(self, race: Race, point: Point) -> str:
        rates = self.bench.studies.extras.rates
        if rates is None:
            return ""
        i = np.abs(np.log10(rates.rates) - point[0]).argmin()
        ends = zip(rates.runs, rates.gaps[:, i], strict=True)
        gaps = [f"{METHODS[run.method]}: {number(gap, 3)}" for run, gap in ends]
        return "      ".join([f"η = {number(rates.rates[i], 3)}", *gaps, tr("Click to set η.")])

    def _set_rate(self, point: Point) -> None:
        self.document.change(eta=float(f"{10 ** min(point[0], 308):.2g}"))
