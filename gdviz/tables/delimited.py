"""Delimited text to a grid of cells."""

import csv
import io
import re
from collections.abc import Iterator
from functools import partial
from itertools import islice

from gdviz.progress import IMPORTING, blocks
from gdviz.tables import limits
from gdviz.tables.cells import is_number
from gdviz.tables.grid import Grid, Row
from gdviz.tables.row_pattern import is_comment
from gdviz.tables.separators import find_separator, split
from gdviz.text import Refusal

_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]
_PART_BYTES, _MOST_PARTS = 2**16, 64
_SAMPLE_LINES, _SAMPLE_CHARACTERS = 200, 30_000
_HINT = re.compile(r'"?sep=([^\w"])"?[,;\t ]*', re.IGNORECASE)


def encoding_of(name: str, raw: bytes) -> str:
    with IMPORTING:
        import chardet

    # chardet holds the interpreter for as long as it reads, and ASCII would tell it nothing.
    parts = (raw[part] for part in blocks(len(raw), _PART_BYTES))
    telling = (part for number, part in enumerate(parts) if number == 0 or not part.isascii())
    evidence, most = b"".join(islice(telling, _MOST_PARTS + 1)), _MOST_PARTS * _PART_BYTES
    found = chardet.detect(evidence, include_encodings=_ENCODINGS, max_bytes=most)["encoding"]
    if found is None:
        raise Refusal("{name} is neither a text file nor a workbook.", name=name)
    return found


def text_grid(name: str, raw: bytes, encoding: str, separator: str | None) -> Grid:
    def lines() -> Iterator[str]:
        stream = io.TextIOWrapper(io.BytesIO(raw), encoding, errors="replace")
        for line in iter(partial(stream.readline, limits.LONGEST_LINE + 1), ""):
            if len(line) > limits.LONGEST_LINE:
                raise Refusal(
                    "{name} has a line of over {most:,} characters, more than gdviz reads.",
                    name=name,
                    most=limits.LONGEST_LINE,
                )
            yield line

    hint = _HINT.fullmatch(next(lines(), "").rstrip("\n"))
    sample, question = _sample(islice(lines(), bool(hint), None)), None
    if not sample:
        raise Refusal("{name} is empty.", name=name)
    if separator is None:
        separator, question = (hint[1], None) if hint else find_separator(sample)
    return Grid(
        name,
        lambda: _rows(name, islice(lines(), bool(hint), None), separator, bool(hint)),
        _count_lines(raw),
        separator,
        quotes_first_cells=2 * sum(line.startswith('"') for line in sample[1:]) >= len(sample),
        question=question,
    )


def _sample(lines: Iterator[str]) -> list[str]:
    sample: list[str] = []
    comments: list[str] = []
    size = 0
    for line in islice(filter(str.strip, lines), 50 * _SAMPLE_LINES):
        if is_comment([line]):
            comments.append(line[:_SAMPLE_CHARACTERS])
            continue
        sample.append(line[:_SAMPLE_CHARACTERS])
        size += len(line)
        if len(sample) == _SAMPLE_LINES or (size > _SAMPLE_CHARACTERS and len(sample) > 4):
            break
    # Labels such as #1 make every row look like a comment.
    return sample if len(sample) > 1 else sample + comments[:_SAMPLE_LINES]


def _rows(name: str, lines: Iterator[str], separator: str, skipped: int) -> Iterator[Row]:
    reader, line, width = split(lines, separator), skipped + 1, 0
    try:
        for cells in reader:
            following = reader.line_num + skipped + 1
            if following > line + 1 and _swallows_rows(cells, separator, width):
                raise _open_quote(name, line)
            if cells and (cells[0].strip() or "".join(cells).strip()):
                width = len(cells)
                yield line, cells
            line = following
    except csv.Error:
        if reader.line_num + skipped > line:
            raise _open_quote(name, line) from None
        raise Refusal(
            "Line {line} of {name} has a cell of over {most:,} characters, which is more than "
            "gdviz reads.",
            line=line,
            name=name,
            most=csv.field_size_limit(),
        ) from None


def _swallows_rows(cells: list[str], separator: str, width: int) -> bool:
    """Whether a cell that spans lines holds rows of the table rather than a paragraph."""
    for cell in cells:
        for line in cell.split("\n")[1:]:
            numbers = list(map(is_number, line.split(separator.strip(" ") or None)))
            if len(numbers) > 1 and (all(numbers) or (len(numbers) == width and any(numbers))):
                return True
    return False


def _open_quote(name: str, line: int) -> Refusal:
    return Refusal(
        "Line {line} of {name} opens a quotation mark and does not close it, so the rows below "
        "would be lost. Close it or remove it.",
        line=line,
        name=name,
    )


def _count_lines(raw: bytes) -> int:
    parts = list(blocks(len(raw), 4 * limits.MEGABYTE))
    return max(sum(raw.count(end, part.start, part.stop) for part in parts) for end in b"\n\r")
