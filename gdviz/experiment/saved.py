"""The .gdviz file: one experiment with its data, as plain versioned JSON."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, replace
from hashlib import file_digest, sha256
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
import numpy as np

from gdviz.experiment.experiment import NO_TABLE, Experiment
from gdviz.experiment.settings import Settings
from gdviz.experiment.view import View
from gdviz.progress import checkpoint
from gdviz.tables.limits import MOST_COLUMNS
from gdviz.tables.table import Column, Table
from gdviz.text import Refusal

SUFFIX = ".gdviz"
VERSION = 1
MAX_BYTES = 256 * 2**20


@dataclass(frozen=True)
class SavedFile:
    """An experiment's file, as gdviz last read or wrote it."""

    path: Path
    digest: bytes
    columns: tuple[str, ...]

    @staticmethod
    def of(path: Path, raw: bytes, columns: Iterable[Column]) -> "SavedFile":
        return SavedFile(path, sha256(raw).digest(), tuple(column.name for column in columns))

    def is_at(self, path: Path) -> bool:
        return os.path.realpath(path) == os.path.realpath(self.path)

    def has_changed(self) -> bool:
        try:
            with self.path.open("rb") as file:
                return file_digest(file, "sha256").digest() != self.digest
        except OSError:
            return False  # There is nothing to lose, or writing will say what is wrong.


@dataclass(frozen=True)
class Prepared:
    """An experiment that is ready to go: saved, or a lesson."""

    table: Table
    settings: Settings
    view: View
    position: int | None
    """None plays it from the start."""
    file: SavedFile | None = None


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
    columns: Annotated[list[_Column], msgspec.Meta(max_length=MOST_COLUMNS)]


def is_saved(path: Path | None) -> bool:
    return path is not None and path.suffix.lower() == SUFFIX


def columns_to_save(experiment: Experiment, replaced: SavedFile | None) -> tuple[Column, ...]:
    """The chosen ones, and those that the experiment's own file had: it may be their only copy."""
    selection = experiment.stage.selection
    if selection is None:
        return ()
    names = {column.name for column in (*selection.features, selection.target)}
    names.update(replaced.columns if replaced else ())
    return tuple(column for column in selection.table.columns if column.name in names)


def encode(
    experiment: Experiment, view: View, position: int, replaced: SavedFile | None = None
) -> bytes:
    """It holds nothing else of the data file, not even its name."""
    settings, chosen = experiment.settings, columns_to_save(experiment, replaced)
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
            stored = _decode(raw, path.name)
            return replace(stored, file=SavedFile.of(path, raw, stored.table.columns))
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
