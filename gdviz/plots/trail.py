"""Draws a trace by adding only its new segments, so that a frame costs the same at any step."""

import time
from collections.abc import Iterator

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from gdviz.core.arrays import Array
from gdviz.plots.strokes import Layer, Mapping, clipped, draw_dots, draw_segments
from gdviz.plots.theme import Theme
from gdviz.progress import checkpoint
from gdviz.scene.drawing import Trace

_POINTS_AT_ONCE = 20_000
_SEGMENTS_AT_ONCE = 500
# Each of the first steps gets a dot, if it is long enough to show one.
_DOTTED_STEPS, _DOTTED_PIXELS = 300, 7.0


class Trail:
    def __init__(self, *, is_graph: bool) -> None:
        self._is_graph = is_graph
        """Whether x only increases."""
        self._layer = Layer()
        self._generation = 0
        self._taken = 0
        self._last: Array = np.empty((0, 2))
        self._queued: Array = np.empty((0, 4))

    def paint(
        self, painter: QPainter, mapping: Mapping, trace: Trace, theme: Theme, seconds: float
    ) -> bool:
        """Draw for about this long. Return False if some of the trace is left for later."""
        deadline = time.monotonic() + seconds
        if trace.count < self._taken:
            self._generation += 1

        def draw(inner: QPainter, blank: bool) -> None:
            if blank:
                self._taken, self._last, self._queued = 0, self._last[:0], self._queued[:0]
            self._extend(inner, mapping, trace, theme, deadline)

        key = (trace.key, trace.stroke, theme, self._generation)
        self._layer.paint(painter, mapping, key, draw, grows=self._behind(trace))
        return not self._behind(trace)

    def _extend(
        self, painter: QPainter, mapping: Mapping, trace: Trace, theme: Theme, deadline: float
    ) -> None:
        line = theme.pen(trace.stroke)
        while self._behind(trace):
            if not len(self._queued):
                if self._taken < _DOTTED_STEPS and not self._is_graph:
                    draw_step_dots(painter, mapping, trace, theme, self._taken)
                self._queued = self._next_segments(mapping, trace)
            draw_segments(painter, self._queued[:_SEGMENTS_AT_ONCE], line)
            self._queued = self._queued[_SEGMENTS_AT_ONCE:]
            if time.monotonic() > deadline:
                return

    def _behind(self, trace: Trace) -> bool:
        return self._taken != trace.count or bool(len(self._queued))

    def segments(self, mapping: Mapping, trace: Trace) -> Iterator[Array]:
        """What is left to draw, in parts."""
        while self._taken != trace.count:
            checkpoint(self._taken / trace.count)
            yield self._next_segments(mapping, trace)

    def _next_segments(self, mapping: Mapping, trace: Trace) -> Array:
        first, self._taken = self._taken, min(self._taken + _POINTS_AT_ONCE, trace.count)
        pixels = np.vstack([self._last, mapping.pixels(trace.points(slice(first, self._taken)))])
        pixels = _moved(_column_extremes(pixels) if self._is_graph else pixels)
        self._last = pixels[-1:]
        return clipped(pixels[:-1], pixels[1:], mapping.area)


def draw_step_dots(
    painter: QPainter, mapping: Mapping, trace: Trace, theme: Theme, first: int = 0
) -> None:
    if trace.stroke.weight == 2:
        steps = slice(max(first - 1, 0), min(_DOTTED_STEPS + 1, trace.count))
        early = mapping.pixels(trace.points(steps))
        long = np.hypot(*np.diff(early, axis=0).T) > _DOTTED_PIXELS
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour(trace.stroke))
        draw_dots(painter, early[1:][long], mapping.area, 2.75)


def _moved(pixels: Array) -> Array:
    """Only the points that are about a pixel from the one before."""
    cells = np.floor(pixels)
    differs = cells[1:] != cells[:-1]
    return pixels.compress(np.append(True, differs[:, 0] | differs[:, 1]), axis=0)


def _column_extremes(pixels: Array) -> Array:
    """A dense graph looks the same with only the lowest and highest point of each pixel column."""
    columns = np.floor(pixels[:, 0])
    starts = np.flatnonzero(np.append(True, columns[1:] != columns[:-1]))
    if len(pixels) < 3 * len(starts):
        return pixels
    y = pixels[:, 1]
    low, high = np.minimum.reduceat(y, starts), np.maximum.reduceat(y, starts)
    rising = y[starts] <= y[np.append(starts[1:], len(y)) - 1]
    heights = np.where(rising[:, None], np.column_stack([low, high]), np.column_stack([high, low]))
    reduced = np.column_stack([np.repeat(pixels[starts, 0], 2), heights.ravel()])
    return np.vstack([pixels[:1], reduced, pixels[-1:]])
