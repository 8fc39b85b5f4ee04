"""The command line's FILE, and the options that say how to read it."""

import argparse
from dataclasses import fields
from pathlib import Path

from gdviz.tables.options import DATE_ORDERS, Option, Options, Question
from gdviz.tables.source import Source
from gdviz.text import Message, Refusal, tr

_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "\\t": "\t", "space": " "}
_DECIMALS = {"point": ".", "comma": ","}
_REMEDIES: dict[Option, Message] = {
    "separator": Message("Give --separator comma, semicolon, tab or space."),
    "decimal": Message("Give --decimal point or --decimal comma."),
    "header_row": Message("Give --header-row with the line of the names, or 0 for none."),
    "sheet": Message("Give --sheet with a name or a number."),
    "transpose": Message("Give --transpose or --no-transpose."),
    "date_order": Message("Give --date-order day-first or --date-order month-first."),
    "encoding": Message("If it is text, give its --encoding, such as gbk, cp932 or cp1251."),
}


def add_reading_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", nargs="?", type=Path, help="a table of numbers")
    add = parser.add_argument_group("how FILE is read (gdviz finds out, or asks)").add_argument
    add("--separator", metavar="SEP", type=_separator, help="comma, semicolon, tab or space")
    add("--decimal", metavar="MARK", type=_decimal, help="point or comma, for cells like 1,234")
    add("--header-row", metavar="N", type=_line, help="the line of the names, or 0 for none")
    add("--sheet", metavar="SHEET", help="a name, or a number from 1")
    add("--transpose", action=argparse.BooleanOptionalAction, help="each column is an example")
    add("--date-order", choices=DATE_ORDERS, help="for dates like 01/02/2024")
    add("--encoding", metavar="NAME", help="of text that is not Unicode, such as gbk or cp1251")
    add("--missing", metavar="VALUE", action="append", help="a code for no value, such as -999")


def source_of(options: argparse.Namespace) -> Source:
    given = {field.name: getattr(options, field.name) for field in fields(Options)}
    given["missing"] = tuple(options.missing or ())
    return Source(options.file, Options(**given))


def explained(refusal: Refusal) -> str:
    """A refusal as the command line words it: a question names the flag that settles it."""
    if isinstance(refusal, Question):
        return f"{refusal} {_REMEDIES[refusal.about]}"
    return str(refusal)


def _separator(text: str) -> str:
    separator = _SEPARATORS.get(text.lower(), text)
    if len(separator) != 1 or separator.isalnum() or separator in '"\r\n':
        raise argparse.ArgumentTypeError(tr("give comma, semicolon, tab, space or one sign"))
    return separator


def _decimal(text: str) -> str:
    if (mark := _DECIMALS.get(text.lower(), text)) not in _DECIMALS.values():
        raise argparse.ArgumentTypeError(tr("give point or comma"))
    return mark


def _line(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10):
        raise argparse.ArgumentTypeError(tr("give a line's number, or 0 for none"))
    return int(text)
