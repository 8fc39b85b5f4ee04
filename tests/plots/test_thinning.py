import numpy as np
from PySide6.QtCore import QRectF
from scipy.spatial import KDTree

from gdviz.plots.lines.thinning import thinned


def along(segments, count):
    shares = np.linspace(0, 1, count)[:, None, None]
    return (segments[:, :2] * (1 - shares) + segments[:, 2:] * shares).reshape(-1, 2)


def test_a_thinned_path_still_inks_every_point_of_the_whole_one(qapp):
    points = np.random.default_rng(0).normal(50, 4, (40_000, 2))
    segments, area = np.hstack([points[:-1], points[1:]]), QRectF(0, 0, 100, 100)
    kept = thinned([segments], area, width=1.3, most=10_000)
    assert len(kept) < 2_000
    assert KDTree(along(kept, 200)).query(along(segments, 4))[0].max() < 1.3 / 2 + 0.6
    assert len(thinned([segments], area, width=1.3, most=100)) <= 100
