"""Opening what needs no table to be read: a saved experiment, a lesson, a function."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from gdviz.app.document import Document
from gdviz.app.snapshot import Origin, Snapshot
from gdviz.experiment.edits import with_preset
from gdviz.experiment.experiment import NO_TABLE
from gdviz.experiment.lessons import Lesson
from gdviz.experiment.samples import SAMPLES
from gdviz.experiment.saved import Prepared, read_saved
from gdviz.experiment.settings import Settings

Adjust = Callable[[Settings], Settings]


def open_saved(document: Document, path: Path, adjust: Adjust = replace) -> None:
    document.open(lambda: _snapshot(read_saved(path), Origin(), adjust))


def open_lesson(document: Document, lesson: Lesson, adjust: Adjust = replace) -> None:
    credit = next((sample.credit for sample in SAMPLES if sample.name == lesson.sample), None)
    document.open(lambda: _snapshot(lesson.load(), Origin(credit=credit, lesson=lesson), adjust))


def open_function(document: Document, settings: Settings) -> None:
    document.open(lambda: Snapshot(NO_TABLE, with_preset(settings)))


def _snapshot(ready: Prepared, origin: Origin, adjust: Adjust) -> Snapshot:
    origin = replace(origin, saved=ready.file)
    return Snapshot(ready.table, adjust(ready.settings), origin, ready.view, ready.position)
