"""The one place that asks for a loss's shape."""

from collections.abc import Callable

from gdviz.core.objectives.examples import Examples
from gdviz.core.objectives.losses import Shape
from gdviz.core.structures.piecewise import Pieces, TwoLines
from gdviz.core.structures.quadratic import Quadratic
from gdviz.core.structures.smooth import Smooth
from gdviz.core.structures.structure import Structure


def structure_of(examples: Examples) -> Structure:
    kinds: dict[Shape, Callable[[Examples], Structure]] = {
        Shape.QUADRATIC: Quadratic,
        Shape.TWO_LINES: TwoLines,
        Shape.PIECES: Pieces,
        Shape.SMOOTH: Smooth,
    }
    return kinds[examples.loss.shape](examples)
