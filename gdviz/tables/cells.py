"""What one cell holds: a number as people write it, a gap, or text."""

import math
import re
import unicodedata
from typing import NamedTuple

Cell = str | float
"""A float is a workbook's own number, which has no decimal mark to doubt."""

# Kinds of cell. They are plain integers because columns keep them in arrays.
MISSING, TEXT = 0, 1
PLAIN = 2  # 1234
POINT, COMMA = 3, 4  # 1.5 or 1,234.5; and 1,5 or 1.234,5
OPEN_POINT, OPEN_COMMA = 5, 6  # 1.234 and 1,234, whose mark may be either thing

CURRENCIES = "$€£¥₹₽₩₺¢"

_GAP = re.compile(
    r"[-–—−?*.:…_]*|n\.?/?[ad]\.?|<na>|[-+]?(nan|inf|infinity|∞)|nat|null|missing|\\n"
    r"|#+|#n/[ad]|#[a-z/0_]+[!?]",
    re.IGNORECASE,
)
_SIGN = rf"(?:R|US)?\$|[{CURRENCIES}%]|EUR|USD|GBP|CHF"
_NUMBER = re.compile(
    rf"(?P<minus>[-+])? ?(?P<before>{_SIGN})? ?(?P<inner_minus>-)?"
    r"(?P<digits>[.,]?[0-9](?:[0-9.,' ]*[0-9])?\.?)(?P<exponent>[eE][-+]?[0-9]+)?"
    r"(?P<last_minus>-)?"
    # Capitals that touch the digits make a code, such as 4WD, and not a unit.
    rf"(?P<after> ?(?:{_SIGN}|‰|°[CF]?)|(?: [^\W\d_]|[a-zμ])[^\W\d_]{{0,7}}[23]?(?:/\w{{1,3}})?)?"
)
_OPEN = re.compile(r"[1-9][0-9]{0,2}([.,])[0-9]{3}")
_UNGROUPED = re.compile(r"[0-9]*([.,])[0-9]+")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([.,' ])[0-9]{3}(?:\1[0-9]{3})*(?:(?!\1)([.,])[0-9]+)?")
_DATE_WORD = re.compile(
    r"[ap]m|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|gen|mag|giu|lug|ago|set|ott|dic"
    r"|(jan|febr)uary|march|april|june|july|august|(septem|octo|novem|decem)ber"
    r"|(genn|febbr)aio|marzo|aprile|maggio|giugno|luglio|agosto|(settem|otto|novem|dicem)bre",
    re.IGNORECASE,
)
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u202a\u202c"))
_TYPOGRAPHY = {**str.maketrans("−–‒‐’", "----'"), **_INVISIBLE}


class Parsed(NamedTuple):
    kind: int
    value: float = math.nan
    """An open mark is taken as decimal here."""
    unit: str = ""


_A_GAP, _SOME_TEXT = Parsed(MISSING), Parsed(TEXT)


def parse(cell: Cell) -> Parsed:
    if not isinstance(cell, str):
        return Parsed(PLAIN, cell) if math.isfinite(cell) else _A_GAP
    if not cell.isascii():
        cell = unicodedata.normalize("NFKC", cell).translate(_TYPOGRAPHY)
    cell = cell.strip()
    if _GAP.fullmatch(cell):
        return _A_GAP
    bracketed = cell[0] == "(" and cell[-1] == ")"  # An accountant's minus.
    match = _NUMBER.fullmatch(cell[1:-1] if bracketed else cell)
    if match is None:
        return _SOME_TEXT
    minus, before, inner_minus, digits, exponent, last_minus, after = match.groups("")
    signs, unit = "-" * bracketed + minus + inner_minus + last_minus, before or after.strip()
    kind, plain = _without_marks(digits)
    if last_minus and len(digits) <= 2 and not unit:  # A school mark such as 6-, not a ledger's −6.
        return _SOME_TEXT
    if kind == TEXT or len(signs) > 1 or (before and after) or _DATE_WORD.fullmatch(unit):
        return _SOME_TEXT
    if exponent and kind >= OPEN_POINT:
        kind = POINT if kind == OPEN_POINT else COMMA
    value = float(signs + plain + exponent)
    return Parsed(kind, value, unit) if math.isfinite(value) else _A_GAP


def _without_marks(digits: str) -> tuple[int, str]:
    """The kind of these digits, and how Python writes them."""
    if digits.removesuffix(".").isdigit():
        return PLAIN, digits
    if match := _OPEN.fullmatch(digits):
        return OPEN_POINT if match[1] == "." else OPEN_COMMA, digits.replace(",", ".")
    if match := _UNGROUPED.fullmatch(digits):
        return POINT if match[1] == "." else COMMA, digits.replace(",", ".")
    if match := _GROUPED.fullmatch(digits):
        thousands, decimal = match.groups()
        kind = POINT if decimal == "." or thousands == "," else PLAIN
        kind = COMMA if decimal == "," or thousands == "." else kind
        return kind, digits.replace(thousands, "").replace(",", ".")
    return TEXT, ""


def is_number(cell: Cell) -> bool:
    return parse(cell).kind >= PLAIN


def is_currency(unit: str) -> bool:
    return bool(unit) and (unit[-1] in CURRENCIES or unit in ("EUR", "USD", "GBP", "CHF"))


def as_text(cell: Cell) -> str:
    """On one line, with the spaces and accents that a keyboard types."""
    if not isinstance(cell, str):
        return f"{cell:.15g}"
    return " ".join(unicodedata.normalize("NFC", cell).translate(_INVISIBLE).split())
