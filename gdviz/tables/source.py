"""Where a table comes from, and how it is to be read."""

from dataclasses import dataclass, field
from pathlib import Path

from gdviz.tables.files.grid import Grid
from gdviz.tables.options import AUTOMATIC, Options, Question
from gdviz.tables.table import Table


@dataclass(frozen=True)
class Source:
    path: Path | None
    """None for a pasted table."""
    options: Options = AUTOMATIC
    pasted: str = field(default="", repr=False)

    def grid(self) -> Grid:
        from gdviz.tables.reading import file_grid, pasted_grid  # After the window has shown.

        if self.path is None:
            return pasted_grid(self.pasted, self.options)
        return file_grid(self.path, self.options)

    def read(self) -> Table | Question:
        from gdviz.tables.reading import tabulate

        try:
            return tabulate(self.grid(), self.options)
        except Question as question:
            return question
