"""How the loops are compiled.

Explicit signatures let numba cache a loop that takes functions as arguments. Its cache misses
edits to a callee in another file, so a loop calls only its own file's helpers and its arguments.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, cast

import numba
from numba import types

Function = TypeVar("Function", bound=Callable[..., Any])

REAL, WHOLE, FLAG, NOTHING = types.float64, types.int64, types.boolean, types.void
VECTOR, MATRIX, CUBE, INDICES = REAL[::1], REAL[:, ::1], REAL[:, :, ::1], WHOLE[::1]
POINTWISE = types.FunctionType(REAL(REAL, REAL, REAL))
RULE = types.FunctionType(types.UniTuple(REAL, 3)(*[REAL] * 7))
FIELD = types.FunctionType(NOTHING(MATRIX, VECTOR, VECTOR))


def kernel(signature: Any = None) -> Callable[[Function], Function]:
    """Compile a loop now, or without a signature a helper when a loop calls it."""
    compiler = numba.njit(signature, cache=True, nogil=True, error_model="numpy")
    return cast(Callable[[Function], Function], compiler)


@cache
def pointer(function: Function, kind: Any = POINTWISE) -> Function:
    """Compile a registry's plain function so that a loop can take it as an argument."""
    return cast(Function, numba.cfunc(kind.signature, cache=True, error_model="numpy")(function))
