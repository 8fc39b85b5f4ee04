"""A repeated --eta: the first rate follows the panel, and the others race it as kept runs."""

from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace

from gdviz.experiment.experiment import prepare
from gdviz.experiment.request import Request
from gdviz.experiment.settings.edits import race_rates
from gdviz.experiment.view import View
from gdviz.tables.options import Question
from gdviz.text import Refusal


def with_rates(read: Callable[[], Request], options: Namespace) -> Callable[[], Request]:
    _, *others = dict.fromkeys(options.rates or [None])
    if not others:
        return read
    if options.command == "compare":
        raise Refusal("The comparison takes one --eta.")

    def raced() -> Request:
        experiment = prepare(request := read(), all_features=options.command == "run")
        if isinstance(experiment, Question):
            raise experiment
        # With a view it is an experiment of its own, whose kept runs the window leaves alone.
        settings, view = race_rates(experiment, others), request.view or View()
        return replace(request, settings=settings, view=view)

    return raced
