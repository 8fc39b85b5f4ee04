"""Independent answers, in plain numpy, and data to try them on."""

import numpy as np
import scipy.special

VALUES = {
    "squared": lambda h, y, c: (h - y) ** 2,
    "half-squared": lambda h, y, c: (h - y) ** 2 / 2,
    "absolute": lambda h, y, c: np.abs(h - y),
    "huber": lambda h, y, c: scipy.special.huber(c, h - y),
    "quantile": lambda h, y, c: (y - h) * (c - (y < h)),
    "logistic": lambda h, y, c: np.logaddexp(0, -y * h),
    "hinge": lambda h, y, c: np.clip(1 - y * h, 0, None),
    "poisson": lambda h, y, c: scipy.special.kl_div(y, np.exp(h)),
}
SEVEN_X = np.array([[0.5], [1.5], [-1], [2], [3], [-2], [0.25]])
SEVEN_Y = np.array([2.1, 3.7, -0.6, 5.4, 6.2, -3.3, 9])


def with_ones(X):
    return np.column_stack([np.ones(len(X)), X])


def risk(loss, X, y, w, c=0.0):
    """X holds the intercept's ones. w may have any leading shape."""
    return VALUES[loss](w @ X.T, y, c).mean(axis=-1)


def grid(loss, X, y, us, vs, c=0.0):
    return risk(loss, X, y, np.stack(np.meshgrid(us, vs), axis=-1), c)


def data(m=60, d=1, seed=0):
    rng = np.random.default_rng(seed)
    X = rng.normal(0.5, 1, (m, d))
    return X, 2 + X @ rng.uniform(0.5, 2, d) + rng.standard_t(4, m)


def suited(loss, y):
    """A target of the kind that the loss takes, which rises with y."""
    if loss in ("logistic", "hinge"):
        return np.where(y > np.median(y), 1.0, -1.0)
    return np.round(np.exp((y - y.mean()) / y.std())) if loss == "poisson" else y
