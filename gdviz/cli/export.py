"""`gdviz export`: its options, and the drawing."""

import argparse
import os
import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from gdviz.cli.display import require_qt
from gdviz.cli.inputs import experiment_of
from gdviz.experiment.view import LOSS_SCALES
from gdviz.scene.registry import PLOTS
from gdviz.text import LANGUAGES


def add_export_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("the picture").add_argument
    add("-o", "--output", metavar="OUT", type=Path, required=True, help=".png, .pdf, .gif or .csv")
    add("--plot", choices=(*PLOTS, "all"), default="all", help="default: all")
    add("--size", metavar="WxH", type=size, default=(1920, 1080), help="default: 1920x1080")
    add("--loss-scale", choices=LOSS_SCALES, help="of the loss chart (default: log)")
    add("--theme", choices=("light", "dark"), default="light", help="default: light")
    add("--language", choices=LANGUAGES, default="", help="default: the system's")


def size(text: str) -> tuple[int, int]:
    width, height = text.lower().replace("×", "x").split("x")
    return int(width), int(height)


def export_command(options: Namespace) -> int:
    if sys.platform == "linux":  # Elsewhere the native plugin needs no display.
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    require_qt()
    from PySide6.QtWidgets import QApplication

    from gdviz.export.exporting import Export
    from gdviz.export.figure import Layout
    from gdviz.plots.language import use_language
    from gdviz.plots.theme import THEMES

    _application = QApplication.instance() or QApplication([])
    layout = Layout(options.plot, options.size, THEMES[options.theme])
    use_language(options.language)
    experiment, view, position = experiment_of(options, all_features=False)
    view = replace(view, loss_scale=options.loss_scale or view.loss_scale)
    Export(experiment.result, view, position, layout).save(options.output, options.file)
    return 0
