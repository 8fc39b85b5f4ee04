"""Frames to an animated GIF."""

import io

import numpy as np
from PIL import Image
from PySide6.QtGui import QImage

from gdviz.core.arrays import spread_out
from gdviz.progress import blocks, checkpoint
from gdviz.text import Refusal

MOST_FRAMES, MOST_PIXELS = 100, 1920 * 1200
MOST_BYTES = 5_000_000
_HOLD_MS = 2_000
# The one index that the palette leaves free.
_CLEAR = 255


def frame_positions(length: int, size: tuple[int, int]) -> list[int]:
    """The positions to film. Each frame stays in memory, at a byte a pixel, until it is written."""
    if size[0] * size[1] > MOST_PIXELS:
        raise Refusal("An animation may be at most as large as 1920 × 1200 pixels.")
    return [int(position) for position in spread_out(0, length, MOST_FRAMES)]


class Film:
    """A GIF's frames. One palette and no dithering keep it small, and free of flicker."""

    def __init__(self, last: QImage) -> None:
        picture = as_pillow(last)
        self._palette = picture.quantize(255, Image.Quantize.FASTOCTREE)
        # Averaging leaves the paper slightly grey, which would show as a box on a slide.
        colours, paper = (
            np.reshape(self._palette.getpalette() or [], (-1, 3)),
            np.array(picture)[0, 0],
        )
        colours[np.abs(colours - paper).max(axis=1) <= 4] = paper
        self._palette.putpalette(colours.ravel().tolist())
        self._frames: list[Image.Image] = []

    def add(self, frame: QImage, share_done: float) -> None:
        checkpoint(share_done)
        image = as_pillow(frame)
        indexed = image.quantize(palette=self._palette, dither=Image.Dither.NONE)
        indexed.putpalette([*(self._palette.getpalette() or []), *bytes(768)][:768])
        self._frames.append(indexed)

    def encode(self, seconds: float) -> tuple[bytes, int]:
        """The GIF and its number of frames. Frames are dropped if the file would be too large."""
        count = len(self._frames)
        while True:
            kept = [self._frames[i] for i in spread_out(0, len(self._frames) - 1, count)]
            encoded = _encoded(kept, seconds)
            if len(encoded) < MOST_BYTES or count <= 2:
                return encoded, len(kept)
            count = max(int(0.9 * count * MOST_BYTES / len(encoded)), 2)


def _encoded(frames: list[Image.Image], seconds: float) -> bytes:
    (first, *rest), encoded = frames, io.BytesIO()
    delay = min(max(round(100 * seconds / len(frames)), 2), 100) * 10
    first.save(
        encoded,
        "GIF",
        save_all=True,
        append_images=(
            _changes(*frames[i.start : i.stop + 1]) for i in blocks(len(rest), 1, report=True)
        ),
        duration=[delay] * len(rest) + [_HOLD_MS],
        loop=0,
        optimize=False,
        transparency=_CLEAR,
        disposal=1,
    )
    return encoded.getvalue()


def _changes(before: Image.Image, after: Image.Image) -> Image.Image:
    """The next frame, transparent where nothing has changed, which compresses to almost nothing."""
    now = np.asarray(after)
    changes = after.copy()
    changes.frombytes(np.where(now == np.asarray(before), np.uint8(_CLEAR), now).tobytes())
    return changes


def as_pillow(image: QImage) -> Image.Image:
    rgb = image.convertToFormat(QImage.Format.Format_RGB888)
    size = rgb.width(), rgb.height()
    return Image.frombytes("RGB", size, bytes(rgb.constBits()), "raw", "RGB", rgb.bytesPerLine())
