"""Paths from the user's own code: read from a file or pasted text, and kept in a saved file."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from gdviz.core.arrays import Array
from gdviz.experiment.imported import ImportedPath, require_path_size
from gdviz.formats.record import Record
from gdviz.tables.delimited import decoded
from gdviz.tables.grid import Grid, Row
from gdviz.tables.limits import MOST_BYTES
from gdviz.tables.options import Options
from gdviz.tables.reading import tabulate
from gdviz.tables.source import Source
from gdviz.text import Refusal, shortened, tr

_UPRIGHT = Options(transpose=False)
_NO_WEIGHT = re.compile(r"steps?|iter\w*|epoch|passo|index|(\w+[ _])?(loss|cost|risk|mse)", re.I)
_WEIGHT = re.compile(r"(w|b|θ|theta|beta|weight|peso)[ _]?\d*|bias|intercept|slope", re.I)
_PRINTED = re.compile(r"\s*(\d+:?\s+)?(array|tensor)?[\[(][\s\[(]*(array|tensor|np\.|[-+.\d])")
_NUMPY_SCALAR = re.compile(r"np\.float\d+\(([^()]*)\)")
_INNERMOST = re.compile(r"[\[(]([^\[\]()]*)[\])]")


class SavedPath(Record):
    name: str
    width: int
    numbers: bytes
    rows: bytes
    standardized: bool | None
    hidden: bool
    eta: float | None


def read_paths(source: Source) -> list[ImportedPath]:
    """gdviz's own CSV of steps may hold several."""
    return read_declared(source)[0]


def read_declared(source: Source) -> tuple[list[ImportedPath], bool]:
    """And whether the file's form or its names say that it is a path, and not data."""
    file = source.path
    name = file.stem if file else tr("Pasted path")
    if file and file.suffix.lower() == ".npy":
        return [path_of(name, _array(file))], True
    if printed := _printed(source):
        return [path_of(name, printed)], True
    grid = Source(file, _UPRIGHT, source.pasted).grid()
    _, first = next(grid.rows(), (0, ()))
    if list(first[:2]) == ["run", "t"] and list(first[-2:]) == ["risk", "rows"]:
        return _own_steps(name, grid), True
    table = tabulate(grid, _UPRIGHT)
    columns = [one for one in table.columns if one.numeric and not _NO_WEIGHT.fullmatch(one.name)]
    for column in columns:
        if column.question:
            raise Refusal("{why}", why=column.question)
    weights = np.array([column.values for column in columns]).T
    named = sum(bool(_WEIGHT.fullmatch(one.name)) for one in columns)
    return [path_of(name, weights)], named >= max(len(columns) - 1, 2)


def path_of(name: str, weights: object) -> ImportedPath:
    """From an array, a DataFrame or a list of rows, which may be columns or nested pairs."""
    try:
        table = _table(weights)
    except (TypeError, ValueError, RuntimeError, OverflowError):
        raise Refusal(
            "The path “{name}” must be rows of numbers, all of the same length.",
            name=shortened(name),
        ) from None
    return ImportedPath.of(name, table)


def _table(weights: object) -> Array:
    if isinstance(weights, list | tuple):
        weights = [
            np.hstack([*map(np.ravel, row)]) if isinstance(row, list | tuple) else row
            for row in weights
        ]
    given: Array = np.ma.asarray(weights)
    if np.iscomplexobj(given) or not given.ndim:
        raise TypeError
    table: Array = np.ma.filled(given.astype(np.float64), np.nan)
    return table.reshape(len(table), table.size // max(len(table), 1))


def _array(file: Path) -> Array:
    try:
        mapped = np.lib.format.open_memmap(file, mode="r")
    except OSError as error:
        raise Refusal("Cannot read {name}: {why}.", name=file.name, why=error.strerror) from None
    except ValueError:
        raise Refusal("{name} is not an array of numbers from np.save.", name=file.name) from None
    rows = len(np.atleast_1d(mapped))
    require_path_size(rows, mapped.size // max(rows, 1))
    return np.array(mapped)


def _printed(source: Source) -> list[list[str]]:
    """The rows of what Python prints, such as [0.1 0.2]."""
    text, file = source.pasted, source.path
    if file and file.is_file() and file.stat().st_size <= MOST_BYTES:
        try:
            with file.open("rb") as stream:
                # PowerShell redirects into UTF-16.
                start = stream.read(200).replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe")
            if _PRINTED.match(start.decode("latin-1")):
                text = decoded(file.name, file.read_bytes()).removeprefix("\ufeff")
        except OSError:
            return []  # Reading it as a table says why.
    if not _PRINTED.match(text):
        return []
    rows = _INNERMOST.findall(_NUMPY_SCALAR.sub(r"\1", text))
    return [row.replace(",", " ").split() for row in rows]


def _own_steps(name: str, grid: Grid) -> list[ImportedPath]:
    rows, runs = grid.rows(), dict[str, list[Row]]()
    _, names = next(rows)
    for row in rows:
        runs.setdefault(str(row[1][0]), []).append(row)
    scaled, width = str(names[2]).endswith("_standardized"), len(names) - 4
    paths = []
    for run, steps in runs.items() or [("", [])]:
        label = f"{name}: {run}" if len(runs) > 1 else name
        cells = [[str(cell).replace(",", ".") for cell in one[2 : 2 + width]] for _, one in steps]
        read = _rows_read(one[width + 3 :] for _, one in steps[1:])
        paths.append(ImportedPath.of(label, path_of(label, cells).table, read, scaled))
    return paths


def _rows_read(cells: Iterable[Sequence[object]]) -> list[int]:
    words = [word for one in cells for word in (*"".join(map(str, one)).split(), "0")]
    whole = all(word.isdecimal() and len(word) < 12 for word in words)
    return list(map(int, words)) if whole and set(words) != {"0"} else []
