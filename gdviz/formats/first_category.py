"""Before format 3, a fit with no intercept had no weight for its first category."""

from dataclasses import replace

import numpy as np

from gdviz.core.models.features import FeatureMap
from gdviz.experiment.columns.modelling import data_of, select_columns
from gdviz.experiment.lessons.pages import Page
from gdviz.experiment.paths.imported import ImportedPath
from gdviz.text import Refusal


def with_first_category(page: Page) -> Page:
    """The new weight is 0 in every start and imported path, which keeps their predictions."""
    old, table = page.settings, page.table
    if table is None or old.model.intercept or old.model.formula is not None:
        return page
    try:
        data = data_of(*select_columns(table, old, all_features=True))
        training = data.subset(np.flatnonzero(~old.model.held_out(len(data.outputs))))
        features = FeatureMap.fitted(training, old.model)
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

    kept = (replace(one, run=replace(one.run, start=start(one.run.start))) for one in old.race.kept)
    imported = tuple(map(path, old.race.imported))
    settings = old.having(start=start(old.descent.start), kept=tuple(kept), imported=imported)
    view = page.view
    if view.axes:
        across, up = (axis + (axis >= place) for axis in view.axes)
        view = replace(view, axes=(across, up))
    else:  # The frame was meant for other axes.
        view = replace(view, frame=None)
    return replace(page, settings=settings, view=view)
