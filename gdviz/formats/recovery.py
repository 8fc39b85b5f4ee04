"""A recovery file: a line that says where the work came from, and then a saved experiment."""

from dataclasses import replace
from pathlib import Path

import msgspec

from gdviz.experiment.lessons.pages import MAX_PAGES, Page
from gdviz.experiment.request import Request, SavedFile
from gdviz.formats.saved import columns_to_save, decode_deck, encode_deck
from gdviz.tables.options import Options
from gdviz.tables.source import Source
from gdviz.text import Refusal

# Up to here a table is kept whole, so that other columns can still be chosen afterwards.
_MOST_CELLS = 2_000_000


class Origin(msgspec.Struct):
    name: str
    """What the window called the work."""
    table: str
    has_screen: bool
    """Whether the last page is no page, but what was on screen."""
    source: tuple[str, Options] | None
    file: tuple[str, bytes, tuple[str, ...], tuple[str, ...]] | None


def encode_recovery(name: str, request: Request, screen: Page, file: SavedFile | None) -> bytes:
    deck, source = request.deck, request.source
    if has_screen := len(deck.pages) < MAX_PAGES:
        deck = replace(deck, pages=(*deck.pages, screen))
    columns = {
        table: table.columns if len(table.lines) * len(table.columns) <= _MOST_CELLS else needed
        for table, needed in columns_to_save(deck, file).items()
    }
    origin = Origin(
        _storable(name),
        _storable(screen.table.name if screen.table else ""),
        has_screen,
        (_storable(source.path.absolute()), source.options) if source and source.path else None,
        (_storable(file.path.absolute()), file.digest, file.columns, file.ticked) if file else None,
    )
    return msgspec.json.encode(origin) + b"\n" + encode_deck(deck, columns)


def name_in(path: Path) -> str:
    """What the work in this recovery file was called."""
    try:
        with path.open("rb") as file:
            return msgspec.json.decode(file.readline(), type=Origin).name
    except (OSError, msgspec.MsgspecError):
        return path.name


def read_recovery(path: Path) -> Request:
    try:
        line, _, rest = path.read_bytes().partition(b"\n")
        origin = msgspec.json.decode(line, type=Origin)
        deck = decode_deck(rest, origin.table)
    except (OSError, ValueError, msgspec.MsgspecError) as error:
        raise Refusal(
            "The work in {path} cannot be recovered ({why}).", path=path, why=error
        ) from None
    request = Request(deck=deck).at_page(len(deck.pages) - 1 if origin.has_screen else deck.open)
    if origin.has_screen:
        request = replace(request, deck=replace(deck, pages=deck.pages[:-1]))
    source = origin.source and Source(Path(origin.source[0]), origin.source[1])
    file = origin.file and SavedFile(Path(origin.file[0]), *origin.file[1:])
    return replace(request, source=source, file=file, recovered=True)


def _storable(name: object) -> str:
    """A file's name need not be valid Unicode."""
    return str(name).encode(errors="replace").decode()
