"""Text to a tree. Only what is listed here can be written, and none of it is run as Python."""

import math
import re
from dataclasses import dataclass
from typing import NoReturn

from gdviz.text import Message, Refusal, shortened

MAX_LENGTH, MAX_DEPTH, MAX_POWER = 300, 12, 100

VARIABLES = {"w1": 0, "w2": 1, "w₁": 0, "w₂": 1}
CONSTANTS = {"pi": math.pi, "π": math.pi, "e": math.e}
FUNCTIONS = (
    *("sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh"),
    *("exp", "log", "log2", "log10", "sqrt", "abs", "sign"),
)
_SPELLINGS = {"**": "^", "−": "-", "×": "*", "·": "*", "÷": "/", "ln": "log", "√": "sqrt"}
_SPELLINGS |= {"arcsin": "asin", "arccos": "acos", "arctan": "atan", "sgn": "sign"}
_RAISED = {"²": 2, "³": 3, "⁴": 4}
_TOKEN = re.compile(
    r"(?P<number>(?:[0-9]+(?:\.[0-9]*|,[0-9]+)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)"
    r"|(?P<name>[A-Za-zπ_][A-Za-z0-9₁₂_]*)|\*\*|\S"
)


@dataclass(frozen=True, eq=False)
class Node:
    """`number` and `weight` hold a value; operators and functions hold their arguments."""

    kind: str
    arguments: tuple["Node", ...] = ()
    value: float = 0.0
    position: int = 0

    @property
    def weights(self) -> int:
        """1 if it uses w1 alone, 2 if it uses w2, and 0 for a constant."""
        own = int(self.value) + 1 if self.kind == "weight" else 0
        return max([own, *(argument.weights for argument in self.arguments)])


def parse(text: str) -> Node:
    if len(text) > MAX_LENGTH:
        raise Refusal("A function may have at most {most} characters.", most=MAX_LENGTH)
    tree = _Parser(text).whole()
    if not tree.weights:
        raise Refusal("The function must use w1, or w1 and w2.")
    return tree


def typeset(text: str) -> str:
    """For a title: w1^2 - 3*w2 becomes w₁² − 3·w₂."""
    text = " ".join(text.replace("**", "^").split())
    for raised, power in _RAISED.items():
        text = re.sub(rf"\^{power}(?![\d.,eE]| ?\^)", raised, text)
    return text.replace("w1", "w₁").replace("w2", "w₂").replace("*", "·").replace("-", "−")


def refuse_at(position: int, problem: Message) -> NoReturn:
    raise Refusal(
        "At character {place} of the function: {problem}", place=position, problem=problem
    )


class _Parser:
    """Recursive descent, with the usual precedence: −x^2 is −(x^2), and 2^3^2 is 2^(3^2)."""

    def __init__(self, text: str) -> None:
        self._tokens = _TOKEN.finditer(text)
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
        if token in VARIABLES:
            node = Node("weight", value=VARIABLES[token])
        elif token in CONSTANTS or self._kind == "number":
            value = CONSTANTS.get(token) or float(token.replace(",", "."))
            node = Node("number", value=value, position=position)
        elif self._take(*FUNCTIONS):
            return Node(token, (self._bracketed(),), position=position)
        elif token == "(":
            return self._bracketed()
        elif self._kind == "name":
            known = ", ".join(["w1", "w2", "pi", "e", *FUNCTIONS])
            text = shortened(token)
            self._refuse(Message("“{text}” is unknown. Use {known}.", text=text, known=known))
        else:
            self._refuse(Message("a number, w1, w2 or a bracket should come here."))
        self._advance()
        return node

    def _bracketed(self) -> Node:
        if not self._take("("):
            self._refuse(Message("“{text}” should come here.", text="("))
        tree = self._sum()
        if not self._take(")"):
            self._refuse(Message("“{text}” should come here.", text=")"))
        return tree
