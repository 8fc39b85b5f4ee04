"""A convex risk's least value over all but two weights, where that has no closed form."""

from collections.abc import Callable

import numpy as np

from gdviz.core.arrays import Array, floats, root_mean_square
from gdviz.core.losses.examples import Examples
from gdviz.core.structures.spline import refined
from gdviz.progress import blocks


def profile(
    risks: Callable[[Array], Array],
    best: Array,
    examples: Examples,
    penalty: Array,
    axes: tuple[int, int],
    us: Array,
    vs: Array,
    residual: float,
) -> Array:
    """`best` is the optimum, and `residual` is the usual size of an error there."""
    from gdviz.core.kernels.jit import pointer
    from gdviz.core.kernels.profile import best_of_the_rest

    X, loss, others = examples.X, examples.loss, np.delete(np.arange(len(best)), axes)
    reach = np.where(X.any(axis=0), root_mean_square(X), 1.0)[others]
    rest, shown = floats((X[:, others] / reach).T), floats(X[:, list(axes)].T)
    factors, guess = (
        floats(penalty[:, others] / [reach**2, reach]),
        best[others] * reach,
    )

    def exact(u: Array, v: Array) -> Array:
        weights = np.empty((len(u), len(best)))
        weights[:, list(axes)] = points = np.column_stack([u, v])
        for part in blocks(len(u), 16):
            found = best_of_the_rest(
                pointer(loss.value),
                pointer(loss.slope),
                rest,
                examples.y,
                examples.constant,
                shown,
                points[part],
                factors,
                guess,
                0.01 * residual,
            )
            weights[part, others] = found / reach
        return risks(weights)

    return refined(exact, us, vs, most_nodes=65)
