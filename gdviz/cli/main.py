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
from gdviz.cli.inputs import has_input, load, with_options
from gdviz.cli.reading import explained, source_of
from gdviz.cli.report import as_text, report
from gdviz.experiment.experiment import Experiment, prepare
from gdviz.experiment.lessons import lesson_named, lessons
from gdviz.experiment.samples import SAMPLES
from gdviz.experiment.saved import SUFFIX, Prepared, encode, is_saved
from gdviz.experiment.settings import Settings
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


def _experiment(options: Namespace, *, all_features: bool) -> tuple[Experiment, Prepared, int]:
    """With its view and its position, which is the end unless a saved one says otherwise."""
    given = load(options)
    settings = with_options(given.settings, options)
    experiment = prepare(given.table, settings, all_features=all_features)
    length = experiment.timeline.length
    as_saved = given.position is not None and settings == given.settings
    return experiment, given, min(given.position or 0, length) if as_saved else length


def _run(options: Namespace) -> int:
    if options.save and not is_saved(options.save):
        raise Refusal("The name of an experiment must end in {suffix}.", suffix=SUFFIX)
    experiment, given, position = _experiment(options, all_features=True)
    result = report(experiment)
    if options.save:
        own = given.file if given.file and given.file.is_at(options.save) else None
        raw = encode(experiment, given.view, position, own)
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
    from gdviz.scene.race import start_race

    _application = QApplication.instance() or QApplication([])
    layout = Layout(options.plot, options.size, THEMES[options.theme])
    use_language(options.language)
    experiment, given, position = _experiment(options, all_features=False)
    view = replace(given.view, loss_scale=options.loss_scale or given.view.loss_scale)
    Export(start_race(experiment), view, position, layout).save(options.output, options.file)
    return 0


def _window(options: Namespace) -> int:
    lesson = lesson_named(options.lesson) if has_input(options) and options.lesson else None
    adjust = partial(with_options, options=options)
    # Bad options are refused here and now, except where a saved file must first be read.
    settings = None if is_saved(options.file) else adjust(lesson.settings if lesson else Settings())
    _require_qt()
    from gdviz.app import ready
    from gdviz.app.launch import launch
    from gdviz.app.window import MainWindow

    def first(window: MainWindow) -> None:
        document, opening = window.bench.document, window.opening
        if settings is None:
            ready.open_saved(document, options.file, adjust)
        elif lesson is not None:
            ready.open_lesson(document, lesson, adjust)
        elif options.function is not None:
            ready.open_function(document, settings)
        elif options.file is not None:
            opening.open_source(source_of(options), settings)
        else:
            opening.open_sample(replace(SAMPLES[0], settings=settings))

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
