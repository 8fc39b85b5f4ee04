"""The `gdviz` command."""

import io
import json
import os
import sys
from argparse import Namespace
from dataclasses import replace
from functools import partial

from gdviz.cli import system
from gdviz.cli.arguments import parse
from gdviz.cli.compare import comparison_output
from gdviz.cli.inputs import loader, with_options
from gdviz.cli.reading import explained
from gdviz.cli.report import as_text, report
from gdviz.experiment.experiment import Experiment, prepare
from gdviz.experiment.lessons import lessons
from gdviz.experiment.samples import SAMPLES
from gdviz.experiment.view import View
from gdviz.formats.loading import load_sample
from gdviz.formats.saved import SUFFIX, encode, is_saved
from gdviz.tables.options import Question
from gdviz.text import Refusal
from gdviz.writing import replacing


def main(arguments: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A pipe on Windows would be cp1252, with no η.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    commands = {"run": _run, "export": _export, "compare": _compare, "lessons": _lessons}
    try:
        options = parse(sys.argv[1:] if arguments is None else arguments)
        return commands.get(options.command, _window)(options)
    except Refusal as refusal:
        print(f"gdviz: {explained(refusal)}", file=sys.stderr)
        return 2


def _print(text: str) -> int:
    try:
        print(text, flush=True)
    except OSError as error:
        # Python flushes again at exit, and would report the failure there.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 141
        raise Refusal("Cannot write {path}: {why}.", path="stdout", why=error.strerror) from None
    return 0


def _experiment(options: Namespace, *, all_features: bool) -> tuple[Experiment, View, int]:
    """With its view and its position, which is the end unless a saved one says otherwise."""
    if (read := loader(options)) is None:
        raise Refusal("Name a FILE to read, or give --function or --lesson.")
    experiment = prepare(request := read(), all_features=all_features)
    if isinstance(experiment, Question):
        raise experiment
    length = experiment.result.timeline.length
    position = length if request.position is None else min(request.position, length)
    return experiment, request.view or View(), position


def _run(options: Namespace) -> int:
    if options.save and not is_saved(options.save):
        raise Refusal("The name of an experiment must end in {suffix}.", suffix=SUFFIX)
    experiment, view, position = _experiment(options, all_features=True)
    result, given = report(experiment), experiment.request
    if options.save:
        own = given.file if given.file and given.file.is_at(options.save) else None
        raw = encode(experiment, view, position, own)
        with replacing(options.save, spare=None if given.file else options.file) as file:
            file.write(raw)
    return _print(
        json.dumps(result, indent=2, allow_nan=False) if options.json else as_text(result)
    )


def _compare(options: Namespace) -> int:
    return _print(comparison_output(_experiment(options, all_features=True)[0], options))


def _lessons(options: Namespace) -> int:
    return _print("\n".join(lessons()))


def _export(options: Namespace) -> int:
    if sys.platform == "linux":  # Elsewhere the native plugin needs no display.
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _require_qt()
    from PySide6.QtWidgets import QApplication

    from gdviz.export.exporting import Export
    from gdviz.export.figure import Layout
    from gdviz.plots.language import use_language
    from gdviz.plots.theme import THEMES

    _application = QApplication.instance() or QApplication([])
    layout = Layout(options.plot, options.size, THEMES[options.theme])
    use_language(options.language)
    experiment, view, position = _experiment(options, all_features=False)
    view = replace(view, loss_scale=options.loss_scale or view.loss_scale)
    Export(experiment.result, view, position, layout).save(options.output, options.file)
    return 0


def _window(options: Namespace) -> int:
    sample = partial(load_sample, SAMPLES[0], partial(with_options, options=options))
    first = loader(options) or sample
    _require_qt()
    from gdviz.app.launch import launch

    return launch(first)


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
    if plugin == "xcb":  # Qt would try a stale WAYLAND_DISPLAY first.
        os.environ["QT_QPA_PLATFORM"] = plugin
