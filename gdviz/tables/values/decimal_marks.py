"""Decides whether 1.234 and 1,234 are a little over one or over a thousand."""

import numpy as np
from numpy.typing import NDArray

from gdviz.tables.options import Question
from gdviz.tables.values.cells import OPEN_COMMA, OPEN_POINT
from gdviz.tables.values.column_builder import MARKS, ColumnBuilder
from gdviz.text import column_title


def settle_marks(
    name: str, builder: ColumnBuilder, lines: NDArray[np.int64], around: dict[str, set[str]]
) -> Question | None:
    """Scale the cells whose mark is for thousands. Those left open stay decimals.

    The column's own cells decide. Failing that, `around` has the likely decimal marks for each.
    """
    question = None
    for mark, kind in ((".", OPEN_POINT), (",", OPEN_COMMA)):
        if not (cells := builder.kinds == kind).any():
            continue
        other, own = "," if mark == "." else ".", builder.marks
        # One cell may be a slip of the finger: alone it cannot make thousands of the others.
        sure = len(own) == 1 and np.count_nonzero(builder.kinds == MARKS[other]) != 1
        if (decimal := own if sure else around[mark]) == {other}:
            builder.values[cells] = np.rint(1000 * builder.values[cells])
        elif decimal != {mark}:
            value = builder.values[cells.argmax()]
            question = Question(
                "In column “{name}”, is {cell} (line {line}) the whole number {whole}, or a number "
                "with three decimals? It is the whole number if the decimal mark is “{other}”.",
                other=other,
                about="decimal",
                name=column_title(name),
                cell=f"{value:.3f}".replace(".", mark),
                line=int(lines[cells.argmax()]),
                whole=round(1000 * value),
            )
    return question
