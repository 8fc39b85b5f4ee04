"""An imported path in a saved file."""

from gdviz.formats.record import Record


class SavedPath(Record):
    name: str
