"""A repeated --eta or --start: the first follows the panel, and the others race it as kept runs."""

from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace

from gdviz.experiment.experiment import prepare
from gdviz.experiment.request import Request
from gdviz.experiment.settings.edits import race_others
from gdviz.experiment.view import View
from gdviz.tables.options import Question
from gdviz.text import Refusal


def with_repeats(read: Callable[[], Request], options: Namespace) -> Callable[[], Request]:
    _, *rates = dict.fromkeys(options.rates or [None])
    _, *starts = dict.fromkeys(options.starts or [None])
    if not (rates or starts):
        return read
    if options.command == "compare":
        raise Refusal("The comparison takes one --eta and one --start.")

    def raced() -> Request:
        experiment = prepare(request := read(), all_features=options.command == "run")
        if isinstance(experiment, Question):
            raise experiment
        # With a view it is an experiment of its own, whose kept runs the window leaves alone.
        settings, view = race_others(experiment, rates, starts), request.view or View()
        return replace(request, settings=settings, view=view)

    return raced
