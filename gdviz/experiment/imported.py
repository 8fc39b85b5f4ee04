"""A path from the user's own code."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ImportedPath:
    name: str
