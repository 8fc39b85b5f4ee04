"""Finding things in pictures."""

import numpy as np
from PySide6.QtGui import QImage

STAR, SGD, MINIBATCH, GD = "#ffc20a", "#d55e00", "#009e73", "#1b1b3a"


def rgb(image):
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4)[..., :3]


def where(image, colour, within=12):
    """Rows of (x, y) for the pixels of about this colour."""
    wanted = np.frombuffer(bytes.fromhex(colour[1:]), np.uint8).astype(int)
    return np.argwhere(np.abs(rgb(image) - wanted).max(axis=2) <= within)[:, ::-1] + 0.5
