"""A table's columns in a saved file."""

from collections.abc import Sequence
from datetime import datetime

import msgspec
import numpy as np

from gdviz.formats.record import Record
from gdviz.progress import checkpoint
from gdviz.tables.table import Column, Table
from gdviz.text import Refusal


class SavedColumn(Record):
    name: str
    categories: tuple[str, ...]
    epoch: datetime | None
    values: msgspec.Raw
    """The numbers as raw JSON. Decoding a column at a time bounds the memory and the pauses."""


def saved_column(column: Column) -> SavedColumn:
    values = msgspec.json.encode(column.values.tolist())  # NaN becomes null.
    return SavedColumn(column.name, column.categories, column.epoch, msgspec.Raw(values))


def saved_table(name: str, stored: Sequence[SavedColumn]) -> Table:
    columns: list[Column] = []
    for column in stored:
        checkpoint(len(columns) / len(stored))
        values = np.array(msgspec.json.decode(column.values, type=list[float | None]), np.float64)
        texts, epoch = column.categories, column.epoch
        if texts and not np.isin(values[~np.isnan(values)], range(len(texts))).all():
            raise Refusal("A column of text has a value that is not among its categories.")
        numeric = not (texts or epoch)
        columns.append(Column(column.name, values, numeric, categories=texts, epoch=epoch))
    lengths = {len(column.values) for column in columns}
    if len(lengths) != 1 or 0 in lengths:
        raise Refusal("Its columns are empty or differ in length.")
    return Table(name, tuple(columns), np.arange(1, lengths.pop() + 1))
