"""The command line's FILE, and the options that say how to read it."""

import argparse
from pathlib import Path

from gdviz.tables.source import Source
from gdviz.text import Refusal


def add_reading_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", nargs="?", type=Path, help="a table of numbers")


def source_of(options: argparse.Namespace) -> Source:
    return Source(options.file)


def explained(refusal: Refusal) -> str:
    """A refusal as the command line words it."""
    return str(refusal)
