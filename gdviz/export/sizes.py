"""The size of a figure, in pixels or on paper."""

import re
from dataclasses import dataclass

from gdviz.text import Refusal

SMALLEST_SIDE, LARGEST_SIDE = 200, 8_000
_SMALLEST_CM, _LARGEST_CM = 2, 200
_NUMBER = r"\s*([0-9]{1,9}(?:[.,][0-9]+)?)\s*"


@dataclass(frozen=True)
class Centimetres:
    width: float
    height: float


Size = tuple[int, int] | Centimetres


def read_size(text: str) -> Size:
    match = re.fullmatch(f"{_NUMBER}(cm|px)?\\s*[x×]{_NUMBER}(cm|px)?\\s*", text.lower())
    if match and match[2] in (None, match[4]):
        width, height = (float(side.replace(",", ".")) for side in (match[1], match[3]))
        if match[4] == "cm":
            return Centimetres(width, height)
        if width.is_integer() and height.is_integer():
            return int(width), int(height)
    raise Refusal("Write a size as 1920x1080 for pixels, or as 12x7cm.")


def size_text(size: Size) -> str:
    if isinstance(size, Centimetres):
        return f"{size.width:g} × {size.height:g} cm"
    return f"{size[0]} × {size[1]}"


def require_size(size: Size) -> None:
    if isinstance(size, Centimetres):
        if not all(_SMALLEST_CM <= side <= _LARGEST_CM for side in (size.width, size.height)):
            raise Refusal(
                "Each side of a picture must be from {least} to {most} cm.",
                least=_SMALLEST_CM,
                most=_LARGEST_CM,
            )
    elif not all(SMALLEST_SIDE <= side <= LARGEST_SIDE for side in size):
        raise Refusal(
            "Each side of a picture must be from {least} to {most:,} pixels.",
            least=SMALLEST_SIDE,
            most=LARGEST_SIDE,
        )
