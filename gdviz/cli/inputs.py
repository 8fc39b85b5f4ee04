"""From the command line's options to a table and its settings."""

from argparse import Namespace
from dataclasses import fields, replace
from typing import Any

from gdviz.cli.reading import source_of
from gdviz.experiment.edits import with_preset
from gdviz.experiment.experiment import NO_TABLE
from gdviz.experiment.lessons import lesson_named
from gdviz.experiment.saved import Prepared, is_saved, read_saved
from gdviz.experiment.settings import CONSTANTS, Settings
from gdviz.experiment.view import View
from gdviz.text import Refusal


def has_input(options: Namespace) -> bool:
    count = sum(given is not None for given in (options.file, options.function, options.lesson))
    if count > 1:
        raise Refusal("Give only one of FILE, --function and --lesson.")
    return count == 1


def load(options: Namespace) -> Prepared:
    if not has_input(options):
        raise Refusal("Name a FILE to read, or give --function or --lesson.")
    if options.lesson is not None:
        return lesson_named(options.lesson).load()
    if is_saved(options.file):
        return read_saved(options.file)
    table = NO_TABLE if options.file is None else source_of(options).read()
    return Prepared(table, Settings(), View(), None)


def with_options(settings: Settings, options: Namespace) -> Settings:
    """With whatever the command line names."""
    named = {field.name: getattr(options, field.name, None) for field in fields(Settings)}
    given: dict[str, Any] = {
        name: tuple(dict.fromkeys(value)) if isinstance(value, list) else value
        for name, value in named.items()
        if value is not None
    }
    if "budget" in given:
        given.setdefault("clock", "examples")
    if "steps" in given and given.get("clock", settings.clock) != "steps":
        raise Refusal("This race counts examples. Give --budget, or --clock steps.")
    values = {name: getattr(options, f"constant {name}") for name in CONSTANTS}
    constants = {name: value for name, value in values.items() if value is not None}
    merged = tuple(sorted((dict(settings.constants) | constants).items()))
    settings = replace(settings, **given, constants=merged)
    settings.check()
    for name in constants.keys() - {constant.name for constant in settings.adjustable}:
        raise Refusal("--{name} does not apply to this loss, rule and schedule.", name=name)
    if settings.function is not None:
        if "target" in given or "features" in given or "loss" in given:
            raise Refusal("A typed function has no target, features or loss.")
        if given.get("methods", ("gd",)) != ("gd",):
            raise Refusal("A typed function has no examples to sample, so only GD applies.")
    return with_preset(settings)
