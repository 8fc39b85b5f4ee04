"""TeX mathematics as outlines."""

import re
import threading
from dataclasses import dataclass
from functools import lru_cache
from xml.etree import ElementTree

INK = "#010203"
"""Stands for the text's colour."""
_SIZE, _LONGEST, _LARGEST = 19, 600, 4_000
# A macro can grow without end, and the others refer to something outside the formula.
_NOT_TYPESET = re.compile(r"\\(\w*command|\w*environment|def|let|Declare\w*|href|url)(?![a-zA-Z])")
_SHAPES = {"svg", "g", "path", "rect", "line", "ellipse", "circle"}
_one_at_a_time = threading.Lock()  # ziamath reads its font through one shared cursor.


@dataclass(frozen=True)
class Formula:
    svg: str
    left: float
    top: float
    """From the baseline, so it is negative."""
    width: float
    height: float


@lru_cache(maxsize=2_000)
def typeset(tex: str, display: bool) -> Formula | None:
    """To stand beside text of 16 pixels. None if it is not sound mathematics."""
    if len(tex) > _LONGEST or _NOT_TYPESET.search(tex):
        return None
    with _one_at_a_time:
        import ziamath

        ziamath.config.svg2 = False  # Qt draws no <symbol>.
        try:
            math = ziamath.Latex(tex, size=_SIZE, color=INK, inline=not display)
            root = math.svgxml()
        except Exception:  # Bad input raises assorted kinds.
            return None
    svg = ElementTree.tostring(root, encoding="unicode")
    left, top, width, height = map(float, root.attrib["viewBox"].split())
    unknown = any(re.search(r"\\[a-zA-Z]", text) for text in math.mathml.itertext())
    drawn_only = {part.tag for part in root.iter()} <= _SHAPES and "url(" not in svg
    if unknown or not drawn_only or not (0 < width < _LARGEST and 0 < height < _LARGEST):
        return None
    return Formula(svg, left, top, width, height)
