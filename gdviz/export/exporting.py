"""From a race to a file."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol, TypeVar

from PySide6.QtCore import QBuffer

from gdviz.export.figure import Figure, Layout
from gdviz.export.files import replacing
from gdviz.plots.plot import Output
from gdviz.scene.extras import work_out_extras
from gdviz.scene.framing import axes_of
from gdviz.scene.race import Race, finish_race
from gdviz.scene.surface import surface_over
from gdviz.scene.view import View
from gdviz.text import Refusal

Result = TypeVar("Result")


class Offload(Protocol):
    """Runs work that needs no widgets. The window does so on another thread, with progress."""

    def __call__(self, work: Callable[[], Result]) -> Result: ...


def directly(work: Callable[[], Result]) -> Result:
    return work()


@dataclass(frozen=True)
class Export:
    race: Race
    view: View
    position: int
    layout: Layout
    offload: Offload = directly

    def save(self, path: Path, source: Path | None) -> None:
        """`source` is the open data file, which is never written."""
        if source and path.exists() and source.exists() and path.samefile(source):
            raise Refusal("{name} is the open data file. Choose another name.", name=path.name)
        if path.suffix.lower() != ".png":
            raise Refusal("The name of the export must end in one of: {known}.", known=".png")
        with replacing(path) as file, self.figure(Output.STILL) as figure:
            image, encoded = figure.image(), QBuffer()
            image.save(encoded, "PNG")  # type: ignore[call-overload]
            file.write(encoded.data())

    @contextmanager
    def figure(self, output: Output) -> Iterator[Figure]:
        race = self.offload(lambda: finish_race(self.race))
        with Figure(race, self.view, self.layout, output) as figure:
            runners = race.runners(race.steps_at(self.position))
            figure.go_to(
                self.position, self.offload(lambda: work_out_extras(race, self.view, runners, {}))
            )
            if figure.has_contour:
                axes, frame = axes_of(race, self.view), figure.contour.mapping.frame
                figure.contour.set_surface(self.offload(lambda: surface_over(race, axes, frame)))
            yield figure
