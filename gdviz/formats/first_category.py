"""Before format 3, a fit with no intercept had no weight for its first category."""

from dataclasses import replace

import numpy as np

from gdviz.core.data.features import FeatureMap
from gdviz.experiment.columns.modelling import data_of, select_columns
from gdviz.experiment.lessons.pages import Page
from gdviz.experiment.paths.imported import ImportedPath
from gdviz.tables.table import Table
from gdviz.text import Refusal


def with_first_category(page: Page, table: Table) -> Page:
    """The new weight is 0 in every start and imported path, which keeps their predictions."""
    old = page.settings
    if old.intercept or old.model is not None:
        return page
    try:
        data, recipe = data_of(*select_columns(table, old, all_features=True)), old.recipe()
        training = data.subset(np.flatnonzero(~recipe.held_out(len(data.outputs))))
        features = FeatureMap.fitted(training, recipe)
    except Refusal:
        return page  # Showing the page will say why.
    if (place := features.baseline) is None:
        return page
    count = len(features.products) - 1

    def start(weights: tuple[float, ...] | None) -> tuple[float, ...] | None:
        fits = weights and len(weights) == count
        return (*weights[:place], 0.0, *weights[place:]) if weights and fits else weights

    def path(one: ImportedPath) -> ImportedPath:
        if not (one.width == count or (one.width == count + 1 and one.counts_steps)):
            return one
        wider = np.insert(one.table, place + one.width - count, 0.0, axis=1)
        return replace(one, width=one.width + 1, numbers=wider.astype("<f8").tobytes())

    kept = (replace(one, run=replace(one.run, start=start(one.run.start))) for one in old.kept)
    settings = replace(
        old, start=start(old.start), kept=tuple(kept), imported=tuple(map(path, old.imported))
    )
    view = page.view
    if view.axes:
        across, up = (axis + (axis >= place) for axis in view.axes)
        view = replace(view, axes=(across, up))
    else:  # The frame was meant for other axes.
        view = replace(view, frame=None)
    return replace(page, settings=settings, view=view)
