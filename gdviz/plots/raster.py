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
            band, light_a = max(int(np.searchsorted(levels, a[3])) - 1, 0), a[lit]
            for row in range(max(math.ceil(a[1] - 0.5), 0), min(math.ceil(c[1] - 0.5), rows)):
                y = row + 0.5
                one = _crossing(a, c, y)
                two = _crossing(a, b, y) if y < b[1] else _crossing(b, c, y)
                first, stop = math.ceil(min(one, two) - 0.5), math.ceil(max(one, two) - 0.5)
                for column in range(max(first, 0), min(stop, columns)):
                    dx, dy = column + 0.5 - a[0], y - a[1]
                    depth = a[2] + depth_x * dx + depth_y * dy
                    height = a[3] + height_x * dx + height_y * dy
                    if depth >= depths[row, column] or not -1e-6 <= height <= 1 + 1e-6:
                        continue
                    while height < levels[band]:
                        band -= 1
                    while height > levels[band + 1]:
                        band += 1
                    near = band + (levels[band + 1] - height < height - levels[band])
                    away = abs(height - levels[near]) * per_height
                    ink = lines[near, 3] * min(max(line_width / 2 + 0.5 - away, 0.0), 1.0)
                    light, colour = light_a + light_x * dx + light_y * dy, 255
                    for k in range(3):
                        value = (bands[band, k] + ink * (lines[near, k] - bands[band, k])) * light
                        colour = colour << 8 | min(int(value), 255)
                    pixels[row, column] = colour & ~UNDERSIDE | beneath
                    depths[row, column] = depth
