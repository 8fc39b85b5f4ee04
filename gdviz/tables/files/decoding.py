"""From a file's bytes to its text."""

import codecs
import locale

from gdviz.progress import IMPORTING
from gdviz.tables.options import Question
from gdviz.text import Refusal, shortened

# Other files than text have a zero byte this early.
_START = 32


def decoded(name: str, raw: bytes, encoding: str | None = None) -> tuple[str, str]:
    """Return the text, and the encoding that it was read in.

    A header's few letters cannot tell one legacy encoding from another, so only the likeliest
    are tried. The user can name any other.
    """
    if encoding is not None:
        return _decoded_as(name, raw, encoding), encoding
    with IMPORTING:
        from charset_normalizer import from_bytes
        from charset_normalizer.utils import iana_name

    candidates = [
        iana_name(one, False) for one in ("utf_8", "utf_16", locale.getencoding(), "cp1252")
    ]
    readings = from_bytes(raw, cp_isolation=candidates, threshold=10, preemptive_behaviour=False)
    # The library's own ranking can prefer cp1252 for a short text that is valid UTF-8.
    for encoding in candidates:
        for reading in readings:
            if encoding in reading.could_be_from_charset and "\0" not in str(reading)[:_START]:
                return str(reading), encoding
    raise Question(
        "{name} is neither a workbook nor text in an encoding that gdviz can tell.",
        about="encoding",
        name=name,
    )


def is_unicode(encoding: str) -> bool:
    return codecs.lookup(encoding).name.startswith(("utf", "ascii"))


def _decoded_as(name: str, raw: bytes, encoding: str) -> str:
    try:
        return raw.decode(encoding)
    except UnicodeError:
        raise Question(
            "{name} is not text in the encoding {encoding}.",
            about="encoding",
            name=name,
            encoding=encoding,
        ) from None
    except (LookupError, ValueError):
        raise Refusal(
            "There is no encoding “{encoding}”. Some are: gbk, big5, cp932, cp949, cp1251.",
            encoding=shortened(encoding),
        ) from None
