"""What one cell holds: a number as people write it, a gap, or text."""

import math
import re
import unicodedata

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
    r"(?P<digits>[.,]?[0-9](?:[0-9.,' ]*[0-9])?\.?)"
    # 12B is a seat, and 1.2B a number.
    r"(?P<exponent>[eE][-+]?[0-9]+|(?:[kKM]|bn|(?:(?<=[.,]\d)|(?<=[.,]\d\d))B)\b)?"
    r"(?P<last_minus>-)?"
    # Capitals that touch the digits make a code, such as 4WD, and not a unit.
    rf"(?P<after> ?(?:{_SIGN}|‰|°[CF]?)|(?: [^\W\d_]|[a-zμ])[^\W\d_]{{0,7}}[23]?(?:/\w{{1,3}})?)??"
    # The flags of statistical offices, such as 125 b or 10.5*, say nothing about the unit.
    r"(?: [bcefnpruz]{1,2}| ?\([a-z]{1,2}\)| ?[*†‡#]+)?"
)
_OPEN = re.compile(r"[1-9][0-9]{0,2}([.,])[0-9]{3}")
_USUAL = re.compile(r"-?(?:[0-9]{1,15}|[1-9][0-9]{0,2}([.,])[0-9]{3})")
_USUAL_KINDS = {None: PLAIN, ".": OPEN_POINT, ",": OPEN_COMMA}
_UNGROUPED = re.compile(r"[0-9]*([.,])[0-9]+")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([.,' ])[0-9]{3}(?:\1[0-9]{3})*(?:(?!\1)([.,])[0-9]+)?")
MONTHS = (
    *("jan(?:uary)?|gen(?:naio)?", "feb(?:ruary|braio)?", "mar(?:ch|zo)?", "apr(?:ile?)?"),
    *("may|mag(?:gio)?", "june?|giu(?:gno)?", "july?|lug(?:lio)?", "aug(?:ust)?|ago(?:sto)?"),
    *("sep(?:t|tember)?|set(?:tembre)?", "oct(?:ober)?|ott(?:obre)?", "nov(?:ember|embre)?"),
    "dec(?:ember)?|dic(?:embre)?",
)
_DATE_WORD = re.compile("|".join(["[ap]m", *MONTHS]), re.IGNORECASE)
_POWERS = {"k": "e3", "K": "e3", "M": "e6", "B": "e9", "bn": "e9"}
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u202a\u202c"))
_TYPOGRAPHY = {**str.maketrans("−–‒‐’", "----'"), **_INVISIBLE}


Parsed = tuple[int, float, str]
"""A cell's kind, value and unit. An open mark is taken as decimal here."""

_A_GAP, _SOME_TEXT = (MISSING, math.nan, ""), (TEXT, math.nan, "")


def parse(cell: Cell) -> Parsed:
    if not isinstance(cell, str):
        return (PLAIN, cell, "") if math.isfinite(cell) else _A_GAP
    if usual := _USUAL.fullmatch(cell):  # What follows gives the same, several times slower.
        return _USUAL_KINDS[usual[1]], float(cell.replace(",", ".")), ""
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
    if exponent[:1] in ("e", "E") and kind >= OPEN_POINT:
        kind = POINT if kind == OPEN_POINT else COMMA
    value = float(signs + plain + _POWERS.get(exponent, exponent))
    return (kind, value, unit) if math.isfinite(value) else _A_GAP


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
    return parse(cell)[0] >= PLAIN


def is_currency(unit: str) -> bool:
    return bool(unit) and (unit[-1] in CURRENCIES or unit in ("EUR", "USD", "GBP", "CHF"))


def as_text(cell: Cell) -> str:
    """On one line, with the spaces and accents that a keyboard types."""
    if not isinstance(cell, str):
        return f"{cell:.15g}"
    plain = cell if cell.isascii() else unicodedata.normalize("NFC", cell).translate(_INVISIBLE)
    return " ".join(plain.split())
