"""See gradient descent work on your own data."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from gdviz.core.descent import descend
    from gdviz.core.formula.function import Function
    from gdviz.core.problem import Problem
    from gdviz.core.run import Run
    from gdviz.core.surfaces import risk_surface
    from gdviz.optimizer import Optimizer
    from gdviz.text import Refusal

__all__ = ["Function", "Optimizer", "Problem", "Refusal", "Run", "descend", "risk_surface"]

# Loaded on first use, so that the window shows before numba loads and scripts need no Qt.
_HOMES = {
    "Function": "core.formula.function",
    "Optimizer": "optimizer",
    "Problem": "core.problem",
    "Refusal": "text",
    "Run": "core.run",
    "descend": "core.descent",
    "risk_surface": "core.surfaces",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'gdviz' has no attribute {name!r}")
    return getattr(import_module(f"gdviz.{_HOMES[name]}"), name)
