"""From the columns to the design: formulas and categories, then products, then standardizing."""

import math
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial, reduce
from hashlib import sha1
from itertools import combinations_with_replacement
from operator import itemgetter

import numpy as np

from gdviz.core.arrays import Array, root_mean_square
from gdviz.core.formula.bytecode import bytecode, evaluate
from gdviz.core.objectives.data import Data, Recipe
from gdviz.progress import checkpoint
from gdviz.text import Refusal, column_title

MAX_FEATURES, MAX_CELLS = 1_000, 30_000_000
# Squares of numbers in this range, and their sums, still fit a float.
SMALLEST, LARGEST = 1e-152, 1e152
# scikit-learn refuses infinities, and a held-out value may be any number of spreads away.
_FARTHEST = 1e300
_POWERS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


@dataclass(frozen=True, eq=False)
class Base:
    """A feature before any product is taken."""

    name: str
    values: Callable[[Array], Array]
    generated: bool = True


@dataclass(frozen=True, eq=False)
class FeatureMap:
    bases: tuple[Base, ...]
    products: tuple[tuple[int, ...], ...]
    """For each weight, the bases that are multiplied. None at all make the intercept."""
    standardized: bool
    shift: Array
    scale: Array
    dropped: tuple[str, ...] = ()

    @staticmethod
    def fitted(training: Data, recipe: Recipe) -> "FeatureMap":
        bases, m = _bases(training), len(training.outputs)
        _require_room(m, len(bases), recipe.degree)
        columns = [base.values(training.inputs) for base in bases]
        kept: dict[tuple[int, ...], tuple[float, float]] = {(): (0, 1)} if recipe.intercept else {}
        seen, dropped = set(), []
        may_repeat = recipe.degree > 1 or any(base.generated for base in bases)
        for degree in range(1, recipe.degree + 1):
            for product in combinations_with_replacement(range(len(bases)), degree):
                checkpoint()
                name, column = _name(bases, product), _product(columns, product)
                require_range(column, name)
                varies = column.min() < column.max()
                digest = sha1((column + 0.0).tobytes()).digest() if may_repeat else None
                if (degree > 1 or bases[product[0]].generated) and (digest in seen or not varies):
                    dropped.append(name)
                    continue
                seen.add(digest)
                mean = float(column.mean()) if recipe.standardize else 0.0
                spread = (
                    float(root_mean_square(column - mean)) if recipe.standardize and varies else 1.0
                )
                kept[product] = (mean * recipe.intercept, spread)
        if not kept:
            raise Refusal("Choose at least one feature, or keep the intercept.")
        shift, scale = np.array(list(kept.values()), np.float64).T
        return FeatureMap(bases, tuple(kept), recipe.standardize, shift, scale, tuple(dropped))

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(_name(self.bases, product) for product in self.products)

    def design(self, inputs: Array) -> Array:
        return self.design_of_bases([base.values(inputs) for base in self.bases], len(inputs))

    def design_of_bases(self, columns: Sequence[Array], m: int) -> Array:
        design = np.ones((m, len(self.products)))
        for j, product in enumerate(self.products):
            if product:
                column = _product(columns, product)
                if self.standardized:
                    with np.errstate(over="ignore"):
                        column = ((column - self.shift[j]) / self.scale[j]).clip(
                            -_FARTHEST, _FARTHEST
                        )
                design[:, j] = column
        return design

    def coefficients(self, weights: Array) -> Array:
        with np.errstate(over="ignore", invalid="ignore"):
            coefficients = weights / self.scale
            if self.standardized and not self.products[0]:
                coefficients[..., 0] -= coefficients @ self.shift
        return coefficients


def require_size(m: int, d: int) -> None:
    if d > MAX_FEATURES or m * d > MAX_CELLS:
        raise Refusal(
            "gdviz fits at most {features:,} features and {cells:,} cells (rows × features). "
            "Choose fewer features.",
            features=MAX_FEATURES,
            cells=MAX_CELLS,
        )


def require_range(column: Array, name: str) -> None:
    size = max(column.max(), -column.min())
    if not np.isfinite(size):
        raise Refusal(
            "“{name}” holds a value that is not a finite number.", name=column_title(name)
        )
    if size > LARGEST or 0 < size < SMALLEST:
        raise Refusal(
            "The numbers in “{name}” are too large or too small to square. "
            "Rescale them to between 1e-152 and 1e152.",
            name=column_title(name),
        )


def _require_room(m: int, d: int, degree: int) -> None:
    require_size(m, d)
    count = math.comb(d + degree, degree) - 1
    if count > MAX_FEATURES or m * count > MAX_CELLS:
        raise Refusal(
            "Degree {degree} makes {count:,} products of these features, and gdviz fits at most "
            "{most:,} on these rows. Lower the degree.",
            degree=degree,
            count=count,
            most=min(MAX_FEATURES, MAX_CELLS // m),
        )


def _bases(training: Data) -> tuple[Base, ...]:
    bases = []
    for name, tree in training.features:
        j = int(tree.value)
        if tree.kind != "column":
            bases.append(Base(name, partial(_formula, bytecode([tree]))))
        elif categories := training.variables[j].categories:
            present = np.unique(training.inputs[:, j]).astype(int)
            others = (place for place in range(len(categories)) if place != present[0])
            bases += [Base(f"{name} = {categories[i]}", partial(_is, j, i)) for i in others]
        else:
            bases.append(Base(name, itemgetter((slice(None), j)), generated=False))
    return tuple(bases)


def _formula(code: Array, inputs: Array) -> Array:
    return np.asarray(evaluate(code, np.zeros(0), inputs)[0])


def _is(j: int, place: int, inputs: Array) -> Array:
    return np.asarray(inputs[:, j] == place, np.float64)


def _product(columns: Sequence[Array], product: tuple[int, ...]) -> Array:
    with np.errstate(over="ignore", invalid="ignore"):
        return reduce(np.multiply, (columns[j] for j in product))


def _name(bases: Sequence[Base], product: tuple[int, ...]) -> str:
    parts = []
    for j, power in Counter(product).items():
        name = bases[j].name
        name = name if len(product) == 1 or re.fullmatch(r"[\w ]+(\(.*\))?", name) else f"({name})"
        parts.append(name + str(power).translate(_POWERS) * (power > 1))
    return "·".join(parts) or "intercept"
