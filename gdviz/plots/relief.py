"""Draws the 3D view."""

from gdviz.plots.contour import ContourPlot


class ReliefPlot(ContourPlot):
    pass
