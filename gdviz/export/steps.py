"""Every step of every run as CSV, at full precision."""

import csv
import io
from collections.abc import Iterator

from gdviz.core.solvers.batches import batches
from gdviz.core.solvers.trajectory import Trajectory
from gdviz.experiment.result import Result
from gdviz.progress import blocks, checkpoint
from gdviz.text import Refusal

MAX_NUMBERS = 200_000_000
_NUMBERS_AT_ONCE = 20_000


def require_csv_room(result: Result) -> None:
    if sum(path.planned_steps * _numbers_per_step(path) for path in result.paths) > MAX_NUMBERS:
        raise Refusal(
            "These steps are more than {most:,} numbers. Lower the steps T or |B|.",
            most=MAX_NUMBERS,
        )


def steps_as_csv(result: Result) -> Iterator[bytes]:
    """Yield the CSV of every step, in pieces. The paths must be complete."""
    problem, total, done = result.objective, sum(path.steps + 1 for path in result.paths), 0
    suffix = "_standardized" * problem.standardized
    weights = [symbol + suffix for symbol in problem.symbols]
    yield _as_csv([["run", "t", *weights, "risk", "rows"]])
    for name, path in zip(_run_names(result), result.paths, strict=True):
        for part in blocks(path.steps + 1, _NUMBERS_AT_ONCE // _numbers_per_step(path)):
            checkpoint((done + part.start) / total)
            steps = range(part.start, part.stop)
            lines = zip(
                steps,
                path.weights[part].tolist(),
                path.known_risk[part].tolist(),
                _batch_rows(result, path, steps),
                strict=True,
            )
            yield _as_csv([[name, t, *w, risk, rows] for t, w, risk, rows in lines])
        done += path.steps + 1


def _numbers_per_step(path: Trajectory) -> int:
    rows = path.run.rows_per_step(path.objective.terms) if path.run and path.method != "gd" else 0
    return path.objective.k + 2 + rows


def _run_names(result: Result) -> list[str]:
    """A method's own name, or the user's made safe for a spreadsheet. No two are the same."""
    names: list[str] = []
    for path in result.paths:
        name = path.method
        if path.kept_as is not None:
            # A spreadsheet may split at semicolons, and reads a formula after these signs.
            name = " ".join(path.kept_as.split()).replace(";", ",") or f"kept {name}"
            name = "'" + name if name[0] in '=+-@"' else name
        names.append(name if name not in names else f"{name} {len(names) + 1}")
    return names


def _batch_rows(result: Result, path: Trajectory, steps: range) -> list[str]:
    """The table's rows that each step read, counted from 1 below the header."""
    data, first = result.fit, max(steps.start, 1)
    if (check := result.check_of(path)) and check.found.rows is not None:
        return [str(check.found.rows[t - 1]) if t else "" for t in steps]
    if not (data and path.run) or path.method == "gd" or first == steps.stop:
        return [""] * len(steps)
    rows, starts, stops = batches(path.run, data.m, first, steps.stop - first)
    read = (data.training.row_numbers[rows[a:b]] for a, b in zip(starts, stops, strict=True))
    return [""] * (first - steps.start) + [" ".join(map(str, one.tolist())) for one in read]


def _as_csv(lines: list[list[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(lines)
    return text.getvalue().encode(errors="replace")
