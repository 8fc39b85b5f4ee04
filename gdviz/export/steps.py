"""Every step of every run as CSV, at full precision."""

import csv
import io
from collections.abc import Iterator

from gdviz.core.batches import batches
from gdviz.core.descent import Path
from gdviz.progress import blocks, checkpoint
from gdviz.scene.race import Race
from gdviz.text import Refusal

MAX_NUMBERS = 200_000_000
_NUMBERS_AT_ONCE = 20_000


def require_csv_room(race: Race) -> None:
    if sum(path.run.steps * _numbers_per_step(path) for path in race.paths) > MAX_NUMBERS:
        raise Refusal(
            "These steps are more than {most:,} numbers. Lower the steps T or |B|.",
            most=MAX_NUMBERS,
        )


def steps_as_csv(race: Race) -> Iterator[bytes]:
    """In pieces. The paths must be complete."""
    problem, total, done = race.problem, sum(path.steps + 1 for path in race.paths), 0
    suffix = "_standardized" * problem.standardized
    weights = [f"w{j + (not problem.intercept)}{suffix}" for j in range(problem.k)]
    yield _as_csv([["run", "t", *weights, "risk", "rows"]])
    for name, path in zip(_run_names(race), race.paths, strict=True):
        for part in blocks(path.steps + 1, _NUMBERS_AT_ONCE // _numbers_per_step(path)):
            checkpoint((done + part.start) / total)
            steps = range(part.start, part.stop)
            lines = zip(
                steps,
                path.weights[part].tolist(),
                path.known_risk[part].tolist(),
                _batch_rows(race, path, steps),
                strict=True,
            )
            yield _as_csv([[name, t, *w, risk, rows] for t, w, risk, rows in lines])
        done += path.steps + 1


def _numbers_per_step(path: Path) -> int:
    rows = 0 if path.run.method == "gd" else path.run.rows_per_step(path.problem.m)
    return path.problem.k + 2 + rows


def _run_names(race: Race) -> list[str]:
    """A method's own name, or the user's made safe for a spreadsheet. No two are the same."""
    given = {one.look: one.name for one in race.experiment.settings.kept}
    names: list[str] = []
    for entry in race.experiment.entries:
        name = entry.run.method
        if entry.kept:
            # A spreadsheet may split at semicolons, and reads a formula after these signs.
            name = " ".join(given[entry.look].split()).replace(";", ",") or f"kept {name}"
            name = "'" + name if name[0] in '=+-@"' else name
        names.append(name if name not in names else f"{name} {len(names) + 1}")
    return names


def _batch_rows(race: Race, path: Path, steps: range) -> list[str]:
    """The table's rows that each step read, counted from 1 below the header."""
    selection, first = race.experiment.stage.selection, max(steps.start, 1)
    if selection is None or path.run.method == "gd" or first == steps.stop:
        return [""] * len(steps)
    rows, starts, stops = batches(path.run, path.problem.m, first, steps.stop - first)
    read = (selection.rows[rows[a:b]] + 1 for a, b in zip(starts, stops, strict=True))
    return [""] * (first - steps.start) + [" ".join(map(str, one.tolist())) for one in read]


def _as_csv(lines: list[list[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(lines)
    return text.getvalue().encode(errors="replace")
