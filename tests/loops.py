"""Gradient descent as people write it, in plain numpy: rightly, and with each usual mistake."""

import numpy as np
import scipy.special

from tests.reference import with_ones

SLOPES = {
    "squared": lambda h, y, c: 2 * (h - y),
    "half-squared": lambda h, y, c: h - y,
    "absolute": lambda h, y, c: np.sign(h - y),
    "huber": lambda h, y, c: np.clip(h - y, -c, c),
    "quantile": lambda h, y, c: (y < h) - c,
    "logistic": lambda h, y, c: scipy.special.expit(h) - (y > 0),
    "hinge": lambda h, y, c: -y * (y * h < 1),
}
RIGHT = ("gd", "sgd", "minibatch")
MISTAKES = (
    "uphill",
    "one-at-a-time",
    "never-reset",
    "frozen-weight",
    "uneven",
    "x-forgotten",
    "broadcast",
    "swapped",
    "standardized",
    "never-moves",
)


def loop(kind, X, y, eta, steps, start=None, loss="squared", c=0.0, ridge=0.0, dtype=np.float64):
    """X lacks the intercept's ones. SGD reads the rows that `drawn` gives."""
    if kind == "standardized":
        X = (X - X.mean(axis=0)) / X.std(axis=0)
    X, y = with_ones(X).astype(dtype), y.astype(dtype)
    (m, k), slope = X.shape, SLOPES[loss]
    w = np.zeros(k, dtype) if start is None else np.array(start, dtype)

    def gradient(rows=slice(None)):
        h = X[rows] @ w
        errors = slope(h[:, None], y, c).mean(1) if kind == "broadcast" else slope(h, y[rows], c)
        g = np.full(k, errors.mean()) if kind == "x-forgotten" else errors @ X[rows] / len(h)
        return (g + 2 * ridge * np.append(0, w[1:])).astype(dtype)

    history, total, rows = [w.copy()], 0, drawn(m, steps)
    for t in range(steps):
        if kind == "sgd":
            w -= eta * gradient([rows[t]])
        elif kind == "minibatch":
            first = t % -(-m // 8) * 8
            w -= eta * gradient(slice(first, first + 8))
        elif kind == "uphill":
            w += eta * gradient()
        elif kind == "one-at-a-time":
            for j in range(k):
                w[j] -= eta * gradient()[j]
        elif kind == "never-reset":
            total += gradient()
            w -= eta * total
        elif kind == "frozen-weight":
            w[1:] -= eta * gradient()[1:]
        elif kind == "uneven":
            w -= eta * gradient() * np.append(0.5, np.ones(k - 1))
        else:
            w -= eta * gradient()
        history.append(w if kind == "never-moves" else w.copy())
    if kind == "never-moves":
        history[0] = w
    return np.roll(history, -1, axis=1) if kind == "swapped" else np.array(history)


def drawn(m, steps):
    return np.random.default_rng(7).integers(m, size=steps)


def printed(weights, form):
    """As read back from text in this format."""
    return np.array([[float(format(value, form)) for value in row] for row in weights])
