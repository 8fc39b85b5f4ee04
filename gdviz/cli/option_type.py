"""Lets argparse read an option with one of gdviz's own readers."""

import argparse
from collections.abc import Callable

from gdviz.text import Refusal


def option_type(read: Callable[[str], object]) -> Callable[[str], object]:
    """argparse shows the text of its own error type alone."""

    def checked(text: str) -> object:
        try:
            return read(text)
        except Refusal as refusal:
            raise argparse.ArgumentTypeError(str(refusal).rstrip(".")) from None

    return checked
