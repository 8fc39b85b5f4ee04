"""Reads the earlier formats as the current one."""

from typing import Annotated, Any

import msgspec

from gdviz.formats.record import Record
from gdviz.formats.saved_columns import SavedColumn
from gdviz.formats.schema import VERSION, Header, SavedExperiment, SavedPage, SavedPath, SavedTable

Fields = dict[str, Any]


class _ColumnOf1(Record):
    name: str
    classes: tuple[str, str] | None
    values: msgspec.Raw


class _Format1(Header, forbid_unknown_fields=True):
    settings: Fields
    view: Fields
    position: int
    columns: list[_ColumnOf1]


class _Format2(Header, forbid_unknown_fields=True):
    open: Annotated[int, msgspec.Meta(ge=0)]
    extra_columns: tuple[str, ...]
    pages: list[Fields]
    columns: list[SavedColumn]


def upgraded(text: bytes | str, version: int) -> SavedExperiment:
    """Format 3's defaults are those of format 1 too, which could also leave fields out."""
    if version == VERSION:
        return msgspec.json.decode(text, type=SavedExperiment)
    if version == 2:
        return _from_2(msgspec.json.decode(text, type=_Format2))
    return _from_2(_from_1(msgspec.json.decode(text, type=_Format1)))


def _from_1(old: _Format1) -> _Format2:
    settings = dict(old.settings)
    settings.pop("held_standardize", None)  # It never mattered: `standardize` is always given.
    settings["kept"] = [_renamed(one, "look", "colour") for one in _records(settings, "kept")]
    page = {"settings": settings, "view": old.view, "position": old.position}
    columns = [SavedColumn(one.name, one.classes or (), None, one.values) for one in old.columns]
    return _Format2(old.format, 2, 0, (), [page], columns)


def _from_2(old: _Format2) -> SavedExperiment:
    """Each page held its own copy of an imported path, and all shared one table."""
    paths: dict[tuple[Any, ...], int] = {}

    def on_page(path: Fields) -> Fields:
        numbers = {name: path.pop(name, None) for name in SavedPath.__struct_fields__}
        key = msgspec.structs.astuple(msgspec.convert(numbers, SavedPath))
        return path | {"path": paths.setdefault(key, len(paths))}

    pages = msgspec.convert(old.pages, list[SavedPage])
    for page in pages:
        settings = page.settings
        for name in {"eta", "steps", "batch_size", "standardize"} - settings.keys():
            raise msgspec.ValidationError(f"Object missing required field `{name}`")
        settings["kept"] = [_renamed(one, "colour", "slot") for one in _records(settings, "kept")]
        settings["imported"] = [on_page(one) for one in _records(settings, "imported")]
        page.table = 0 if settings.get("function") is None else None
    upgrade = {
        "format": old.format,
        "version": VERSION,
        "open": old.open,
        "extra_columns": old.extra_columns,
        "pages": pages,
        "paths": [SavedPath(*key) for key in paths],
        "tables": [SavedTable(old.columns)] if old.columns else [],
    }
    return msgspec.convert(upgrade, SavedExperiment, from_attributes=True)


def _records(settings: Fields, name: str) -> list[Fields]:
    return msgspec.convert(settings.get(name, []), list[Fields])


def _renamed(record: Fields, old: str, new: str) -> Fields:
    return {new if name == old else name: value for name, value in record.items()}
