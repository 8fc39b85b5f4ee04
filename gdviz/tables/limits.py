"""The largest tables that gdviz reads."""

from gdviz.text import Refusal

MEGABYTE = 2**20
MOST_BYTES = 256 * MEGABYTE
MOST_COLUMNS = 5_000
MOST_CELLS = 50_000_000
# Transposing holds every cell as a string.
MOST_TRANSPOSED_CELLS = 2_000_000
MOST_LABELS = 1_000
LONGEST_LINE = 8_000_000


def require_bytes(name: str, size: int) -> None:
    if size > MOST_BYTES:
        raise Refusal(
            "{name} is too large: it holds {size:,} MB of data, and gdviz reads up to {most} MB.",
            name=name,
            size=-(-size // MEGABYTE),
            most=MOST_BYTES // MEGABYTE,
        )


def require_shape(name: str, rows: int, columns: int) -> None:
    if columns > MOST_COLUMNS:
        raise Refusal(
            "{name} has {count:,} columns, and gdviz reads up to {most:,}.",
            name=name,
            count=columns,
            most=MOST_COLUMNS,
        )
    if rows * columns > MOST_CELLS:
        raise Refusal(
            "{name} has {rows:,} rows of {columns:,} cells, and gdviz reads up to {most:,} cells.",
            name=name,
            rows=rows,
            columns=columns,
            most=MOST_CELLS,
        )
