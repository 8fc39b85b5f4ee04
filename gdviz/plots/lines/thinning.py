"""Of a path that crosses itself a million times, the segments that add ink to the page."""

from collections.abc import Iterable

import numpy as np
from PySide6.QtCore import QRectF

from gdviz.core.arrays import Array, floats
from gdviz.core.kernels.jit import MATRIX, WHOLE, kernel
from gdviz.progress import blocks

# In the figure's pixels: 300 dots to the inch of a PDF.
_FINEST_CELL = 0.32
_BORDER = 8


def thinned(parts: Iterable[Array], area: QRectF, width: float, most: int) -> Array:
    """Thin a line to `most` segments. The grain coarsens only if those cannot look the same."""
    cell, corner = _FINEST_CELL, np.tile([area.left(), area.top()], 2) - _BORDER
    while True:
        size = np.array([area.height(), area.width()]) + 2 * _BORDER
        inked, kept = np.zeros(np.ceil(size / cell).astype(int)), [np.empty((0, 4))]
        for segments in parts:
            for block in blocks(len(segments), 2_000):
                cells = floats((segments[block] - corner) / cell)
                count = _keep_new_ink(cells, inked, int(width / 2 / cell))
                kept.append(cells[:count] * cell + corner)
        parts, cell = kept, 1.5 * cell
        if sum(map(len, kept)) <= most:
            return np.vstack(kept)


@kernel(WHOLE(MATRIX, MATRIX, WHOLE))
def _keep_new_ink(segments: Array, inked: Array, radius: int) -> int:
    """Move the segments whose middle line meets a blank cell to the front, and count them."""
    count, (height, width) = 0, inked.shape
    for i in range(len(segments)):
        x1, y1, x2, y2 = segments[i]
        samples, is_new = int(max(abs(x2 - x1), abs(y2 - y1))) + 1, False
        for inking in (False, True):
            for s in range(samples + 1):
                x, y = int(x1 + (x2 - x1) * s / samples), int(y1 + (y2 - y1) * s / samples)
                if not (radius <= x < width - radius and radius <= y < height - radius):
                    continue
                if inking:
                    inked[y, x - radius : x + radius + 1] = 1
                    inked[y - radius : y + radius + 1, x] = 1
                elif not inked[y, x]:
                    is_new = True
                    break
            if not is_new:
                break
        if is_new:
            segments[count], count = segments[i], count + 1
    return count
