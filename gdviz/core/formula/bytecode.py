"""Trees to the bytecode that the compiled interpreter runs."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from gdviz.core.arrays import Array, floats
from gdviz.core.formula.syntax import MAX_POWER, Node, refuse_at
from gdviz.progress import blocks
from gdviz.text import Message

_ROWS_AT_ONCE = 32_768


def bytecode(results: Sequence[Node], guard: Node | None = None) -> Array:
    """Its last lines name the results' registers. Where the guard has no value, neither has any.

    A line is (operation, a, b, whether it depends on a column).
    """
    from gdviz.core.kernels.interpreter import OPERATIONS

    lines: list[tuple[int, float, float, bool]] = []

    @cache  # What is written twice is worked out once.
    def emit(operation: str, a: float, b: float = 0, *, varies: bool) -> int:
        lines.append((OPERATIONS.index(operation), a, b, varies))
        return len(lines) - 1

    @cache
    def register(node: Node) -> int:
        if not node.arguments:
            return emit(node.kind, node.value, varies=node.kind == "column")
        operands = [register(argument) for argument in node.arguments]
        return emit(node.kind, *operands, varies=any(lines[one][3] for one in operands))

    guarding = -1 if guard is None else register(guard)
    named = [(OPERATIONS.index("result"), register(one), guarding, False) for one in results]
    return floats(lines + named)


def evaluate(code: Array, weights: Array, inputs: Array, results: int = 1) -> Array:
    """Each result, at each row of the inputs."""
    from gdviz.core.kernels.interpreter import BLOCK, execute

    def values(rows: Array) -> Array:
        registers = np.empty((len(code), min(BLOCK, len(rows))))
        found = np.empty((results, len(rows)))
        execute(code, floats(weights), floats(rows), np.arange(len(rows)), registers, found)
        return found

    if len(inputs) <= _ROWS_AT_ONCE:
        return values(inputs)
    return np.hstack([values(inputs[part]) for part in blocks(len(inputs), _ROWS_AT_ONCE)])


def folded(node: Node) -> Node:
    """With each constant part worked out, and absurd ones refused."""
    node = replace(node, arguments=tuple(map(folded, node.arguments)))
    if node.kind not in ("weight", "column") and all(
        argument.kind == "number" for argument in node.arguments
    ):
        value = float(evaluate(bytecode([node]), np.zeros(0), np.zeros((1, 0)))[0, 0])
        if not math.isfinite(value):
            refuse_at(node.position, Message("this number is too large, or undefined."))
        return Node("number", value=value)
    last = node.arguments[-1] if node.arguments else node
    if node.kind == "^" and last.kind == "number" and abs(last.value) > MAX_POWER:
        refuse_at(node.position, Message("a power may be at most {most}.", most=MAX_POWER))
    if node.kind == "/" and last.kind == "number" and last.value == 0:
        refuse_at(node.position, Message("this divides by zero."))
    return node
