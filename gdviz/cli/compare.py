"""`gdviz compare`: the comparison of methods as a table, or as JSON."""

import argparse
import json
import sys

from gdviz.analysis.comparison.methods import Comparison, compare
from gdviz.analysis.comparison.neighbors import DEFAULT_NEIGHBORS, require_neighbors
from gdviz.cli.option_type import option_type
from gdviz.cli.report import Report
from gdviz.cli.text_report import aligned
from gdviz.core import typed
from gdviz.experiment.experiment import Experiment
from gdviz.scene.writing import comparison as wording


def add_compare_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("the comparison").add_argument
    add(
        "--neighbors",
        metavar="K",
        type=option_type(_neighbors),
        default=DEFAULT_NEIGHBORS,
        help="K-NN's number of neighbours (default: %(default)s)",
    )
    add("--json", action="store_true", help="print JSON")


def comparison_output(experiment: Experiment, options: argparse.Namespace) -> str:
    comparison = compare(experiment.result.fit, experiment.settings.descent, options.neighbors)
    for note in experiment.selection.notes if experiment.selection else ():
        print(f"gdviz: {note}", file=sys.stderr)
    if options.json:
        return json.dumps(_report(experiment, comparison), indent=2, allow_nan=False)
    return _text(experiment, comparison)


def _neighbors(text: str) -> int:
    k = typed.whole(text)
    require_neighbors(k)
    return k


def _report(experiment: Experiment, comparison: Comparison) -> Report:
    problem, selection = comparison.training, experiment.selection
    return {
        "target": problem.target.name,
        "features": list(problem.features),
        "rows_used": problem.m + comparison.test_rows,
        "rows_skipped": selection.skipped if selection else 0,
        "loss": problem.loss.name,
        "intercept": problem.intercept,
        "standardized": problem.is_rescaled,
        "seed": experiment.settings.descent.seed,
        "train_rows": problem.m,
        "test_rows": comparison.test_rows,
        "methods": [
            {
                "name": name,
                "label": wording.title(comparison, name),
                "examples_per_step": outcome.examples_per_step,
                "hyperparameters": outcome.hyperparameters,
                "updates": outcome.updates,
                "fit_seconds": outcome.fit_seconds,
                "predict_seconds": outcome.predict_seconds,
                "train_risk": outcome.train_risk,
                "test_risk": outcome.test_risk,
                "test_accuracy": outcome.accuracy,
                "train_rows_scored": outcome.train_rows,
                "test_rows_scored": outcome.test_rows,
                "notes": [str(note) for note in outcome.notes],
            }
            for name, outcome in comparison.outcomes.items()
        ],
    }


def _text(experiment: Experiment, comparison: Comparison) -> str:
    split_headings = [
        ("\n" + heading).split("\n")[-2:]
        for heading in wording.headings(comparison.training.target.has_classes)
    ]
    table = [list(line) for line in zip(*split_headings, strict=True)]
    for name, outcome in comparison.outcomes.items():
        table.append([wording.title(comparison, name), *wording.cells(outcome)])
        table[-1] += [wording.MISSING] * (len(table[0]) - len(table[-1]))
    width = max(len(row[1]) for row in table)
    for row in table:
        row[1] = row[1].ljust(width)
    lines = [wording.summary(experiment.result, comparison), "", *aligned(table), ""]
    return "\n".join([*lines, *wording.notes(comparison)]).rstrip()
