"""Dashes for a line that is drawn as separate segments, on each of which Qt's would restart."""

from itertools import accumulate

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QPen

from gdviz.core.arrays import Array

# A line so long is a blot, dashed or not.
_MOST_DASHES = 30_000


class Dashes:
    def __init__(self, dashed: QPen) -> None:
        width = dashed.widthF()
        self._pattern = [width * end for end in accumulate(dashed.dashPattern(), initial=0.0)]
        self._travelled = 0.0
        self.pen = QPen(dashed)
        """A solid pen, to draw what `cut` leaves."""
        self.pen.setStyle(Qt.PenStyle.SolidLine)

    def cut(self, segments: Array) -> Array:
        """The inked parts of the line's next segments."""
        period = self._pattern[-1]
        if not period or not len(segments):
            return segments
        along = segments[:, 2:] - segments[:, :2]
        lengths = np.hypot(*along.T)
        joints = self._travelled + np.append(0, np.cumsum(lengths))
        self._travelled = joints[-1] % period
        if joints[-1] > _MOST_DASHES * period:
            return segments
        switches = (np.arange(0, joints[-1], period)[:, None] + self._pattern[:-1]).ravel()
        cuts = np.union1d(joints, switches[(switches > joints[0]) & (switches < joints[-1])])
        middles = (cuts[1:] + cuts[:-1]) / 2
        inked = np.searchsorted(self._pattern, middles % period, side="right") % 2 == 1
        own = np.clip(np.searchsorted(joints, middles[inked]) - 1, 0, len(segments) - 1)
        heading = along[own] / np.maximum(lengths[own, None], 1e-12)
        ends = (at[inked] - joints[own] for at in (cuts[:-1], cuts[1:]))
        return np.hstack([segments[own, :2] + heading * end[:, None] for end in ends])
