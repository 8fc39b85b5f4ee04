"""A picture for a notebook or a file. It needs no display and no event loop."""

import secrets
from dataclasses import dataclass
from numbers import Integral, Real
from os import PathLike
from pathlib import Path

from gdviz.api.painter import PAINTER, Order, Picture
from gdviz.api.race import Runs, settings_of
from gdviz.cli.display import require_libraries
from gdviz.core.arguments import require
from gdviz.core.objectives.objective import Objective
from gdviz.experiment.view import LOSS_SCALES, View
from gdviz.export.kinds import FIGURES
from gdviz.export.sizes import Size, read_size
from gdviz.text import require_choice

_EXPORT_SIZE, _INLINE_SIZE = (1920, 1080), (1120, 630)


@dataclass(frozen=True, repr=False)
class Figure:
    """It shows itself in a notebook."""

    picture: Picture
    labels: tuple[str, ...]
    inline_pixels: tuple[int, int]

    def save(self, path: str | PathLike[str]) -> None:
        """As .png, .pdf, .svg, .gif or .csv."""
        require(isinstance(path, str | PathLike), "path", "a file's name", path)
        PAINTER.carry_out(Order(self.picture, file=Path(path).expanduser().absolute()))

    def _repr_png_(self) -> bytes:
        return PAINTER.carry_out(Order(self.picture, pixels=self.inline_pixels)).png

    def __repr__(self) -> str:
        return f"<Figure “{self.picture.plot}”: {'; '.join(self.labels)}>"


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
    require_choice(plot, FIGURES)
    require(isinstance(theme, str), "theme", "text", theme)
    require_choice(loss_scale, LOSS_SCALES)
    require(isinstance(title, str | None), "title", "text", title)
    require(isinstance(font_size, Real | None), "font_size", "a number", font_size)
    picture = Picture(
        secrets.token_hex(8),
        problem,
        settings_of(problem, runs, paths),
        View(loss_scale=loss_scale),
        plot,
        _size(size),
        theme,
        title,
        font_size,
        bool(caption),
    )
    checked = PAINTER.carry_out(Order(picture))
    return Figure(picture, checked.labels, _INLINE_SIZE if size is None else checked.pixels)


def _size(size: str | tuple[int, int] | None) -> Size:
    if size is None or isinstance(size, str):
        return _EXPORT_SIZE if size is None else read_size(size)
    is_pair = isinstance(size, tuple | list) and len(size) == 2
    whole = is_pair and all(isinstance(side, Integral) for side in size)
    require(whole, "size", 'two numbers of pixels, or text such as "12x7cm"', size)
    return int(size[0]), int(size[1])
