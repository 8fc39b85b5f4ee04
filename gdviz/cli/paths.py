"""`--path`: paths from the user's own code."""

from argparse import Namespace

from gdviz.experiment.settings import Settings


def with_paths(settings: Settings, options: Namespace) -> Settings:
    return settings
