"""The .gdviz file: one experiment with its data, as plain versioned JSON."""

from dataclasses import replace
from pathlib import Path
from typing import TypeVar

import msgspec

from gdviz.experiment.experiment import Experiment
from gdviz.experiment.request import Request, SavedFile
from gdviz.experiment.settings import Settings
from gdviz.experiment.view import View
from gdviz.formats.columns import saved_column, saved_table
from gdviz.formats.format_1 import from_format_1
from gdviz.formats.schema import VERSION, Header, SavedExperiment, SavedSettings, SavedView
from gdviz.progress import checkpoint
from gdviz.tables.table import Column
from gdviz.text import Refusal

Kind = TypeVar("Kind")

SUFFIX = ".gdviz"
MAX_BYTES = 256 * 2**20


def is_saved(path: Path | None) -> bool:
    return path is not None and path.suffix.lower() == SUFFIX


def columns_to_save(experiment: Experiment, replaced: SavedFile | None) -> tuple[Column, ...]:
    """The chosen ones, and those that the experiment's own file had: it may be their only copy."""
    selection = experiment.selection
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
        columns.append(saved_column(column))
        if (size := size + len(columns[-1].values)) > MAX_BYTES - 2**22:
            raise _too_large()
    saved = _as(SavedSettings, settings), _as(SavedView, view)
    return msgspec.json.encode(SavedExperiment("gdviz", VERSION, *saved, position, columns))


def read_saved(path: Path) -> Request:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise _too_large()
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES)
    except OSError as error:
        raise Refusal("Cannot read {name}: {why}.", name=path.name, why=error.strerror) from None
    try:
        header = msgspec.json.decode(raw, type=Header)
        if header.version <= VERSION:
            stored = _request(_decode(raw, header.version), path.name)
            return replace(
                stored, file=SavedFile.of(path, raw, stored.table.columns if stored.table else ())
            )
    except (ValueError, RecursionError, msgspec.MsgspecError) as error:
        raise Refusal(
            "{name} is damaged, or is not a gdviz experiment ({why}).",
            name=path.name,
            why=str(error)[:200].rstrip("."),
        ) from None
    raise Refusal("{name} was saved by a newer gdviz. Update gdviz to open it.", name=path.name)


def _too_large() -> Refusal:
    return Refusal("An experiment file may hold at most {most} MB.", most=MAX_BYTES >> 20)


def _as(kind: type[Kind], value: object) -> Kind:
    return msgspec.convert(value, kind, from_attributes=True)


def _decode(raw: bytes, version: int) -> SavedExperiment:
    return from_format_1(raw) if version == 1 else msgspec.json.decode(raw, type=SavedExperiment)


def _request(stored: SavedExperiment, name: str) -> Request:
    settings, view = _as(Settings, stored.settings), _as(View, stored.view)
    if settings.function is None and None in (settings.target, settings.features):
        raise Refusal("A setting is missing or unknown.")
    settings.check()
    view.check()
    table = saved_table(name, stored.columns) if settings.function is None else None
    return Request(table, settings, view, stored.position)
