"""Before format 3, a typed model's default start was not stored. It was found like this."""

from dataclasses import replace

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.losses.examples import sample_rows
from gdviz.core.objectives.fit import Fit
from gdviz.experiment.columns.modelling import data_of, select_columns
from gdviz.experiment.lessons.pages import Page
from gdviz.text import Refusal

_SIZES = (1.0, 0.5, 0.1, -0.1, 1e-2, -1e-2, 1e-3, 1e-4, 1e-6, -1.0, 10.0)


def with_former_start(page: Page) -> Page:
    old, table = page.settings, page.table
    starts = (old.descent.start, *(one.run.start for one in old.race.kept))
    if table is None or old.model.formula is None or all(starts):
        return page
    try:
        fit = Fit(data_of(*select_columns(table, old, all_features=True)), old.model)
    except Refusal:
        return page  # Showing the page will say why.
    start = tuple(_former_start(fit).tolist())
    kept = (
        replace(one, run=replace(one.run, start=one.run.start or start)) for one in old.race.kept
    )
    return replace(page, settings=old.having(start=old.descent.start or start, kept=tuple(kept)))


def _former_start(fit: Fit) -> Array:
    """The first of some points where every weight has a slope, and the risk is bearable."""
    starts = np.outer(_SIZES, 1 + np.arange(fit.k) / 4).round(8)
    risks, bearable = fit.risks(starts), 10 * fit.examples.losses(0 * fit.examples.y).mean()
    has_slopes = (np.abs(fit.gradients(starts)) > 0).all(axis=1)
    lively = np.flatnonzero(np.isfinite(risks) & has_slopes).tolist()
    promise = {i: _promise(fit, starts[i]) for i in lively if risks[i] <= bearable}
    lively = [i for i in lively if promise.get(i, 1) >= 0.7 * max(promise.values(), default=0)]
    return np.asarray(starts[min(lively, key=lambda i: max(risks[i], bearable), default=0)])


def _promise(fit: Fit, start: Array) -> float:
    """The share of the squared error that the model's tangent at this start can remove."""
    worked = fit.worked(sample_rows(fit.m, 500), start)
    with np.errstate(all="ignore"):
        error, slopes = (
            np.nan_to_num(one / np.abs(one).max(axis=0))
            for one in (worked.y - worked.h, worked.derivatives)
        )
    removed = slopes @ np.linalg.lstsq(slopes, error)[0]
    return float(removed @ removed / max(error @ error, 1e-300))
