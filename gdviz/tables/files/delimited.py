"""Delimited text to a grid of cells."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from gdviz.tables import limits
from gdviz.tables.files.arff import without_arff
from gdviz.tables.files.grid import Grid, Row
from gdviz.tables.files.separators import find_separator, split
from gdviz.tables.layout.row_pattern import is_comment
from gdviz.tables.values.cells import is_number
from gdviz.text import Refusal

_SAMPLE_LINES, _SAMPLE_CHARACTERS, _STRETCH_CHARACTERS = 200, 30_000, 2**21
_HINT = re.compile(r'"?sep=([^\w"])"?[,;\t ]*$', re.IGNORECASE | re.MULTILINE)
_QUOTED_LINE = re.compile(r'^"((?:[^"\n]|"")*+)"$', re.MULTILINE)


def text_grid(name: str, text: str, separator: str | None) -> Grid:
    text = text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
    text, header_row, text_columns = without_arff(name, _unwrapped(text.removeprefix("\ufeff")))
    if hint := _HINT.match(text):
        text = text[hint.end() :]
    sample, question = _sample(TextRows(name, text, ",").lines()), None
    if not sample:
        raise Refusal("{name} is empty.", name=name)
    if not (separator := separator or (hint[1] if hint else "," if header_row else None)):
        separator, question = find_separator(sample)
    return Grid(
        name,
        lambda: TextRows(name, text, separator),
        text.count("\n") or 1,
        separator,
        quotes_first_cells=2 * sum(line.startswith('"') for line in sample[1:]) >= len(sample),
        question=question,
        header_row=header_row,
        text_columns=text_columns,
    )


def _unwrapped(text: str) -> str:
    """Excel quotes each whole line of a table that it had loaded into a single column."""
    lines = text[:10_000].split("\n")[:-1]
    whole = lines and all(_QUOTED_LINE.fullmatch(line) for line in lines if line)
    if not whole or not re.search(r'[A-Za-z]"*[,;]"*\w', lines[0]):
        return text
    return _QUOTED_LINE.sub(r"\1", text).replace('""', '"')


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


class TextRows(Iterator[Row]):
    """The rows one by one. Between two of them, a stretch of lines can be taken whole."""

    def __init__(self, name: str, text: str, separator: str) -> None:
        self._name, self._text, self.separator = name, text, separator
        self.line = self._place = self._width = 0
        self._reader = split(self.lines(), separator)

    def lines(self) -> Iterator[str]:
        while (start := self._place) < len(self._text):
            self._place = self._text.find("\n", start) + 1 or len(self._text)
            self.line += 1
            if self._place - start > limits.LONGEST_LINE:
                raise Refusal(
                    "{name} has a line of over {most:,} characters, more than gdviz reads.",
                    name=self._name,
                    most=limits.LONGEST_LINE,
                )
            yield self._text[start : self._place]

    def ahead(self) -> str:
        """Whole lines, and never the last ones, which may be notes."""
        end = min(self._place + _STRETCH_CHARACTERS, len(self._text) - _SAMPLE_CHARACTERS)
        return self._text[self._place : self._text.rfind("\n", 0, max(end, 0)) + 1]

    def skip(self, characters: int, lines: int) -> None:
        self._place, self.line = self._place + characters, self.line + lines

    def __next__(self) -> Row:
        while True:
            line = self.line + 1
            try:
                cells = next(self._reader)
            except csv.Error:
                if self.line > line:
                    raise _open_quote(self._name, line) from None
                raise Refusal(
                    "Line {line} of {name} has a cell of over {most:,} characters, which is more "
                    "than gdviz reads.",
                    line=line,
                    name=self._name,
                    most=csv.field_size_limit(),
                ) from None
            if self.line > line and _swallows_rows(cells, self.separator, self._width):
                raise _open_quote(self._name, line)
            if cells and (cells[0].strip() or "".join(cells).strip()):
                self._width = len(cells)
                return line, cells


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
