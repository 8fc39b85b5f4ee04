"""Turning the 3D view, beside matplotlib's mplot3d with the same surface, levels and paths."""

import os
from dataclasses import replace
from itertools import count

import numpy as np

from gdviz.plots.relief.relief_plot import ReliefPlot
from tests.benchmarks.timing import report, seconds, side_by_side

WIDTH, HEIGHT, PATHS, STEPS = 900, 700, 9, 200


def turning():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtWidgets import QApplication

    from gdviz import Run
    from gdviz.core.objectives.presets import PRESETS
    from gdviz.experiment.settings.parts import RaceEntry
    from gdviz.experiment.settings.whole import Asked
    from gdviz.experiment.view import Camera, View
    from gdviz.plots.canvas import Canvas

    pass
    from gdviz.scene.landscape.plane import axes_of
    from gdviz.scene.relief.raised import relief_scene
    from gdviz.scene.relief.terrain import terrain_over
    from gdviz.scene.studies import Studies
    from tests.prepared import prepared

    application = QApplication.instance() or QApplication([])
    starts = np.random.default_rng(0).uniform(-4.5, 4.5, (PATHS - 1, 2)).tolist()
    runs = (Run("gd", 0.002, STEPS, start=tuple(start)) for start in starts)
    kept = tuple(RaceEntry(run, 3 + i, f"Run {i}") for i, run in enumerate(runs))
    settings = Asked.of(function=PRESETS["himmelblau"].text, eta=0.002, steps=STEPS, kept=kept)
    result, camera = prepared(None, settings).result.finished(), Camera(log_height=True)
    canvas, angles = Canvas(plot := ReliefPlot()), count(0, 7)
    canvas.resize(WIDTH, HEIGHT)
    canvas.show()

    def show(azimuth, position=STEPS):
        view = View(camera=replace(camera, azimuth=azimuth))
        plot.display(relief_scene(result, view, position, Studies()))
        canvas.viewport().repaint()

    def ours():
        show(next(angles) % 360)
        assert plot.caught_up
        assert plot.shaded.projection.azimuth == plot.content.camera.azimuth

    application.processEvents()
    show(0)
    plot.set_terrain(terrain_over(result, axes_of(result, View()), plot.content.floor))
    ours()
    theirs = _mplot3d(plot.shaded.mesh, result, angles)
    report(f"Turning at {WIDTH} × {HEIGHT}", *side_by_side(ours, theirs), 4)
    positions = count()
    playing = seconds(lambda: show(0, next(positions)), 100)
    print(f"  Playing, with the camera at rest: {1e3 * playing:.3g} ms a frame")


def _mplot3d(mesh, result, angles):
    """With as many cells as gdviz draws while it turns."""
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from matplotlib.figure import Figure

    figure = Figure((WIDTH / 100, HEIGHT / 100), 100)
    canvas, axes = FigureCanvasAgg(figure), figure.add_axes((0, 0, 1, 1), projection="3d")
    x, y, height = np.moveaxis(mesh.points, -1, 0)
    axes.plot_surface(x, y, height, rstride=1, cstride=1, cmap="Blues", linewidth=0)
    axes.contour(x, y, height, mesh.scale.heights(mesh.terrain.levels), linewidths=1)
    for path in result.paths:
        axes.plot(*mesh.lifted(path.weights, path.known_risk).T, linewidth=1.5)

    def turn():
        axes.view_init(35, next(angles))
        canvas.draw()

    return turn
