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


def bytecode(results: Sequence[Node], guard: Node | None = None) -> Array:
    """Where the guard has no value, neither has any result."""
    from gdviz.core.kernels.interpreter import OPERATIONS

    lines: list[tuple[int, float, float]] = []

    def emit(operation: str, a: float, b: float = 0) -> int:
        lines.append((OPERATIONS.index(operation), a, b))
        return len(lines) - 1

    @cache  # A shared branch is worked out once.
    def register(node: Node) -> int:
        operands = map(register, node.arguments)
        return emit(node.kind, *operands) if node.arguments else emit(node.kind, node.value)

    if guard is not None:
        emit("guard", register(guard))
    for place, result in enumerate(results):
        emit("result", register(result), place)
    return floats(lines)


def evaluate(code: Array, weights: Array, inputs: Array, results: int = 1) -> Array:
    """Each result, at each row of the inputs."""
    from gdviz.core.kernels.interpreter import execute

    values = np.empty((results, len(inputs)))
    for part in blocks(len(inputs), 4_096):
        execute(
            code, floats(weights), floats(inputs[part]), block := np.empty_like(values[:, part])
        )
        values[:, part] = block
    return values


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
