"""Text to a tree. Only what is listed here can be written, and none of it is run as Python."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NoReturn

from gdviz.text import Message, Refusal, shortened

MAX_LENGTH, MAX_DEPTH, MAX_POWER = 300, 12, 100

PAIRS = ("min", "max")
CONSTANTS = {"pi": math.pi, "π": math.pi, "e": math.e}
FUNCTIONS = (
    *("sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh"),
    *("exp", "log", "log2", "log10", "sqrt", "abs", "sign"),
)
_SPELLINGS = {"**": "^", "−": "-", "×": "*", "·": "*", "÷": "/", "ln": "log", "√": "sqrt"}
_SPELLINGS |= {"arcsin": "asin", "arccos": "acos", "arctan": "atan", "sgn": "sign"}
_RAISED = {"²": 2, "³": 3, "⁴": 4}
_TOKEN = (
    r"(?P<number>(?:[0-9]+(?:\.[0-9]*{comma})?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)"
    r"|(?P<name>[^\W\d²³⁴][^\W²³⁴]*)|(?P<quoted>\[[^\]]+\])|\*\*|\S"
)


@dataclass(frozen=True, eq=False)
class Node:
    """`number`, `weight` and `column` hold a value; operators and functions their arguments."""

    kind: str
    arguments: tuple["Node", ...] = ()
    value: float = 0.0
    position: int = 0
    name: str = ""
    """Of a `name`, or of one that is `quoted` in square brackets, until it is bound."""

    def leaves(self) -> Iterator["Node"]:
        if not self.arguments:
            yield self
        for argument in self.arguments:
            yield from argument.leaves()

    def names(self) -> list["Node"]:
        return [leaf for leaf in self.leaves() if leaf.name]

    def bound(self, meaning: Callable[["Node"], "Node"]) -> "Node":
        """With each name replaced."""
        arguments = tuple(argument.bound(meaning) for argument in self.arguments)
        return meaning(self) if self.name else replace(self, arguments=arguments)


def parse(text: str) -> Node:
    if len(text) > MAX_LENGTH:
        raise Refusal("A formula may have at most {most} characters.", most=MAX_LENGTH)
    return _Parser(text).whole()


def typeset(text: str) -> str:
    """For a title: w1^2 - 3*w2 becomes w₁² − 3·w₂."""
    text = " ".join(text.replace("**", "^").split())
    for raised, power in _RAISED.items():
        text = re.sub(rf"\^{power}(?![\d.,eE]| ?\^)", raised, text)
    return text.replace("w1", "w₁").replace("w2", "w₂").replace("*", "·").replace("-", "−")


def refuse_at(position: int, problem: Message) -> NoReturn:
    raise Refusal("At character {place} of the formula: {problem}", place=position, problem=problem)


def refuse_unknown(name: Node, names: Sequence[str]) -> NoReturn:
    known, text = ", ".join([*names, "pi", "e", *FUNCTIONS, *PAIRS]), shortened(name.name)
    refuse_at(name.position, Message("“{text}” is unknown. Use {known}.", text=text, known=known))


class _Parser:
    """Recursive descent, with the usual precedence: −x^2 is −(x^2), and 2^3^2 is 2^(3^2)."""

    def __init__(self, text: str) -> None:
        # A comma is a decimal mark, unless min or max needs it and no semicolon does that job.
        separates = re.search(r"(?i)\b(min|max)\s*\(", text) and ";" not in text
        self._tokens = re.finditer(_TOKEN.format(comma="" if separates else "|,[0-9]+"), text)
        self._end, self._depth = len(text) + 1, 0
        self._advance()

    def whole(self) -> Node:
        tree = self._sum()
        if self._token:
            self._refuse(Message("“{text}” is not expected here.", text=self._token))
        return tree

    def _advance(self) -> None:
        match = next(self._tokens, None)
        text = (
            match.group().lower() if match and match.lastgroup else match.group() if match else ""
        )
        self._token, self._kind = _SPELLINGS.get(text, text), match.lastgroup if match else None
        self._written = match.group() if match else ""
        self._position = match.start() + 1 if match else self._end

    def _take(self, *wanted: str) -> str | None:
        token = self._token
        if token not in wanted:
            return None
        self._advance()
        return token

    def _refuse(self, problem: Message) -> NoReturn:
        refuse_at(self._position, problem)

    def _sum(self) -> Node:
        tree = self._product()
        while operator := self._take("+", "-"):
            tree = Node(operator, (tree, self._product()), position=self._position)
        return tree

    def _product(self) -> Node:
        tree = self._signed()
        while operator := self._take("*", "/"):
            position = self._position
            tree = Node(operator, (tree, self._signed()), position=position)
        if self._kind or self._token == "(":
            self._refuse(Message("an operator is missing. Write * to multiply."))
        return tree

    def _signed(self) -> Node:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            self._refuse(Message("it is nested more than {most} deep.", most=MAX_DEPTH))
        if sign := self._take("+", "-"):
            tree = self._signed()
            tree = Node("*", (Node("number", value=-1.0), tree)) if sign == "-" else tree
        else:
            tree, position = self._atom(), self._position
            if raised := self._take(*_RAISED):
                tree = Node("^", (tree, Node("number", value=_RAISED[raised])), position=position)
            elif self._take("^"):
                tree = Node("^", (tree, self._signed()), position=position)
        self._depth -= 1
        return tree

    def _atom(self) -> Node:
        token, position = self._token, self._position
        if token == "(":
            return self._bracketed(1)[0]
        if not self._kind and token not in FUNCTIONS:
            self._refuse(Message("a number, a name or a bracket should come here."))
        kind, written = self._kind or "name", self._written
        self._advance()
        if token in CONSTANTS or kind == "number":
            value = CONSTANTS.get(token) or float(token.replace(",", "."))
            return Node("number", value=value, position=position)
        if token in (*FUNCTIONS, *PAIRS) and (self._kind or self._token == "("):
            return Node(token, self._bracketed(1 + (token in PAIRS)), position=position)
        if self._token == "(" and len(token) > 2:
            refuse_unknown(Node(kind, name=written, position=position), [])
        return Node(kind, name=written[1:-1] if kind == "quoted" else written, position=position)

    def _bracketed(self, count: int) -> tuple[Node, ...]:
        parts = []
        for signs in [("(",), (",", ";")][:count]:
            self._expect(*signs)
            parts.append(self._sum())
        self._expect(")")
        return tuple(parts)

    def _expect(self, *signs: str) -> None:
        if not self._take(*signs):
            self._refuse(Message("“{text}” should come here.", text=signs[0]))
