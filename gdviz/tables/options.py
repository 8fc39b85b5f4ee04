"""What the user can say about how a file is read, and the questions that ask for it."""

from dataclasses import dataclass
from typing import Literal

from gdviz.text import Refusal

Option = Literal[
    "separator", "decimal", "header_row", "sheet", "transpose", "date_order", "encoding"
]

SEPARATORS = ("\t", ";", ",", " ")
DATE_ORDERS = ("day-first", "month-first")


@dataclass(frozen=True)
class Options:
    """None leaves the choice to gdviz."""

    separator: str | None = None
    """A space stands for any run of spaces and tabs."""
    decimal: str | None = None
    """The mark of the columns whose own cells do not tell."""
    header_row: int | None = None
    """The line that holds the names, from 1; 0 if there is none."""
    sheet: str | None = None
    """A name, or else a number from 1."""
    transpose: bool | None = None
    date_order: str | None = None
    """For the columns whose own dates do not tell."""
    encoding: str | None = None
    """The name of one of Python's codecs."""
    missing: tuple[str, ...] = ()
    """Numbers and words that stand for a missing value."""


AUTOMATIC = Options()


class Question(Refusal):
    """The file can be read in more than one way. The option named by `about` settles it."""

    def __init__(self, template: str, /, *, about: Option, **values: object) -> None:
        super().__init__(template, **values)
        self.about = about
