"""Data, a model, a loss and a penalty: the empirical risk to minimize."""

import math
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import Any, final

import numpy as np
from numpy.typing import ArrayLike

from gdviz.core.arrays import Array, Indices, floats
from gdviz.core.data import Data
from gdviz.core.formula.syntax import typeset
from gdviz.core.losses.examples import Examples, sample_rows
from gdviz.core.losses.losses import LOSSES, Loss
from gdviz.core.losses.penalties import PENALTIES
from gdviz.core.losses.targets import usual_residual
from gdviz.core.models.choosing import applies, check_model, kind_of
from gdviz.core.models.features import LARGEST, require_range
from gdviz.core.models.linear import LinearModel
from gdviz.core.models.model import Model
from gdviz.core.models.settings import ModelSettings
from gdviz.core.models.worked import WorkedExamples
from gdviz.core.objectives.exact_landscape import ExactLandscape
from gdviz.core.objectives.landscape import Landscape
from gdviz.core.objectives.objective import Objective
from gdviz.core.objectives.searched_landscape import SearchedLandscape
from gdviz.core.structures.optimum import Optimum
from gdviz.text import Message, Refusal, column_title, listed

_MOST_ROWS_FOR_WIDTH = 20_000
_FEWEST_OF_A_KIND = 20


@final
class Fit(Objective):
    """The mean loss over the training rows, plus the penalty."""

    title, chart_title = Message("Empirical risk f(w)"), Message("Loss by iteration")
    _yardstick: tuple[Optimum | None, float]

    def __init__(self, data: Data, settings: ModelSettings, split_seed: int = 0) -> None:
        check_model(settings)
        require_range(data.outputs, data.target)
        self.data, self.loss, self._split_seed = data, LOSSES[settings.loss], split_seed
        self.features = tuple(name for name, _ in data.features)
        self.target = self.loss.target(data)
        if settings.standardize and applies("features", settings):
            _require_spread(data)
        training, self.validation = self._split(settings)
        self.model = model = kind_of(settings)(training, settings, self.target.outputs)
        self.symbols, self.parameters = model.symbols, model.parameters
        self.intercept, self.standardized = model.intercept, model.standardized
        if formula := model.notation.formula:
            self.title = Message("Empirical risk of {formula}", formula=typeset(formula))
        self.penalty = PENALTIES[settings.penalty].factors(settings.strength, model.spared)
        self.penalized = bool(self.penalty.any())
        examples = Examples(model.read(training.inputs), floats(training.outputs), self.loss)
        self.settings = _with_constants(settings, model, examples)
        """As they were given, but with every constant that is in use."""
        values = dict(self.settings.constants)
        self.constants = tuple((one, values[one.name]) for one in settings.adjustable)
        examples = replace(examples, constant=self.settings.loss_constant or 0.0)
        self.held_out: Examples | None = None
        if held := self.validation:
            self.held_out = replace(examples, X=model.read(held.inputs), y=floats(held.outputs))
        self._whole: Fit | None = None
        """The fit that this one is a sample of."""
        self._given = settings
        self._train_on(training, landscape_of(model, examples, self.penalty))
        self._scale_as(settings)

    def __reduce__(self) -> tuple[Any, ...]:
        return Fit, (self.data, self.settings, self._split_seed)

    def __repr__(self) -> str:
        settings, held = self.settings, len(self.data.outputs) - self.m
        model = settings.formula or listed(self.features, 4) or "a constant"
        parts = {
            f"{self.target.name} from {model}": True,
            f"degree {settings.degree}": settings.degree > 1,
            "standardized": self.is_rescaled,
            f"{self.loss.name} loss": True,
            f"{settings.penalty} penalty": self.penalized,
            f"{self.m:,} rows": True,
            f"{held:,} held out": held > 0,
            f"{self.rows_skipped:,} left out for missing values": self.rows_skipped > 0,
            f"weights ({listed(self.parameters, 6)})": True,
        }
        return f"<Problem: {', '.join(part for part, holds in parts.items() if holds)}>"

    @property
    def rows_skipped(self) -> int:
        return self.data.skipped

    @property
    def optimum(self) -> Optimum:
        return self.landscape.optimum

    @property
    def default_start(self) -> Array:
        return self.landscape.starts[0]

    @property
    def other_starts(self) -> list[Array]:
        return self.landscape.starts[1:]

    @property
    def estimate(self) -> Optimum:
        """A search reads only a sample anyway."""
        return self.optimum if self.searched else self.stand_in.optimum

    @property
    def searched(self) -> SearchedLandscape | None:
        """Its landscape, if that may have many valleys."""
        return self.landscape if isinstance(self.landscape, SearchedLandscape) else None

    @property
    def units(self) -> Array:
        return self.landscape.units

    @property
    def safe_rate(self) -> float | None:
        return self._whole.safe_rate if self._whole else self.landscape.safe_rate

    def steepest_curvature(self, weights: Array) -> float | None:
        return self.landscape.steepest_curvature(weights, self.rule_scales)

    @property
    def ceiling(self) -> Array:
        return self.landscape.ceiling

    @property
    def reach(self) -> Array:
        return self.landscape.reach

    @property
    def rate_limits(self) -> tuple[float, float] | None:
        return self.landscape.rate_limits

    @property
    def stand_in(self) -> "Fit":
        return self if self._whole else self._sample or self

    @property
    def may_standardize(self) -> bool:
        if self.is_rescaled or not applies("standardize", self.settings):
            return False
        if self._scales_weights:
            return True
        return bool(self.features) and not self.penalized and self._all_vary

    def remade(self, settings: ModelSettings) -> "Fit":
        """A change of the weights' scales alone keeps the landscape, and what was found in it."""
        unscaled = [replace(one, standardize=False, scales=None) for one in (settings, self._given)]
        if not self._scales_weights or self._whole or unscaled[0] != unscaled[1]:
            return Fit(self.data, settings, self._split_seed)
        twin = self._copy()
        twin._scale_as(settings)
        return twin

    def standardized_twin(self, start: Array) -> "Fit":
        """A typed model takes its scales from the start's own valley, if that is as low as any."""
        if self._whole is not None:  # A sample may lack a class or a category.
            return self._whole.standardized_twin(start).stand_in
        if not (self._scales_weights and self.searched):
            return self.remade(replace(self.settings, standardize=True))
        scales = self.searched.terrain.scales(self.improved(self.optimum, [start]).weights)
        return self.remade(replace(self._given, standardize=True, scales=tuple(scales.tolist())))

    def solve(self) -> Optimum:
        return self.landscape.solve()

    def optimum_under(self, loss: Loss) -> Optimum:
        """That of the same model under another loss with the same target, and with no penalty."""
        return landscape_of(self.model, replace(self.examples, loss=loss)).optimum

    def improved(self, optimum: Optimum, points: Iterable[Array]) -> Optimum:
        return self.landscape.improved(optimum, points)

    def obstacle(self, optimum: Optimum) -> Message | None:
        if optimum.absence:
            return Message("{why}, so there is no optimum to reach", why=optimum.absence)
        return self.landscape.obstacle()

    def risks(self, weights: Array) -> Array:
        return self.landscape.risks(weights)

    def training_risks(self, weights: Array) -> Array:
        """Without the penalty, as the validation risk is."""
        return self.landscape.mean_losses(weights)

    def validation_risks(self, weights: Array) -> Array:
        return self._held_out_landscape.mean_losses(weights)

    def gradient(self, weights: ArrayLike) -> Array:
        return self.landscape.gradient(self.vector(weights))

    def gradients(self, weights: Array) -> Array:
        return self.landscape.gradients(weights)

    def hessian(self, weights: Array) -> Array | None:
        return self.landscape.hessian(weights)

    def worked(self, rows: Indices, weights: Array) -> WorkedExamples:
        return WorkedExamples.of(self.model, self.examples, rows, weights)

    def plane_risks(self, origin: Array, basis: Array, us: Array, vs: Array) -> Array:
        return self.landscape.plane_risks(origin, basis, us, vs)

    def least_risks(self, axes: tuple[int, int], us: Array, vs: Array) -> Array:
        if self.k == 2:
            return super().least_risks(axes, us, vs)
        return self.landscape.least_risks(axes, us, vs, self.yardstick(self.optimum))

    def coefficients(self, weights: Array) -> Array:
        return self.model.coefficients(weights)

    def predictions(self, inputs: Array, weights: Array) -> Array:
        """For rows in the file's units."""
        with np.errstate(all="ignore"):
            return self.target.predictions(self.model.predict(self.model.read(inputs), weights))

    def yardstick(self, optimum: Optimum) -> float:
        """The usual error of this fit, against which a run's distance from it is judged."""
        if self._yardstick[0] is not optimum:
            h = self.model.predict(self.examples.X, optimum.weights)
            self._yardstick = optimum, self.target.yardstick(h, self.examples.y)
        return self._yardstick[1]

    def misses(self, weights: Array, start: Array, optimum: Optimum) -> Array:
        if not optimum.exists:
            return np.full(len(weights), 1e300)
        usual, best = self.yardstick(optimum), optimum.weights
        if self.is_cone and not optimum.unique:
            return (self.risks(weights) - optimum.risk) / (usual / 1_000)
        with np.errstate(all="ignore"):
            misses = self.landscape.fit_distances(weights, best) / (0.02 * usual)
            if optimum.unique:
                units = self.units
                size = max(math.hypot(*best * units), math.hypot(*(best - start) * units), usual)
                left = np.linalg.norm((weights - best) * (units / (0.01 * size)), axis=1)
                misses = np.maximum(misses, left)
        return np.asarray(np.fmin(misses, 1e300))

    def shortfalls(self, weights: Array, start: Array, optimum: Optimum) -> Array:
        """A run has visibly arrived within 10% of the way, and 10% of the yardstick."""
        if not optimum.unique:
            return self.misses(weights, start, optimum) / 5
        usual, units = self.yardstick(optimum), self.units
        way = math.dist(start * units, optimum.weights * units)
        with np.errstate(all="ignore"):
            left = np.linalg.norm((weights - optimum.weights) * units / (way or usual), axis=1)
            apart = self.landscape.fit_distances(weights, optimum.weights) / usual
            return np.asarray(np.fmin(10 * np.maximum(left, apart), 1e300))

    def _split(self, settings: ModelSettings) -> tuple[Data, Data | None]:
        """The training rows and the held-out ones, with y as the loss takes it."""
        data = replace(self.data, outputs=self.target.encode(self.data.outputs))
        held = settings.held_out(len(data.outputs), self._split_seed)
        if not held.any():
            return data, None
        training = data.subset(np.flatnonzero(~held))
        self.target.require_trainable(training.outputs, int(held.sum()))
        return training, data.subset(np.flatnonzero(held))

    def _copy(self) -> "Fit":
        """`copy` would build it anew, as `pickle` does."""
        twin = Fit.__new__(Fit)
        vars(twin).update(vars(self))
        vars(twin).pop("_sample", None)
        return twin

    @property
    def _scales_weights(self) -> bool:
        return not applies("features", self.settings)

    def _scale_as(self, settings: ModelSettings) -> None:
        self.scales, scales = None, None
        if settings.standardize and self._scales_weights:
            is_known = settings.scales is not None and len(settings.scales) == self.k
            self.scales = floats(settings.scales or ()) if is_known else self.landscape.reach
            scales = tuple(self.scales.tolist())
        self.settings = replace(self.settings, standardize=settings.standardize, scales=scales)

    def _train_on(self, training: Data, landscape: Landscape) -> None:
        self.training, self.examples, self.landscape = training, landscape.examples, landscape
        self.m = self.terms = len(self.examples.y)
        self.reference, self.work = landscape.reference, landscape.work
        self.convex, self.quadratic = landscape.convex, landscape.quadratic
        self.is_cone, self.profiles = landscape.is_cone, landscape.profiles
        self._yardstick = None, 1.0

    @cached_property
    def _all_vary(self) -> bool:
        return bool(np.ptp(self.training.inputs, axis=0).all())

    @cached_property
    def _held_out_landscape(self) -> Landscape:
        assert self.held_out
        return landscape_of(self.model, self.held_out)

    @cached_property
    def _sample(self) -> "Fit | None":
        """The same weights, judged on some of the rows."""
        if (size := self.landscape.sample_size) is None:
            return None
        size = max(size, math.ceil(_FEWEST_OF_A_KIND / self.target.rarest_share(self.examples.y)))
        if self.m <= size:
            return None
        part, rows = self._copy(), sample_rows(self.m, size)
        part._whole = self
        part._train_on(
            self.training.subset(rows), self.landscape.on_sample(self.examples.subset(rows))
        )
        # A sample can be separable where the data is not.
        return part if part.optimum.exists or not self.optimum.exists else None


