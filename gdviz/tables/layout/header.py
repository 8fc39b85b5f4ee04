"""Finds the names and the first row of data among the rows at the top of a file."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from gdviz.tables.files.grid import Grid, Row
from gdviz.tables.layout.row_pattern import RowPattern, filled, is_comment, reach
from gdviz.tables.options import Question
from gdviz.tables.values.cells import CURRENCIES, PLAIN, TEXT, as_text, is_number, parse

_UNIT = re.compile(
    rf"[(\[].*[)\]]|[-–—=_]+|[%‰{CURRENCIES}]|°.?|deg ?[cfk]?|\S+/\S+"
    r"|[kcmµμn]?(m[23²³]?|g|s|l|w|wh|v|pa|hz|j)"
    r"|h|min|sec|eur|euro|usd|gbp|ppm|years?|anni|days?|giorni|hours?|ore|units?|count"
    r"|yrs?|hrs?|volts?|amps?|ohms?|watts?|celsius|kelvin|percent",
    re.IGNORECASE,
)
_PROSE = re.compile(r"\b(and|the|by|from|is|are|was|were|this|[Tt]hese|The|This)\b")
_ANNOUNCEMENT = re.compile(
    r"[#%/\s]*(columns|fields|names|variables|colonne|variabili)\s*[:=]\s*(?=[^\d\s])",
    re.IGNORECASE,
)
_YEAR = re.compile(r"(1[89]|20)\d\d")


@dataclass(frozen=True)
class Layout:
    names: tuple[str, ...]
    """One for each cell of a row, blank where the file gives none."""
    header: Row | None
    start: int
    """The first line that may hold data."""
    shape: RowPattern
    shift: int = 0
    """How far right of its cell in the header a name belongs."""


def find_layout(grid: Grid, head: Sequence[Row], header_row: int | None) -> Layout:
    """With a `header_row` above 0, `head` starts at that row."""
    if not header_row:  # A comment with nothing in it is as an empty line.
        head = [row for row in head if "".join(map(as_text, row[1])).strip("#%/")] or head
    top = _Top(head, spaced=grid.separator == " ", header_first=bool(header_row))
    header = top.find_header() if header_row is None else 0 if header_row else None
    start = top.start_below(header)
    line = head[start][0] if start < len(head) else head[-1][0] + 1
    if header is None:
        return Layout(("",) * top.shape.width, None, line, top.shape)
    names, cells = top.names(header), head[header][1]
    if not header_row:
        top.require_whole_names(header)
        names = top.stacked_names(header) or names
    names = _aligned(names, head[header][0], top.shape, grid, bool(header_row))
    shift = len(names) - len(cells) if names else 0
    names += [""] * (top.shape.width - len(names))
    return Layout(tuple(names), head[header], line, top.shape, shift)


class _Top:
    def __init__(self, head: Sequence[Row], *, spaced: bool, header_first: bool) -> None:
        self.lines, self.rows = [line for line, _ in head], [cells for _, cells in head]
        self.spaced = spaced
        self.shape = shape = RowPattern([[""], *self.rows[1:]] if header_first else self.rows)
        self.numbers = [shape.count(i, PLAIN) for i in range(len(head))]
        for i, cells in enumerate(self.rows):  # Yearbooks number their columns: (1), (2), (3).
            if i and list(cells) == [f"({j})" for j in range(1, len(cells) + 1)]:
                self.numbers[i] = 0
        self.texts = [shape.count(i, TEXT) for i in range(len(head))]
        with_numbers = [i for i, count in enumerate(self.numbers) if count]
        sure = (i for i in with_numbers if self._is_surely_data(i))
        self.data = next(sure, with_numbers[0] if with_numbers else 1)
        """No header is below this row."""
        if self._follows_settings(first := shape.first_unlabelled):
            self.data = max(self.data, first)

    def names(self, i: int) -> list[str]:
        names = list(map(as_text, self.rows[i])) if i < len(self.rows) else [""]
        if announced := self._announced_names(i):
            return announced
        # numpy and Octave write the names as a comment. But "#" and "% fat" are names.
        if is_comment(names) and (self.spaced or not re.match("#$|# of |%", names[0])):
            names[0] = re.sub(r"^(#+|%+|//) ?", "", names[0])
            return names[1:] if self.spaced and not names[0] else names
        if self.spaced and len(names) > 2 and [one.endswith(":") for one in names[:2]] == [1, 0]:
            return names[1:]  # A label, as in "Data:  y  x".
        return names

    def stacked_names(self, i: int) -> list[str] | None:
        """The names that row i and its neighbour spell together, if row i alone would mislead."""
        for upper in (i, i - 1):
            lower = upper + 1
            if upper < 0 or lower >= self.data or not self._follows(lower):
                continue
            above, below = self.names(upper), self.names(lower)
            is_pair = len(above) == len(below) and filled(above) > 1 and not self.numbers[lower]
            are_words = all(len(name.split()) <= 2 for name in below) and not self._is_units(lower)
            own, other = (above, below) if upper == i else (below, above)
            completes = upper == i and is_pair and self._completes_names(lower)
            if is_pair and are_words and (completes or _misleads(own, other)):
                return [
                    " ".join(dict.fromkeys(pair)).strip() for pair in zip(above, below, strict=True)
                ]
        return None

    def require_whole_names(self, i: int) -> None:
        """Between spaces, nothing tells which names a shorter row below them completes."""
        lower = i + 1
        if self.spaced and lower < self.data and self._follows(lower):
            count = len(self.names(lower))
            is_short = count < self.shape.width == len(self.rows[i])
            if is_short and not is_comment(self.rows[lower]) and self._completes_names(lower):
                raise _mismatch(self.lines[lower], count, self.shape.reach)

    def find_header(self) -> int | None:
        if not self.shape.numeric:
            return next((i for i, cells in enumerate(self.rows) if not is_comment(cells)), 0)
        candidates = [i for i in range(self.data) if self._may_be_names(i)]
        if announced := [i for i in range(self.data) if self._announced_names(i)]:
            # Settings such as "ZONE I=20 F=POINT" may have a word for each column by chance.
            candidates = [i for i in candidates if "=" not in "".join(self.names(i))]
            candidates = [i for i in candidates if i not in announced] or announced[-1:]
        if not candidates:
            self._ask_if_doubtful()
            return None
        for i in reversed(candidates[1:]):
            below = i - 1 in candidates and self._follows(i)
            if below and self._is_units(i) and filled(self.rows[i]) <= filled(self.rows[i - 1]):
                candidates.remove(i)
        merits = {i: self._merit(i) for i in candidates}
        best = max(reversed(candidates), key=merits.__getitem__)
        last = candidates[-1]
        if any(self.numbers[best + 1 : last]) and self._names_each_number(last):
            return last  # Lines of numbers part settings such as "Unit V A" from the table.
        # Two full rows are names and descriptions, unless a title can be full by chance.
        wide = self.shape.reach > 2 and not self.spaced
        while wide and self._follows(best) and merits.get(best - 1) == merits[best]:
            best -= 1
        return best

    def start_below(self, header: int | None) -> int:
        if header is None:
            start = min(self.data, len(self.rows) - 1)
            while start and self._fits(start - 1) and not self._is_words(start - 1):
                start -= 1
            return start
        rows = range(header + 1, self.data)
        data = (i for i in rows if self.numbers[i] or not (self.texts[i] or self._is_units(i)))
        return next(data, max(self.data, header + 1))

    def _follows_settings(self, i: int) -> bool:
        """Whether row i is right under its names, with only lines such as "Samples 8 8" above."""
        above = range(self.data, i - 1)
        if not (i and (self._names_each_number(i - 1) or self._is_units(i - 1))):
            return False
        # Settings are a mixture of words and numbers. Rows that are all alike make a table.
        numbered = [j for j in above if self.numbers[j] and self._fits(j)]
        words = [j for j in above if self.texts[j] and filled(self.rows[j]) > 1]
        is_table = numbered and len(numbered) >= len(words)
        return not is_table and all(self.shape.kinds[j][0] == TEXT for j in above)

    def _names_each_number(self, i: int) -> bool:
        """Whether each column of numbers has a word of its own in row i, unlike "<1" or "low"."""
        words = [name for name in self.names(i) if any(map(str.isalpha, name))]
        is_distinct = len(set(words)) == filled(self.names(i)) > 1
        return is_distinct and self.texts[i] == len(self.shape.numeric)

    def _announced_names(self, i: int) -> list[str]:
        """Those of a line such as "# Columns: x y" or 'VARIABLES = "x", "y"'."""
        cells = list(map(as_text, self.rows[i])) if i < len(self.rows) else [""]
        text = "\n".join(cells) if self.spaced else cells[0]
        if not (found := _ANNOUNCEMENT.match(text)) or _PROSE.search(text):
            return []
        rest = text[found.end() :]
        if not self.spaced:
            return [rest, *cells[1:]] if len(cells) == self.shape.width else []
        return [as_text(name).strip('"') for name in rest.split("," if "," in rest else "\n")]

    def _completes_names(self, i: int) -> bool:
        """Whether row i holds no units, but the rest of the names in the row above it."""
        above, below = self.names(i - 1), self.names(i)
        if self.numbers[i] or not self.texts[i] or any(map(_UNIT.fullmatch, below)):
            return False
        fills_a_gap = any(name and not upper for upper, name in zip(above, below, strict=False))
        is_partial = filled(below) < filled(above)
        return fills_a_gap or (is_partial and any(name.istitle() for name in below))

    def _is_surely_data(self, i: int) -> bool:
        if is_comment(self.rows[i]) and self.rows[i] not in self.shape.rows:
            return False
        full = 2 * self.numbers[i] > self.shape.numbers and not self.texts[i]
        return full and not self._is_numbered_header(i)

    def _is_numbered_header(self, i: int) -> bool:
        """Years as names, or the ",0,1,2" of pandas."""
        names = self.names(i)
        counts = names == ["", *map(str, range(len(names) - 1))]
        return len(names) > 2 and (counts or self._holds_years(i))

    def _holds_years(self, i: int) -> bool:
        """Years in order and no other number, unless the next row is the same sort."""
        years, below = ([n for n in self.names(j) if is_number(n)] for j in (i, i + 1))
        if not all(map(_YEAR.fullmatch, years)) or all(map(_YEAR.fullmatch, below)):
            return False
        steps = {int(later) - int(earlier) for earlier, later in pairwise(years)}
        return len(years) + self.texts[i] > 1 and (steps <= set(range(1, 11)) or steps == {-1})

    def _may_be_names(self, i: int) -> bool:
        names, kinds = self.names(i), self.shape.kinds[i]
        if is_comment(self.rows[i]) and any(map(_PROSE.search, names)):
            return False
        if is_comment(self.rows[i]) and names[:1] != [as_text(self.rows[i][0])]:
            plain = not any(n.endswith(":") or is_number(n) for n in names)
            is_last = all(map(self._is_units, range(i + 1, self.data)))
            return plain and is_last and reach(names) == self.shape.reach > 1
        if reach(names) == 1 < self.shape.reach or (self.spaced and self._is_prose(i)):
            return False
        short = TEXT in kinds and PLAIN not in kinds and len(names) < self.shape.width
        return self.texts[i] > self.numbers[i] or short or self._is_numbered_header(i)

    def _is_prose(self, i: int) -> bool:
        """Between spaces any sentence has cells, so names must stand out from the text around."""
        below = [j for j in range(i + 1, self.data) if not is_comment(self.rows[j])]
        if len(self.names(i)) == self.shape.width:
            is_short = len(below) == 1 and len(self.rows[below[0]]) < self.shape.width
            if is_short and self._follows(below[0]) and self._follows(self.data):
                return any(map(_PROSE.search, self.names(i)))  # Some columns have no unit.
            return not all(self._fits(j) or self._is_units(j) for j in below)
        in_a_paragraph = i > 1 and self._follows(i) and not is_comment(self.rows[i - 1])
        return in_a_paragraph or not self._follows(i + 1) or not all(map(self._is_units, below))

    def _merit(self, i: int) -> tuple[int, bool]:
        names, width = self.names(i), self.shape.width
        plain = not is_comment(self.rows[i]) and reach(names) <= width
        return len(set(names[:width]) - {""}), plain

    def _ask_if_doubtful(self) -> None:
        """In a file that seems to have no names, a row may hold them after all."""
        data, first = self.data, self.names(self.data)
        below = zip(*self.shape.rows[1:], strict=True)
        fractions = (any(parse(cell)[1] % 1 > 0 for cell in column) for column in below)
        counts = len(self.shape.rows) > 1 < len(first) and first == [*map(str, range(len(first)))]
        later = range(data + 1, len(self.rows) // 2)  # Below lines such as "Samples,150".
        rows = [i for i in later if self._fits(i) and set(self.shape.kinds[i]) == {TEXT}]
        if data and self._fits(data - 1) and self.texts[data - 1] and self.numbers[data - 1]:
            rows = [data - 1]
        elif (counts and (len(first) > 2 or all(fractions))) or self._holds_years(data):
            rows = [data]
        if rows:
            raise Question(
                "Does line {line} hold the names of the columns, or data? The header row decides.",
                about="header_row",
                line=self.lines[rows[0]],
            )

    def _is_words(self, i: int) -> bool:
        return not self.numbers[i] and TEXT in self.shape.kinds[i]

    def _fits(self, i: int) -> bool:
        return len(self.rows[i]) == self.shape.width and not is_comment(self.rows[i])

    def _follows(self, i: int) -> bool:
        return 0 < i < len(self.lines) and self.lines[i] == self.lines[i - 1] + 1

    def _is_units(self, i: int) -> bool:
        return all(_UNIT.fullmatch(name) for name in self.names(i) if name)


def _misleads(names: list[str], beside: list[str]) -> bool:
    """Whether a name recurs, or is also part of what stands over or under another column."""
    own = [name.casefold() for name in names]
    words = [set(name.casefold().split()) for name in beside]
    return any(
        name and (own.count(name) > 1 or any(name in one for one in words[:j] + words[j + 1 :]))
        for j, name in enumerate(own)
    )


def _aligned(names: list[str], line: int, shape: RowPattern, grid: Grid, given: bool) -> list[str]:
    """Names that do not match the cells one to one could end up over the wrong numbers."""
    short = len(names) < shape.width and reach(names) < shape.reach
    if short and len(names) == shape.width - 1 and _starts_with_labels(shape, grid):
        return ["", *names]
    long = grid.separator == " " and len(names) > shape.width and bool(shape.rows)
    if (short or long) and not given:
        raise _mismatch(line, reach(names), shape.reach)
    # Between spaces nothing tells which name has two words, or which column has no name.
    return [] if grid.separator == " " and (short or long) else names


def _mismatch(line: int, names: int, cells: int) -> Question:
    return Question(
        "Line {line} has {names} names, but the rows below it have {cells} cells. "
        "Check the separator and the header row.",
        about="header_row",
        line=line,
        names=names,
        cells=cells,
    )


def _starts_with_labels(shape: RowPattern, grid: Grid) -> bool:
    """R writes no name above its row labels."""
    labels = [as_text(cells[0]) for cells in shape.rows]
    if len(set(labels)) < len(labels):
        return False
    if grid.quotes_first_cells or 0 not in shape.numeric:
        return True
    # Between commas, "1,2,5" may be the two numbers 1 and 2,5.
    points = any("." in as_text(cell) for cells in shape.rows for cell in cells)
    counts = any(labels == list(map(str, range(n, n + len(labels)))) for n in (0, 1))
    return counts and (grid.separator != "," or points)
