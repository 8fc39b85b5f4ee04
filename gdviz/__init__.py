"""See gradient descent work on your own data."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from gdviz.core.objectives.function import Function
    from gdviz.core.objectives.problem import Problem
    from gdviz.core.objectives.surfaces import risk_surface
    from gdviz.core.solvers.choosing import descend
    from gdviz.core.solvers.run import Run
    from gdviz.optimizer import Optimizer
    from gdviz.text import Refusal

__all__ = ["Function", "Optimizer", "Problem", "Refusal", "Run", "descend", "risk_surface"]

# Loaded on first use, so that the window shows before numba loads and scripts need no Qt.
_HOMES = {
    "Function": "core.objectives.function",
    "Optimizer": "optimizer",
    "Problem": "core.objectives.problem",
    "Refusal": "text",
    "Run": "core.solvers.run",
    "descend": "core.solvers.choosing",
    "risk_surface": "core.objectives.surfaces",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'gdviz' has no attribute {name!r}")
    return getattr(import_module(f"gdviz.{_HOMES[name]}"), name)
