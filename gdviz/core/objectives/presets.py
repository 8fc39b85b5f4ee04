"""Well-known test functions, each with a start, a rate and a view that suit it."""

from dataclasses import dataclass

from gdviz.text import Message


@dataclass(frozen=True)
class Preset:
    name: str
    title: Message
    text: str
    start: tuple[float, float]
    eta: float
    steps: int
    frame: tuple[float, float, float, float]
    """Left, right, bottom, top."""
    minima: tuple[tuple[float, float], ...] = ()
    """All the points where it is 0, its least value."""


TO_EDIT = "sin(w1) + (w1 - 2)^2/10 + (w2 - 1)^2/2"
"""Where a function of the user's own begins."""

PRESETS = {
    preset.name: preset
    for preset in (
        Preset(
            "bowl",
            Message("A bowl"),
            "w1^2 + 2*w2^2",
            (-4, 3),
            0.05,
            150,
            (-5, 3, -3, 4),
            ((0, 0),),
        ),
        Preset(
            "valley",
            Message("A narrow valley"),
            "w1^2 + 20*w2^2",
            (-4, 1.5),
            0.045,
            200,
            (-5, 2, -2.5, 2.5),
            ((0, 0),),
        ),
        Preset(
            "rosenbrock",
            Message("Rosenbrock's function"),
            "(1 - w1)^2 + 100*(w2 - w1^2)^2",
            (-1.2, 1),
            0.0015,
            20_000,
            (-1.6, 1.6, -0.7, 1.9),
            ((1, 1),),
        ),
        Preset(
            "himmelblau",
            Message("Himmelblau's function"),
            "(w1^2 + w2 - 11)^2 + (w1 + w2^2 - 7)^2",
            (0, 0),
            0.005,
            150,
            (-5, 5, -5, 5),
            (
                (3, 2),
                (-2.805118086952745, 3.131312518250573),
                (-3.779310253377747, -3.283185991286170),
                (3.584428340330492, -1.848126526964404),
            ),
        ),
        Preset(
            "saddle", Message("A saddle"), "w1^2 - w2^2", (-2.5, 0.01), 0.05, 58, (-3, 3, -2, 3)
        ),
    )
}
