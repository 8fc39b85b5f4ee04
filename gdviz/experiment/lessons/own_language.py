"""Puts a sample's or a lesson's own words into the language in use."""

from dataclasses import replace

from gdviz.experiment.lessons.pages import Page
from gdviz.experiment.request import Request
from gdviz.experiment.settings.whole import Asked
from gdviz.tables.table import Table
from gdviz.text import tr


def as_template(text: str) -> str:
    """As the catalogue holds it. The braces of mathematics are no places for values."""
    return text.replace("{", "{{").replace("}", "}}")


def in_own_language(request: Request) -> Request:
    tables = {table: _renamed(table) for table in (request.table, *request.deck.tables) if table}

    def translated(table: Table | None, old: Asked) -> tuple[Table | None, Asked]:
        race, (target, features) = old.race, (old.columns.target, old.columns.features)
        new = old.having(
            kept=tuple(replace(one, name=_said(one.name)) for one in race.kept),
            imported=tuple(replace(one, name=_said(one.name)) for one in race.imported),
        )
        names = {column.name for column in table.columns} if table else set()
        if table is None or old.model.formula or not {target, *(features or ())} <= {None, *names}:
            return table, new  # A formula spells the columns as the file does.
        features = features and tuple(map(_said, features))
        return tables[table], new.having(target=target and _said(target), features=features)

    def page(old: Page) -> Page:
        table, settings = translated(old.table, old.settings)
        return replace(
            old, title=_said(old.title), text=_said(old.text), settings=settings, table=table
        )

    table, settings = translated(request.table, request.settings)
    deck = replace(request.deck, pages=tuple(map(page, request.deck.pages)))
    return replace(request, table=table, settings=settings, deck=deck)


def _renamed(table: Table) -> Table:
    return replace(
        table, columns=tuple(replace(one, name=_said(one.name)) for one in table.columns)
    )


def _said(text: str) -> str:
    return text and tr(as_template(text))
