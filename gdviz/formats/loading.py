"""The one loader: from what the user names to a request, for the window and the command line."""

from collections.abc import Callable
from dataclasses import replace

from gdviz.experiment.edits import with_preset
from gdviz.experiment.first_picture import with_first_loss
from gdviz.experiment.lessons import lessons
from gdviz.experiment.request import Request
from gdviz.experiment.samples import SAMPLES, Sample
from gdviz.experiment.settings import Settings
from gdviz.formats.saved import is_saved, read_saved
from gdviz.tables.options import Question
from gdviz.tables.source import Source
from gdviz.text import require_choice

Adjust = Callable[[Settings], Settings]


def load(
    source: Source | None,
    adjust: Adjust = replace,
    *,
    page: str | None = None,
    loss_given: bool = False,
    in_window: bool = True,
) -> Request:
    """A table or a saved experiment. Without a source, the adjusted settings name a function."""
    if source is not None and source.path is not None and is_saved(source.path):
        request = read_saved(source.path)
        settings = adjust(request.settings)
        position = request.position if settings == request.settings else None
        return replace(request, settings=settings, position=position)
    read = source.read() if source else None
    request = Request(None, with_preset(adjust(Settings())), source=source)
    if isinstance(read, Question):
        return replace(request, question=read)
    request = replace(request, table=read)
    return request if loss_given else with_first_loss(request, in_window=in_window)


def load_sample(sample: Sample, adjust: Adjust = replace) -> Request:
    request = load(Source(sample.path), lambda _: adjust(sample.settings), loss_given=True)
    return replace(request, credit=sample.credit)


def load_lesson(name: str, adjust: Adjust = replace, page: str | None = None) -> Request:
    require_choice(name, lessons())
    lesson = lessons()[name]
    sample = next((sample for sample in SAMPLES if sample.name == lesson.sample), None)
    data = load_sample(sample) if sample else Request()
    return Request(
        data.table, adjust(lesson.settings), lesson.view, lesson=name, credit=data.credit
    )
