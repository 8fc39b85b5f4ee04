"""`--path`: paths from the user's own code."""

from argparse import Namespace
from dataclasses import replace

from gdviz.experiment.paths.checking import with_imported
from gdviz.experiment.settings.whole import Asked
from gdviz.formats.paths import read_paths
from gdviz.tables.source import Source


def with_paths(settings: Asked, options: Namespace) -> Asked:
    # The options are applied more than once, and a pipe can be read only once.
    if not hasattr(options, "paths_read"):
        options.paths_read = [one for file in options.paths for one in read_paths(Source(file))]
    eta = options.rates[0] if options.rates else None
    return with_imported(settings, [replace(one, eta=eta) for one in options.paths_read])
