"""The .gdviz file: an experiment's pages with its data, as plain versioned JSON."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

import msgspec

from gdviz.experiment.experiment import Experiment
from gdviz.experiment.modelling import read_by
from gdviz.experiment.pages import Deck, Page, pinned
from gdviz.experiment.request import Request, SavedFile
from gdviz.experiment.settings import Settings
from gdviz.experiment.view import View
from gdviz.formats.columns import saved_column, saved_table
from gdviz.formats.format_1 import from_format_1
from gdviz.formats.schema import VERSION, Header, SavedExperiment, SavedPage
from gdviz.progress import checkpoint
from gdviz.tables.table import Column, Table
from gdviz.text import Refusal

Kind = TypeVar("Kind")

SUFFIX = ".gdviz"
MAX_BYTES = 256 * 2**20


def is_saved(path: Path | None) -> bool:
    return path is not None and path.suffix.lower() == SUFFIX


def columns_in_use(table: Table, settings: Iterable[Settings]) -> set[str]:
    """Of settings that name their target and features."""
    texts = {text for one in settings for text in (one.target, *(one.features or ())) if text}
    return {name for text in texts for name in read_by(table, text)}


def deck_to_save(experiment: Experiment, view: View, position: int | None) -> Deck:
    """With what is shown as its open page."""
    deck = experiment.request.deck
    page = deck.page or Page()
    if deck.pages and position is not None and position >= experiment.result.timeline.length:
        position = None
    shown = replace(page, settings=pinned(experiment.settings), view=view, position=position)
    return deck.replaced(deck.open, shown)


def columns_to_save(
    table: Table | None, deck: Deck, replaced: SavedFile | None
) -> tuple[Column, ...]:
    """The pages', the ticked ones, and those that its own file had: it may be their only copy."""
    if table is None:
        return ()
    names = columns_in_use(table, (page.settings for page in deck.pages))
    names.update(deck.extra_columns, replaced.needed if replaced else ())
    return tuple(column for column in table.columns if column.name in names)


def encode(
    experiment: Experiment, view: View, position: int, replaced: SavedFile | None = None
) -> bytes:
    deck = deck_to_save(experiment, view, position)
    return encode_deck(deck, columns_to_save(experiment.request.table, deck, replaced))


def encode_deck(deck: Deck, chosen: Sequence[Column]) -> bytes:
    """It holds nothing else of the data file, not even its name."""
    names, pages = {column.name for column in chosen}, []
    for page in deck.pages:
        moved = tuple(cell for cell in page.settings.moved if cell.column in names)
        pages.append(_as(SavedPage, replace(page, settings=replace(page.settings, moved=moved))))
    columns, size = [], 0
    for done, column in enumerate(chosen):
        checkpoint(done / len(chosen))
        columns.append(saved_column(column))
        if (size := size + len(columns[-1].values)) > MAX_BYTES:
            raise _too_large()
    extra = tuple(name for name in deck.extra_columns if name in names)
    raw = msgspec.json.encode(SavedExperiment("gdviz", VERSION, deck.open, extra, pages, columns))
    # Short lines for the words, so that a lesson can be kept under version control.
    for key in (b'{"title":', b'"settings":{', b'"view":{', b'"columns":['):
        raw = raw.replace(key, b"\n" + key)
    if len(raw) > MAX_BYTES:
        raise _too_large()
    return raw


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
            columns = stored.table.columns if stored.table else ()
            return replace(stored, file=SavedFile.of(path, raw, columns, stored.deck))
    except (ValueError, RecursionError, msgspec.MsgspecError) as error:
        raise Refusal(
            "{name} is damaged, or is not a gdviz experiment ({why}).",
            name=path.name,
            why=str(error)[:200].rstrip("."),
        ) from None
    raise Refusal("{name} was saved by a newer gdviz. Update gdviz to open it.", name=path.name)


def decode(raw: bytes, name: str) -> Request:
    """What `encode` made, and no file holds."""
    return _request(_decode(raw, VERSION), name)


def _too_large() -> Refusal:
    return Refusal("An experiment file may hold at most {most} MB.", most=MAX_BYTES >> 20)


def _as(kind: type[Kind], value: object) -> Kind:
    return msgspec.convert(value, kind, from_attributes=True)


def _decode(raw: bytes, version: int) -> SavedExperiment:
    return from_format_1(raw) if version == 1 else msgspec.json.decode(raw, type=SavedExperiment)


def _request(stored: SavedExperiment, name: str) -> Request:
    pages = tuple(_as(Page, page) for page in stored.pages)
    has_data = pages[0].settings.function is None
    for page in pages:
        settings = page.settings
        named = None not in (settings.target, settings.features)
        if (settings.function is None) != has_data or (has_data and not named):
            raise Refusal("A setting is missing or unknown.")
        settings.check()
        page.view.check()
    if stored.open >= len(pages):
        raise Refusal("The open page does not exist.")
    table = saved_table(name, stored.columns) if has_data else None
    request = Request(table, deck=Deck(pages, 0, stored.extra_columns)).at_page(stored.open)
    if len(pages) == 1 and pages[0].is_bare:
        return replace(request, deck=replace(request.deck, pages=()))
    return request
