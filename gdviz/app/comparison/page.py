"""What the comparison's two tabs share."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from PySide6.QtWidgets import QWidget

from gdviz.scene.writing.comparison import STROKES
from gdviz.scene.writing.results import Row
from gdviz.text import Refusal

PENDING = "…"


class Page(QWidget):
    """A tab that holds what has been measured so far. The window runs its work."""

    @property
    def wants_work(self) -> bool:
        raise NotImplementedError

    def work(self) -> Callable[[], Iterable[Any]]:
        """The job that measures what is missing. It runs on a worker, away from the page."""
        raise NotImplementedError

    def receive(self, result: Any) -> None:
        raise NotImplementedError

    def refuse(self, refusal: Refusal) -> None:
        """Take the job's refusal. By default the page stays as far as it got."""

    def forget(self) -> None:
        raise NotImplementedError

    def follow_document(self) -> bool:
        """Drop what the document's change has outdated. Return whether there was such a change."""
        return False


def method_rows(cells: Mapping[str, list[str]]) -> list[Row]:
    return [Row(stroke, cells[name]) for name, stroke in STROKES.items()]
