from gdviz.experiment.experiment import prepare
from gdviz.experiment.request import Request


def prepared(table, settings, **options):
    return prepare(Request(table, settings), **options)


def runs_of(experiment):
    return [path.run for path in experiment.result.paths]
