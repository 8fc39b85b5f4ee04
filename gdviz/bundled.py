"""Where the files that ship with gdviz are."""

from pathlib import Path

_INSTALLED = Path(__file__).parent / "resources"

# A wheel holds them inside the package, a checkout beside it.
RESOURCES = _INSTALLED if _INSTALLED.is_dir() else Path(__file__).parent.parent / "resources"
