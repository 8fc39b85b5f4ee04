"""The .gdviz file: an experiment's pages with its data, as plain versioned JSON."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

import msgspec

from gdviz.experiment.columns.modelling import read_by
from gdviz.experiment.experiment import Experiment
from gdviz.experiment.lessons.pages import Deck, Page, pinned
from gdviz.experiment.request import Request, SavedFile
from gdviz.experiment.settings.whole import Settings
from gdviz.experiment.view import View
from gdviz.formats.first_category import with_first_category
from gdviz.formats.format_1 import from_format_1
from gdviz.formats.saved_columns import saved_column, saved_table
from gdviz.formats.schema import VERSION, Header, SavedExperiment, SavedPage
from gdviz.progress import checkpoint
from gdviz.tables.table import Column, Table
from gdviz.text import Message, Refusal, listed

Kind = TypeVar("Kind")

SUFFIX = ".gdviz"
MAX_BYTES = 256 * 2**20


def is_saved(path: Path | None) -> bool:
    return path is not None and path.suffix.lower() == SUFFIX


def columns_in_use(table: Table, settings: Iterable[Settings]) -> set[str]:
    """Of settings that name their target and features."""
    texts = {text for one in settings for text in (one.target, *(one.features or ())) if text}
    names = set[str]()
    for text in texts:
        with suppress(Refusal):  # A page that cannot be shown must not keep the others unsaved.
            names.update(read_by(table, text))
    return names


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


def remarks_on_columns(
    table: Table | None, deck: Deck, replaced: SavedFile | None
) -> list[Message]:
    used = columns_to_save(table, deck, None)
    unused = [one.name for one in columns_to_save(table, deck, replaced) if one not in used]
    if not unused:
        return []
    return [
        Message(
            "The file keeps columns that are no longer used: {names}. To leave them out, save "
            "under a new name.",
            names=listed(unused, len(unused)),
        )
    ]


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
    _require_readable(pages)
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
        # An editor may have added a byte-order mark, or saved it as UTF-16.
        text = raw.decode(json.detect_encoding(raw))
        header = msgspec.json.decode(text, type=Header)
        if header.version <= VERSION:
            stored = _request(_decode(text, header.version), path.name, header.version)
            columns = stored.table.columns if stored.table else ()
            return replace(stored, file=SavedFile.of(path, raw, columns, stored.deck))
    except (ValueError, RecursionError, msgspec.MsgspecError) as error:
        raise Refusal(
            "{name} is damaged, or is not a gdviz experiment ({why}).",
            name=path.name,
            why=str(error)[:200].rstrip("."),
        ) from None
    raise Refusal("{name} was saved by a newer gdviz. Update gdviz to open it.", name=path.name)


def decode(raw: bytes, name: str, table: Table | None = None) -> Request:
    """What `encode` made, and no file holds. A `table` takes the place of its own."""
    version = msgspec.json.decode(raw, type=Header).version
    return _request(_decode(raw, version), name, version, table)


def _too_large() -> Refusal:
    return Refusal("An experiment file may hold at most {most} MB.", most=MAX_BYTES >> 20)


def _as(kind: type[Kind], value: object) -> Kind:
    return msgspec.convert(value, kind, from_attributes=True)


def _decode(raw: bytes | str, version: int) -> SavedExperiment:
    return from_format_1(raw) if version == 1 else msgspec.json.decode(raw, type=SavedExperiment)


def _require_readable(pages: list[SavedPage]) -> None:
    try:
        _pages(msgspec.json.decode(msgspec.json.encode(pages), type=list[SavedPage]))
    except (ValueError, msgspec.MsgspecError) as error:
        raise Refusal(
            "Nothing was saved, since the file could not be opened again ({why}).",
            why=str(error)[:200].rstrip("."),
        ) from None


def _pages(stored: list[SavedPage]) -> tuple[Page, ...]:
    """A page with unusable settings is marked when it is shown, unless no page is left."""
    pages = tuple(_as(Page, page) for page in stored)
    has_data, faults = pages[0].settings.function is None, []
    for page in pages:
        settings = page.settings
        named = None not in (settings.target, settings.features)
        if (settings.function is None) != has_data or (has_data and not named):
            raise Refusal("A setting is missing or unknown.")
        page.view.check()
        try:
            settings.check()
        except Refusal as fault:
            faults.append(fault)
    if len(faults) == len(pages):
        raise faults[0]
    return pages


def _request(
    stored: SavedExperiment, name: str, version: int, table: Table | None = None
) -> Request:
    pages = _pages(stored.pages)
    has_data = pages[0].settings.function is None
    if stored.open >= len(pages):
        raise Refusal("The open page does not exist.")
    if has_data and table is None:
        table = saved_table(name, stored.columns)
    if table and version < 3:
        pages = tuple(with_first_category(page, table) for page in pages)
    request = Request(table, deck=Deck(pages, 0, stored.extra_columns)).at_page(stored.open)
    if len(pages) == 1 and pages[0].is_bare:
        return replace(request, deck=replace(request.deck, pages=()))
    return request
