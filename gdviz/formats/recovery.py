"""A recovery file: a line that says where the work came from, and then a saved experiment."""

from dataclasses import replace
from pathlib import Path

import msgspec

from gdviz.experiment.experiment import Experiment
from gdviz.experiment.lessons.pages import Deck, Page, pinned
from gdviz.experiment.request import Request, SavedFile
from gdviz.experiment.view import View
from gdviz.formats.saved import columns_to_save, decode, encode_deck
from gdviz.tables.options import Options
from gdviz.tables.source import Source
from gdviz.text import Refusal

# Up to here the whole table is kept, so that other columns can still be chosen afterwards.
_MOST_CELLS = 2_000_000


class Origin(msgspec.Struct):
    name: str
    """What the window called the work."""
    table: str
    screen_size: int
    """The bytes of the first experiment, which is what was on screen. The pages follow it."""
    source: tuple[str, Options] | None
    file: tuple[str, bytes, tuple[str, ...], tuple[str, ...]] | None


def encode_recovery(
    name: str, experiment: Experiment, view: View, position: int, file: SavedFile | None
) -> bytes:
    request, deck = experiment.request, experiment.request.deck
    table, source = request.table, request.source
    screen = Deck((Page(pinned(experiment.settings), view, position),), 0, deck.extra_columns)
    columns = table.columns if table else ()
    if table and len(table.lines) * len(columns) > _MOST_CELLS:
        needed = {*columns_to_save(table, screen, file), *columns_to_save(table, deck, None)}
        columns = tuple(column for column in columns if column in needed)
    shown = encode_deck(screen, columns)
    # The pages share the screen's table, so they bring only its names.
    bare = [replace(column, values=column.values[:0]) for column in columns]
    pages = encode_deck(deck, bare) if deck.pages else b""
    origin = Origin(
        _storable(name),
        _storable(table.name if table else ""),
        len(shown),
        (_storable(source.path.absolute()), source.options) if source and source.path else None,
        (_storable(file.path.absolute()), file.digest, file.columns, file.ticked) if file else None,
    )
    return msgspec.json.encode(origin) + b"\n" + shown + pages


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
        screen = decode(rest[: origin.screen_size], origin.table)
        if pages := rest[origin.screen_size :]:
            screen = replace(screen, deck=decode(pages, origin.table, table=screen.table).deck)
    except (OSError, ValueError, msgspec.MsgspecError) as error:
        raise Refusal(
            "The work in {path} cannot be recovered ({why}).", path=path, why=error
        ) from None
    source = origin.source and Source(Path(origin.source[0]), origin.source[1])
    file = origin.file and SavedFile(Path(origin.file[0]), *origin.file[1:])
    return replace(screen, source=source, file=file, recovered=True)


def _storable(name: object) -> str:
    """A file's name need not be valid Unicode."""
    return str(name).encode(errors="replace").decode()
