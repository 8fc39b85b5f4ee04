"""Which points and which parts of a path the surface hides, by its depth buffer."""

import math

from numba import types

from gdviz.core.arrays import Array
from gdviz.core.kernels.jit import MATRIX, REAL, WHOLE, kernel
from gdviz.plots.relief.raster import DEPTHS, PIXELS, UNDERSIDE, Depths, Pixels

_PIECE_PIXELS = 3.0
# A path is cut off a little above the cube, and as far beneath it.
_CEILING = 1.05


@kernel(types.boolean(REAL, REAL, REAL, REAL, PIXELS, DEPTHS))
def is_seen(x: float, y: float, depth: float, slack: float, pixels: Pixels, depths: Depths) -> bool:
    """What lies on the surface shows from above, but not through it from beneath."""
    if not (1 <= x < pixels.shape[1] - 1 and 1 <= y < pixels.shape[0] - 1):
        return True
    for row in range(int(y) - 1, int(y) + 2):
        for column in range(int(x) - 1, int(x) + 2):
            beneath = pixels[row, column] & UNDERSIDE
            if depth < depths[row, column] + (-slack if beneath else slack):
                return True
    return False


@kernel()
def _ground(heights: Array, x: float, y: float) -> float:
    if not (abs(x - 0.5) <= 0.5 + 1e-9 and abs(y - 0.5) <= 0.5 + 1e-9):
        return math.nan
    x, y = x * (heights.shape[1] - 1), y * (heights.shape[0] - 1)
    i, j = min(int(x), heights.shape[1] - 2), min(int(y), heights.shape[0] - 2)
    below = heights[j, i] + (heights[j, i + 1] - heights[j, i]) * (x - i)
    above = heights[j + 1, i] + (heights[j + 1, i + 1] - heights[j + 1, i]) * (x - i)
    return float(below + (above - below) * (y - j))


@kernel()
def _inside(start: float, along: float) -> tuple[float, float]:
    """The shares of the way at which a coordinate enters and leaves [0, 1]."""
    if along == 0:
        return (0.0, 1.0) if 0 <= start <= 1 else (1.0, 0.0)
    one, two = -start / along, (1 - start) / along
    return max(min(one, two), 0.0), min(max(one, two), 1.0)


@kernel(types.UniTuple(WHOLE, 2)(MATRIX, MATRIX, MATRIX, REAL, REAL, PIXELS, DEPTHS, MATRIX))
def follow(
    path: Array,
    heights: Array,
    view: Array,
    ratio: float,
    slack: float,
    pixels: Pixels,
    depths: Depths,
    pieces: Array,
) -> tuple[int, int]:
    """Cut a path in the cube into `pieces` of (x1, y1, x2, y2, seen), while there is room.

    Return how many steps were taken, and how many pieces made. A step flies straight over a
    valley and climbs over a hill. Where a height is NaN, it keeps to the ground.
    """
    count, at = 0, 0
    piece = _PIECE_PIXELS * ratio
    for step in range(1, len(path)):
        x0, y0, h0 = path[at, 0], path[at, 1], path[at, 2]
        x1, y1, h1 = path[step, 0], path[step, 1], path[step, 2]
        if not abs(x0) + abs(y0) < 1e9:  # From so far, a float cannot say where it comes in.
            at = step
            continue
        dx, dy = x1 - x0, y1 - y0
        (enter_x, leave_x), (enter_y, leave_y) = _inside(x0, dx), _inside(y0, dy)
        enter, leave = max(enter_x, enter_y), min(leave_x, leave_y)
        flies = not math.isnan(h0 + h1)
        if flies and max(h0, h1) > _CEILING:
            meets = (_CEILING - h0) / (h1 - h0)
            enter, leave = (enter, min(leave, meets)) if h1 >= h0 else (max(enter, meets), leave)
        if not (enter < leave and abs(dx) + abs(dy) < math.inf):
            at = step
            continue
        lift0, lift1 = h0 - _ground(heights, x0, y0), h1 - _ground(heights, x1, y1)
        lift0, lift1 = (0.0 if math.isnan(lift0) else lift0), (0.0 if math.isnan(lift1) else lift1)
        across = (leave - enter) * (abs(dx) + abs(dy))
        rise = min(abs(h1 - h0) * (leave - enter), 1.0) if flies else across
        length = (abs(view[0, 0]) + abs(view[0, 1])) * across + abs(view[1, 2]) * rise
        if length < 1 and step < len(path) - 1:  # It waits until the path has moved a pixel.
            continue
        parts = min(int(length / piece) + 1, len(pieces) // 4)
        if count + parts > len(pieces):
            return at, count
        last_x, last_y, straight = math.nan, math.nan, 0
        for part in range(parts + 1):
            share = enter + (leave - enter) * part / parts
            x, y, chord = x0 + share * dx, y0 + share * dy, h0 + share * (h1 - h0)
            h = _ground(heights, x, y) + lift0 + share * (lift1 - lift0)
            if flies and not h > chord + 1e-9:
                h, straight = chord, straight + 1
            else:
                straight = 0
            if not 1 - _CEILING <= h <= _CEILING + 1e-6:
                last_x = math.nan
                continue
            px = view[0, 0] * x + view[0, 1] * y + view[0, 2] * h + view[0, 3]
            py = view[1, 0] * x + view[1, 1] * y + view[1, 2] * h + view[1, 3]
            depth = view[2, 0] * x + view[2, 1] * y + view[2, 2] * h + view[2, 3]
            if not math.isnan(last_x):
                seen = is_seen(px, py, depth, slack, pixels, depths)
                if not (straight > 2 and pieces[count - 1, 4] == seen):
                    pieces[count, 0], pieces[count, 1], pieces[count, 4] = last_x, last_y, seen
                    count += 1
                pieces[count - 1, 2], pieces[count - 1, 3] = px, py
            last_x, last_y = px, py
        at = step
    return len(path) - 1, count
