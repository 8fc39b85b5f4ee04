"""What gdviz says. A message is known by its English template and worded when it is shown."""

import math
import re
from collections.abc import Callable, Iterable
from string import Formatter
from typing import Any

LANGUAGES = {"en": "English", "it": "Italiano"}

_translate: Callable[[str], str] = str
_thousands = ","
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def use_translation(translate: Callable[[str], str], thousands: str = ",") -> None:
    global _translate, _thousands
    _translate, _thousands = translate, thousands


def grouped(value: float, decimals: int = 0) -> str:
    """With the language's mark between thousands."""
    return f"{value:,.{decimals}f}".replace(",", _thousands)


class _Wording(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        return grouped(value) if format_spec == "," else format(value, format_spec)


class Message:
    """A template and its values, for text that is made before the language is known."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return _Wording().vformat(_translate(self.template), (), self.values)


class Refusal(ValueError):
    """Input that gdviz cannot use. Its text names the cause, in one or two plain sentences."""

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(Message(template, **values))


def tr(template: str, /, **values: object) -> str:
    return str(Message(template, **values))


def number(value: float, digits: int = 4) -> str:
    """A number for people: 0.25, 1234, 89598, 2.1e-07."""
    if not math.isfinite(value):
        return "—"
    if 10 ** (digits - 1) <= abs(value) < 1e7:
        return f"{value:.0f}"
    return f"{value + 0.0:.{digits}g}"


def rounded_down(value: float) -> str:
    """A limit to three digits, so that what lies below the text lies below the limit."""
    mantissa, exponent = f"{value:.12e}".split("e")
    return number(float(f"{mantissa[:4]}e{exponent}"))


def subscripted(symbol: str) -> str:
    return symbol.translate(_SUBSCRIPTS)


def shortened(name: str, most: int = 40) -> str:
    name = " ".join(name.split())
    return name if len(name) <= most else name[: most - 1] + "…"


def listed(names: Iterable[str], most: int = 12) -> str:
    shown = [column_title(name) for name in names]
    return ", ".join(shown[:most]) + (", …" if len(shown) > most else "")


def column_title(name: str, most: int = 40) -> str:
    """A nameless column is `column 3` in every language, and is translated only to be shown."""
    made_up = re.fullmatch(r"column (\d+)", name)
    return tr("column {number}", number=made_up[1]) if made_up else shortened(name, most)


def require_choice(value: str, choices: Iterable[str]) -> None:
    if not isinstance(value, str) or value not in choices:
        raise Refusal("“{value}” is not one of: {known}.", value=value, known=", ".join(choices))


def percentage(share: float) -> str:
    """Only all is 100%."""
    return f"{min(share, 0.999) if share < 1 else share:.1%}"


def in_full(value: float) -> str:
    """A round number with all its digits, in the style of `number`."""
    digits = len(f"{value:.11e}".split("e")[0].strip("-0").replace(".", ""))
    return number(value, max(digits, 4))