def landscape_of(model: Model, examples: Examples, penalty: Array | None = None) -> Landscape:
    penalty = np.zeros((2, model.k)) if penalty is None else penalty
    if isinstance(model, LinearModel) and model.outputs == 1:
        return ExactLandscape(model, examples, penalty)
    return SearchedLandscape(model, examples, penalty)


def _require_spread(data: Data) -> None:
    for name, tree in data.features:
        if tree.kind == "column" and np.ptp(data.inputs[:, int(tree.value)]) == 0:
            raise Refusal(
                "“{name}” has the same value in every row, so it cannot be standardized. "
                "Leave it out, or do not standardize.",
                name=column_title(name),
            )


def _with_constants(settings: ModelSettings, model: Model, examples: Examples) -> ModelSettings:
    values = dict(settings.constants)
    for constant in settings.adjustable:
        if constant.name not in values:
            values[constant.name] = constant.default or _usual_width(model, examples)
    return replace(settings, constants=tuple(sorted(values.items())))


def _usual_width(model: Model, examples: Examples) -> float:
    """Twice the usual residual of the LAD fit, which an outlier cannot pull."""
    some = examples.subset(sample_rows(len(examples.y), _MOST_ROWS_FOR_WIDTH))
    best = landscape_of(model, replace(some, loss=LOSSES["absolute"])).optimum.weights
    usual = usual_residual(model.predict(some.X, best) - some.y, some.y)
    return min(float(f"{2 * usual:.4g}"), LARGEST / 2)
