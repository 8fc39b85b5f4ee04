"""The .gdviz file: one experiment with its data, as plain versioned JSON."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
import numpy as np

from gdviz.core.problem import MAX_FEATURES
from gdviz.experiment.experiment import NO_TABLE, Experiment
from gdviz.experiment.settings import Settings
from gdviz.experiment.view import View
from gdviz.progress import checkpoint
from gdviz.tables.table import Column, Table
from gdviz.text import Refusal

SUFFIX = ".gdviz"
VERSION = 1
MAX_BYTES = 256 * 2**20


@dataclass(frozen=True)
class Prepared:
    """An experiment that is ready to go: saved, or a lesson."""

    table: Table
    settings: Settings
    view: View
    position: int | None
    """None plays it from the start."""


class _Header(msgspec.Struct):
    format: Literal["gdviz"]
    version: Annotated[int, msgspec.Meta(ge=1)]


class _Column(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    classes: tuple[str, str] | None
    values: msgspec.Raw
    """Decoded a column at a time, which bounds the memory and the pauses."""


class _File(_Header, forbid_unknown_fields=True):
    settings: dict[str, Any]
    view: dict[str, Any]
    position: Annotated[int, msgspec.Meta(ge=0)]
    columns: Annotated[list[_Column], msgspec.Meta(max_length=MAX_FEATURES + 1)]


def is_saved(path: Path | None) -> bool:
    return path is not None and path.suffix.lower() == SUFFIX


def encode(experiment: Experiment, view: View, position: int) -> bytes:
    """It holds the chosen columns and nothing else of the file, not even its name."""
    selection, settings = experiment.stage.selection, experiment.settings
    chosen = (*selection.features, selection.target) if selection else ()
    names = {column.name for column in chosen}
    settings = replace(settings, moved=tuple(c for c in settings.moved if c.column in names))
    columns, size = [], 0
    for done, column in enumerate(chosen):
        checkpoint(done / len(chosen))
        values = msgspec.json.encode(column.values.tolist())  # NaN becomes null.
        columns.append(_Column(column.name, column.classes, msgspec.Raw(values)))
        if (size := size + len(values)) > MAX_BYTES - 2**22:
            raise _too_large()
    plain = msgspec.to_builtins
    return msgspec.json.encode(
        _File("gdviz", VERSION, plain(settings), plain(view), position, columns)
    )


def read_saved(path: Path) -> Prepared:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise _too_large()
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES)
    except OSError as error:
        raise Refusal("Cannot read {name}: {why}.", name=path.name, why=error.strerror) from None
    try:
        header = msgspec.json.decode(raw, type=_Header)
        if header.version <= VERSION:
            return _decode(raw, path.name)
    except (ValueError, RecursionError, msgspec.MsgspecError) as error:
        raise Refusal(
            "{name} is damaged, or is not a gdviz experiment ({why}).",
            name=path.name,
            why=str(error)[:200].rstrip("."),
        ) from None
    raise Refusal("{name} was saved by a newer gdviz. Update gdviz to open it.", name=path.name)


def _too_large() -> Refusal:
    return Refusal("An experiment file may hold at most {most} MB.", most=MAX_BYTES >> 20)


def _decode(raw: bytes, name: str) -> Prepared:
    stored = msgspec.json.decode(raw, type=_File)
    settings, view = msgspec.convert(stored.settings, Settings), msgspec.convert(stored.view, View)
    # Decoding would quietly fill in a default for a field whose name was damaged.
    again = msgspec.json.decode(msgspec.json.encode([settings, view]))
    chosen = settings.function is not None or None not in (settings.target, settings.features)
    numbers = (settings.eta, settings.steps, settings.batch_size, settings.standardize)
    if again != [stored.settings, stored.view] or not chosen or None in numbers:
        raise Refusal("A setting is missing or unknown.")
    settings.check()
    view.check()
    if settings.function is not None:
        return Prepared(NO_TABLE, settings, view, stored.position)
    columns: list[Column] = []
    for column in stored.columns:
        checkpoint(len(columns) / len(stored.columns))
        values = np.array(msgspec.json.decode(column.values, type=list[float | None]), np.float64)
        columns.append(Column(column.name, values, column.classes is None, column.classes))
    lengths = {len(column.values) for column in columns}
    if len(lengths) != 1 or 0 in lengths:
        raise Refusal("Its columns are empty or differ in length.")
    table = Table(name, tuple(columns), np.arange(1, lengths.pop() + 1))
    return Prepared(table, settings, view, stored.position)
