"""From the unit cube to pixels. The view is parallel, so that from above it is the contour."""

import math
from dataclasses import astuple, dataclass
from functools import cached_property

import numpy as np

from gdviz.core.arrays import Array
from gdviz.experiment.view import Camera

# The cube's height, for a floor of area 1.
_TALL = 0.62
_MIDDLE = np.full(3, 0.5)

Box = tuple[float, float, float, float]
"""Left, top, width and height, in pixels."""


@dataclass(frozen=True)
class Projection:
    azimuth: float
    """0 looks along y, with x to the right. It grows as the floor turns anticlockwise."""
    elevation: float
    """90 looks straight down."""
    width: float
    length: float
    height: float
    """The cube's three sides, in pixels."""
    x: float
    y: float
    """The pixel of its middle."""

    @staticmethod
    def fitted(camera: Camera, aspect: float, box: Box, focus: Array = _MIDDLE) -> "Projection":
        """At a size that fits at every azimuth. Zooming leaves the `focus` where it is."""
        left, top, width, height = box
        sides, rise = np.array([aspect**0.5, aspect**-0.5, _TALL]), math.radians(camera.elevation)
        across = math.hypot(*sides[:2])
        up = across * abs(math.sin(rise)) + _TALL * math.cos(rise)
        sides *= max(min(width / across, height / up), 10)
        angles, middle = (camera.azimuth, camera.elevation), (left + width / 2, top + height / 2)
        fixed = Projection(*np.concatenate([angles, sides, middle]).tolist()).pixels(focus)[:2]
        shifted = fixed + (middle - fixed) * camera.zoom
        return Projection(*np.concatenate([angles, sides * camera.zoom, shifted]).tolist())

    def tilted_from(self, flat: Box, share: float) -> "Projection":
        """On the way here from a view from above, in which the floor fills the `flat` box."""
        left, top, width, height = flat
        above = (0, 90, width, height, self.height, left + width / 2, top + height / 2)
        return Projection(*(a + share * (b - a) for a, b in zip(above, astuple(self), strict=True)))

    @cached_property
    def rotation(self) -> Array:
        """Its rows are the directions to the right, downwards and away from the eye."""
        turn, rise = math.radians(self.azimuth), math.radians(self.elevation)
        right = np.array([math.cos(turn), -math.sin(turn), 0])
        ahead, up = np.array([math.sin(turn), math.cos(turn), 0]), np.array([0, 0, 1])
        sin, cos = math.sin(rise), math.cos(rise)
        return np.array([right, -sin * ahead - cos * up, cos * ahead - sin * up])

    @cached_property
    def matrix(self) -> Array:
        return np.asarray(self.rotation * (self.width, self.length, self.height))

    @cached_property
    def origin(self) -> Array:
        """The pixel of the cube's corner at 0."""
        return np.asarray((self.x, self.y, 0) - self.matrix @ _MIDDLE)

    def pixels(self, points: Array) -> Array:
        """Rows of (x, y, depth)."""
        return np.asarray(points @ self.matrix.T + self.origin)

    def point(self, pixel: Array) -> Array:
        """The inverse of `pixels`, for one."""
        return np.asarray(np.linalg.solve(self.matrix, pixel - self.origin))
