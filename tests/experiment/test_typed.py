import pytest

from gdviz import Refusal
from gdviz.core import typed


@pytest.mark.parametrize(
    ("read", "text", "value"),
    [
        (typed.real, "1e-9", 1e-9),
        (typed.real, " 0,05", 0.05),
        (typed.whole, "1,000,000", 10**6),
        (typed.whole, "1.000", 1000),
        (typed.whole, "1e6", 10**6),
        (typed.reals, "-1,2.5", (-1, 2.5)),
        (typed.reals, "1,5; −2", (1.5, -2)),
        (typed.reals, "(1.5, 2)", (1.5, 2)),
    ],
)
def test_numbers_are_read_as_people_type_them(read, text, value):
    assert read(text) == value


@pytest.mark.parametrize(
    ("read", "text"),
    [(typed.real, "nan"), (typed.whole, "2.5"), (typed.whole, "10,0000"), (typed.whole, "10.00")],
)
def test_other_text_is_refused(read, text):
    with pytest.raises(Refusal, match=text):
        read(text)
