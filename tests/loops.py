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
    "poisson": lambda h, y, c: np.exp(h) - y,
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


def under_rule(rule, X, y, eta, steps, batch=lambda t: slice(None)):
    """Least squares by the formulas of PyTorch's manual, with its usual constants."""
    X = with_ones(X)
    history, m, v = [np.zeros(X.shape[1])], 0, 0
    for t in range(1, steps + 1):
        rows = batch(t - 1)
        g = 2 * X[rows].T @ (X[rows] @ history[-1] - y[rows]) / len(y[rows])
        if rule == "plain":
            direction = g
        elif rule in ("momentum", "nesterov"):
            m = 0.9 * m + g
            direction = m if rule == "momentum" else g + 0.9 * m
        elif rule == "adam":
            m, v = 0.9 * m + 0.1 * g, 0.999 * v + 0.001 * g**2
            direction = m / (1 - 0.9**t) / (np.sqrt(v / (1 - 0.999**t)) + 1e-8)
        else:
            v = v + g**2 if rule == "adagrad" else 0.99 * v + 0.01 * g**2
            direction = g / (np.sqrt(v) + (1e-10 if rule == "adagrad" else 1e-8))
        history.append(history[-1] - eta * direction)
    return np.array(history)


def drawn(m, steps):
    return np.random.default_rng(7).integers(m, size=steps)


def printed(weights, form):
    """As read back from text in this format."""
    return np.array([[float(format(value, form)) for value in row] for row in weights])
