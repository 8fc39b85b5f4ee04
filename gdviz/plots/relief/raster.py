"""The 3D view's triangles, through a depth buffer. Bands and level lines are found per pixel."""

import math

import numpy as np
from numba import types
from numpy.typing import NDArray

from gdviz.core.arrays import Array
from gdviz.core.kernels.jit import CUBE, MATRIX, NOTHING, REAL, VECTOR, kernel

Pixels = NDArray[np.uint32]
Depths = NDArray[np.float32]
PIXELS, DEPTHS = types.uint32[:, ::1], types.float32[:, ::1]

# A pixel's lowest bit, which no eye sees, tells that it shows the underside.
UNDERSIDE = 1
_OPAQUE = 0xFF000000


@kernel()
def _vertex(mesh: Array, j: int, i: int) -> tuple[float, ...]:
    return mesh[j, i, 0], mesh[j, i, 1], mesh[j, i, 2], mesh[j, i, 3], mesh[j, i, 4], mesh[j, i, 5]


@kernel()
def _gradient(
    a: tuple[float, ...], b: tuple[float, ...], c: tuple[float, ...], k: int, area: float
) -> tuple[float, float]:
    to_b, to_c = (b[k] - a[k]) / area, (c[k] - a[k]) / area
    return to_b * (c[1] - a[1]) - to_c * (b[1] - a[1]), to_c * (b[0] - a[0]) - to_b * (c[0] - a[0])


@kernel()
def _crossing(upper: tuple[float, ...], lower: tuple[float, ...], y: float) -> float:
    return upper[0] + (lower[0] - upper[0]) * (y - upper[1]) / (lower[1] - upper[1])


@kernel()
def _row(colours: Array, i: int) -> tuple[float, float, float]:
    return colours[i, 0], colours[i, 1], colours[i, 2]


@kernel()
def _byte(value: float) -> int:
    return min(int(value), 255)


@kernel(NOTHING(CUBE, VECTOR, MATRIX, MATRIX, REAL, PIXELS, DEPTHS))
def fill(
    mesh: Array,
    levels: Array,
    bands: Array,
    lines: Array,
    line_width: float,
    pixels: Pixels,
    depths: Depths,
) -> None:
    """A vertex is (x, y, depth, height, light on top, light beneath).

    Band i lies between levels i and i + 1, which begin and end with infinities.
    `lines` has the red, green, blue and opacity of each level.
    """
    rows, columns = pixels.shape
    reach = line_width / 2 + 0.5
    band, low, high, colour = 0, levels[0], levels[1], _row(bands, 0)
    for j in range(mesh.shape[0] - 1):
        for cell in range(2 * (mesh.shape[1] - 1)):
            i, other = cell // 2, cell % 2
            a = _vertex(mesh, j, i)
            b, c = _vertex(mesh, j + other, i + 1), _vertex(mesh, j + 1, i + 1 - other)
            area = (b[0] - a[0]) * (c[1] - a[1]) - (c[0] - a[0]) * (b[1] - a[1])
            if not abs(area) > 1e-9:  # Edge on, or in a hole.
                continue
            beneath = area > 0
            lit = 5 if beneath else 4
            depth_x, depth_y = _gradient(a, b, c, 2, area)
            height_x, height_y = _gradient(a, b, c, 3, area)
            light_x, light_y = _gradient(a, b, c, lit, area)
            per_height = 1 / (math.sqrt(height_x * height_x + height_y * height_y) + 1e-12)
            if b[1] < a[1]:
                a, b = b, a
            if c[1] < b[1]:
                b, c = c, b
            if b[1] < a[1]:
                a, b = b, a
            light_a = a[lit]
            for row in range(max(math.ceil(a[1] - 0.5), 0), min(math.ceil(c[1] - 0.5), rows)):
                y = row + 0.5
                one = _crossing(a, c, y)
                two = _crossing(a, b, y) if y < b[1] else _crossing(b, c, y)
                first, stop = math.ceil(min(one, two) - 0.5), math.ceil(max(one, two) - 0.5)
                dx, dy = max(first, 0) - 0.5 - a[0], y - a[1]
                depth = a[2] + depth_x * dx + depth_y * dy
                height = a[3] + height_x * dx + height_y * dy
                light = light_a + light_x * dx + light_y * dy
                for column in range(max(first, 0), min(stop, columns)):
                    depth, height, light = depth + depth_x, height + height_x, light + light_x
                    at = np.uint64(row), np.uint64(column)  # Unsigned, they need no check.
                    if depth >= depths[at] or not -1e-6 <= height <= 1 + 1e-6:
                        continue
                    while not low <= height <= high:
                        band += 1 if height > high else -1
                        low, high, colour = levels[band], levels[band + 1], _row(bands, band)
                    red, green, blue = colour
                    away = min(height - low, high - height) * per_height
                    if away < reach:
                        near = band + (high - height < height - low)
                        ink = lines[near, 3] * min(reach - away, 1.0)
                        red += ink * (lines[near, 0] - red)
                        green += ink * (lines[near, 1] - green)
                        blue += ink * (lines[near, 2] - blue)
                    rgb = _byte(red * light) << 16 | _byte(green * light) << 8 | _byte(blue * light)
                    pixels[at], depths[at] = _OPAQUE | rgb & ~UNDERSIDE | beneath, depth
