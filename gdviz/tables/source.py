"""Where a table comes from, and how it is to be read."""

from dataclasses import dataclass
from pathlib import Path

from gdviz.tables.reading import read_table
from gdviz.tables.table import Table


@dataclass(frozen=True)
class Source:
    path: Path

    def read(self) -> Table:
        return read_table(self.path)
