"""The `gdviz` command."""

import json
import os
import sys
from argparse import Namespace

from gdviz.cli import system
from gdviz.cli.arguments import parse, with_options
from gdviz.cli.reading import explained, source_of
from gdviz.cli.report import as_text, report
from gdviz.experiment.experiment import NO_TABLE, Experiment, prepare
from gdviz.experiment.settings import Settings
from gdviz.text import Refusal


def main(arguments: list[str] | None = None) -> int:
    try:
        options = parse(sys.argv[1:] if arguments is None else arguments)
        return {None: _window, "run": _run, "export": _export}[options.command](options)
    except Refusal as refusal:
        print(f"gdviz: {explained(refusal)}", file=sys.stderr)
        return 2


def _experiment(options: Namespace, *, all_features: bool) -> Experiment:
    if options.function is not None:
        return prepare(NO_TABLE, _settings(options))
    if options.file is None:
        raise Refusal("Name a FILE to read.")
    return prepare(source_of(options).read(), _settings(options), all_features=all_features)


def _settings(options: Namespace) -> Settings:
    return with_options(Settings(), options)


def _run(options: Namespace) -> int:
    result = report(_experiment(options, all_features=True))
    print(json.dumps(result, indent=2, allow_nan=False) if options.json else as_text(result))
    return 0


def _export(options: Namespace) -> int:
    experiment = _experiment(options, all_features=False)
    if sys.platform == "linux":  # Elsewhere the native plugin needs no display, and has the fonts.
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _require_qt()
    from PySide6.QtWidgets import QApplication

    from gdviz.export.exporting import Export
    from gdviz.export.figure import Layout
    from gdviz.scene.race import start_race
    from gdviz.scene.view import View

    _application = QApplication.instance() or QApplication([])
    layout = Layout(options.plot, options.size)
    export = Export(start_race(experiment), View(), experiment.timeline.length, layout)
    export.save(options.output, options.file)
    return 0


def _window(options: Namespace) -> int:
    _require_qt()
    from gdviz.app.launch import launch

    return launch(source_of(options) if options.file else None, _settings(options))


def _require_qt() -> None:
    if sys.platform != "linux":
        return
    plugin = system.platform_plugin()
    if missing := system.missing_packages(x11=plugin == "xcb"):
        raise Refusal(
            "Qt needs some system libraries. On Debian or Ubuntu, run: "
            "sudo apt-get install {packages}",
            packages=" ".join(missing),
        )
    if plugin is None or (plugin == "xcb" and not system.x_server_answers()):
        raise Refusal(
            "There is no display to open the window on. Start gdviz from a desktop, "
            "or use “gdviz run” or “gdviz export”, which need none."
        )
