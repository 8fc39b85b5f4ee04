"""A Python caller may pass anything. These refuse it by name, before numpy trips on it."""

import sys
from numbers import Real
from typing import Any

import numpy as np

from gdviz.core.arrays import Array, floats
from gdviz.text import Refusal, shortened


def require(holds: bool, name: str, wanted: str, value: object) -> None:
    if not holds:
        raise _refusal(name, wanted, value)


def require_number(value: object, name: str) -> None:
    too_long = isinstance(value, int) and abs(value) > sys.float_info.max
    require(isinstance(value, Real) and not too_long, name, "a number", value)


def as_numbers(values: object, name: str) -> Array:
    """A masked value becomes NaN."""
    try:
        given: Array = np.ma.asarray(values) if np.ma.isMaskedArray(values) else np.asarray(values)
        if given.dtype.kind not in "cmMV":  # numpy would cast complex numbers and dates too.
            return floats(np.ma.filled(given.astype(np.float64, copy=False), np.nan))
    except (TypeError, ValueError, OverflowError, RuntimeError):
        pass
    raise _refusal(name, "numbers", values)


def as_pairs(constants: Any) -> tuple[tuple[str, float], ...]:
    try:
        return tuple(sorted((name, float(value)) for name, value in dict(constants or ()).items()))
    except (TypeError, ValueError, OverflowError):
        raise _refusal("constants", 'numbers by name, such as {"beta1": 0.8}', constants) from None


def _refusal(name: str, wanted: str, value: object) -> Refusal:
    """In English alone: only Python can pass such a value."""
    return Refusal("{why}", why=f"{name} must be {wanted}, not {shortened(repr(value))}.")
