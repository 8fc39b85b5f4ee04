"""A picture for a notebook or a file. It needs no display and no event loop."""

import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from numbers import Integral, Real
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from gdviz.api.race import Runs, experiment_of
from gdviz.cli.display import require_libraries
from gdviz.core.arguments import require
from gdviz.core.objectives.objective import Objective
from gdviz.experiment.view import LOSS_SCALES, View
from gdviz.export.sizes import Size, read_size
from gdviz.text import Refusal, require_choice

if TYPE_CHECKING:
    from gdviz.export.exporting import Export

_EXPORT_SIZE, _INLINE_SIZE = (1920, 1080), (1120, 630)


@dataclass(frozen=True, repr=False)
class Figure:
    """It shows itself in a notebook."""

    export: "Export"
    inline_pixels: tuple[int, int] | None

    def save(self, path: str | PathLike[str]) -> None:
        """As .png, .pdf, .svg, .gif or .csv."""
        require(isinstance(path, str | PathLike), "path", "a file's name", path)
        with _painting():
            self.export.save(Path(path).expanduser(), None)

    def _repr_png_(self) -> bytes:
        from gdviz.export.animation import as_pillow

        with _painting():
            png = as_pillow(self.export.image(self.inline_pixels))._repr_png_()
        assert png
        return png

    def __repr__(self) -> str:
        labels = "; ".join(path.label for path in self.export.result.paths)
        return f"<Figure “{self.export.layout.plot}”: {labels}>"


def plot(
    problem: Objective,
    runs: Runs = None,
    paths: object = None,
    plot: str = "all",
    *,
    size: str | tuple[int, int] | None = None,
    theme: str = "light",
    title: str | None = None,
    font_size: float | None = None,
    caption: bool = True,
    loss_scale: str = "log",
) -> Figure:
    """The runs, by default the suggested three, and `paths`: your own weights by their names."""
    require_libraries(x11=False)
    from gdviz.export.exporting import Export
    from gdviz.export.figure import Layout
    from gdviz.export.kinds import require_figure
    from gdviz.plots.theme import THEMES

    require_choice(theme, THEMES)
    require_choice(loss_scale, LOSS_SCALES)
    require(isinstance(title, str | None), "title", "text", title)
    require(isinstance(font_size, Real | None), "font_size", "a number", font_size)
    layout = Layout(
        plot, _size(size), THEMES[theme], font_size=font_size, title=title, caption=bool(caption)
    )
    result = experiment_of(problem, runs, paths).result.finished()
    require_figure(plot, result)
    view = View(loss_scale=loss_scale)
    export = Export(result, view, result.timeline.length, layout, remark=warnings.warn)
    return Figure(export, _INLINE_SIZE if size is None else None)


def _size(size: str | tuple[int, int] | None) -> Size:
    if size is None or isinstance(size, str):
        return _EXPORT_SIZE if size is None else read_size(size)
    is_pair = isinstance(size, tuple | list) and len(size) == 2
    whole = is_pair and all(isinstance(side, Integral) for side in size)
    require(whole, "size", 'two numbers of pixels, or text such as "12x7cm"', size)
    return int(size[0]), int(size[1])


@contextmanager
def _painting() -> Iterator[None]:
    """Refuses where Qt would abort the caller's process."""
    from PySide6.QtCore import QEvent
    from PySide6.QtWidgets import QApplication

    if threading.current_thread() is not threading.main_thread():
        raise Refusal("{why}", why="Qt draws only on the main thread.")
    # The default platform aborts where there is no display. PySide keeps the application alive.
    application = QApplication.instance() or QApplication(["gdviz", "-platform", "offscreen"])
    if not isinstance(application, QApplication):
        raise Refusal("{why}", why="A QCoreApplication cannot draw. Create a QApplication instead.")
    try:
        yield
    finally:  # With no event loop, nothing else would delete the plots.
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
