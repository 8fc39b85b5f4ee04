"""Puts a sample's or a lesson's own words into the language in use."""

from dataclasses import replace

from gdviz.experiment.lessons.pages import Page
from gdviz.experiment.request import Request
from gdviz.experiment.settings.whole import Settings
from gdviz.text import tr


def as_template(text: str) -> str:
    """As the catalogue holds it. The braces of mathematics are no places for values."""
    return text.replace("{", "{{").replace("}", "}}")


def in_own_language(request: Request) -> Request:
    table, asked = request.table, request.settings
    names = {column.name: _said(column.name) for column in table.columns} if table else {}
    if asked.model or not {asked.target, *(asked.features or ())} <= {None, *names}:
        names = {}  # A formula spells the columns as the file does.

    def settings(old: Settings) -> Settings:
        return replace(
            old,
            target=old.target and names.get(old.target, old.target),
            features=old.features and tuple(names.get(name, name) for name in old.features),
            kept=tuple(replace(one, name=_said(one.name)) for one in old.kept),
            imported=tuple(replace(one, name=_said(one.name)) for one in old.imported),
        )

    def page(old: Page) -> Page:
        title, text = _said(old.title), _said(old.text)
        return replace(old, title=title, text=text, settings=settings(old.settings))

    if table and names:
        columns = tuple(replace(column, name=names[column.name]) for column in table.columns)
        table = replace(table, columns=columns)
    deck = replace(request.deck, pages=tuple(map(page, request.deck.pages)))
    return replace(request, table=table, settings=settings(asked), deck=deck)


def _said(text: str) -> str:
    return text and tr(as_template(text))
