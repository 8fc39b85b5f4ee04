"""Evaluates mathematics as gdviz prints it, as a student would. It uses nothing of gdviz."""

import re

import numpy as np

RAISED = str.maketrans("²ʰʸᵗ⁻", "2hyt−")
TOKEN = re.compile(r"[0-9.]+(?:e[-+][0-9]+)?|sgn|clip|max|ln|[²ʰʸᵗ⁻]+|‖₁|\S[₁₂ₜ]?")
SHORTHAND = {"wᵀx": "h", "ʷᵀˣ": "ʰ", "∇h": "x", "∇ℓᵢ(w)": "G", "∇f(w)": "G", "|B|": "B", "-": "−"}
FUNCTIONS = {
    "sgn": np.sign,
    "ln": np.log,
    "max": np.maximum,
    "clip": lambda value, bound: np.clip(value, -bound, bound),
}
COMPARISONS = {"<": np.less, ">": np.greater, "≤": np.less_equal}


def evaluate(text, **values):
    """Σ adds along the first axis, where the rows of a batch are."""
    for long, short in SHORTHAND.items():
        text = re.sub(f"(?<![0-9]e){re.escape(long)}", short, text)
    reader = Reader(TOKEN.findall(text), {"e": np.e, "½": 0.5} | values)
    value = reader.comparison()
    assert reader.next is None, f"{reader.next} is left over in {text}"
    return value


def execute(lines, **values):
    """The values after statements such as `u ← μu + g;  Δ = u`."""
    for statement in ";".join(lines).split(";"):
        name, formula = re.split("[←=]", statement, maxsplit=1)
        values[name.strip()] = evaluate(formula, **values)
    return values


class Reader:
    def __init__(self, tokens, values):
        self.tokens, self.values, self.closing = tokens, values, []

    @property
    def next(self):
        return self.tokens[0] if self.tokens else None

    def take(self, *wanted):
        return self.tokens.pop(0) if self.next in wanted else None

    def comparison(self):
        value = self.sum()
        sign = self.take(*COMPARISONS)
        return 1.0 * COMPARISONS[sign](value, self.sum()) if sign else value

    def sum(self):
        self.take("±")
        value = -self.product() if self.take("−") else self.product()
        while sign := self.take("+", "−"):
            value = value + self.product() if sign == "+" else value - self.product()
        return value

    def product(self):
        value = self.power()
        while self.next not in (None, "+", "−", ",", *COMPARISONS, *self.closing[-1:]):
            if self.next.startswith("‖") and self.closing[-1:] == ["‖"]:
                break
            is_divided = self.take("/", "·") == "/"
            value = value / self.power() if is_divided else value * self.power()
        return value

    def power(self):
        value = self.atom()
        if self.next and self.next != (exponent := self.next.translate(RAISED)):
            self.tokens.pop(0)
            return value ** evaluate(exponent, **self.values)
        return value

    def atom(self):
        match token := self.tokens.pop(0):
            case "(" | "[":
                inside = self.listed(")" if token == "(" else "]")
                return inside[0] if len(inside) == 1 else np.array(inside)
            case "|":
                return np.abs(*self.listed("|"))
            case "‖":
                self.closing.append("‖")
                vector = self.sum()
                self.closing.pop()
                return np.linalg.norm(vector, 1 if self.take("‖", "‖₁") == "‖₁" else 2)
            case "√":
                return np.sqrt(self.atom())
            case "Σ":
                return self.product().sum(axis=0)
        if token in FUNCTIONS:
            assert self.take("(")
            return FUNCTIONS[token](*self.listed(")"))
        return self.values[token] if token in self.values else float(token)

    def listed(self, closing):
        self.closing.append(closing)
        values = [self.comparison()]
        while self.take(","):
            values.append(self.comparison())
        assert self.take(self.closing.pop())
        return values
