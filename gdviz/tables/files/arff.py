"""Weka's ARFF files, turned into delimited text."""

import re

from gdviz.text import Refusal

_TOP = re.compile(r"(?:\s|%.*+)*+@relation\b(?s:.*?)^\s*@data\b.*", re.IGNORECASE | re.MULTILINE)
_ATTRIBUTE = re.compile(r"""(?im)^[ \t]*@attribute\s+(?:'(.*?)'|"(.*?)"|([^\s{]+))\s*(\{|\w*)""")
_FIRST_ROW = re.compile(r"^[ \t]*([^%\s].*)", re.MULTILINE)
_SINGLE_QUOTED = re.compile(r"(?<![^,\s])'((?:[^'\\\n]|\\.)*)'")
_QUOTED_OR_REMARK = re.compile(r'("[^"\n]*")|%.*')
_QUOTED_OR_GAP = re.compile(r'("[^"\n]*")|(?<=\S)[ \t]+(?=\S)')


def without_arff(name: str, text: str) -> tuple[str, int | None, frozenset[int]]:
    """Put the names in place of the @data line. No line moves.

    Return the text, the line of the names, and the places of the columns declared as text.
    """
    if not (top := _TOP.match(text)):
        return text, None, frozenset()
    body, above = text[top.end() :], top[0].count("\n")
    attributes = _ATTRIBUTE.findall(top[0])
    kinds = [kind.lower() for *_, kind in attributes]
    if "relational" in kinds:
        raise Refusal("{name} has a table within each row. Save it as flat ARFF or CSV.", name=name)
    body = _SINGLE_QUOTED.sub(r'"\1"', body)
    if "%" in body:
        body = _QUOTED_OR_REMARK.sub(r"\1", body)
    first = _FIRST_ROW.search(body)
    if first and first[1].startswith("{"):
        raise Refusal("{name} is a sparse ARFF file. Save it as plain ARFF or CSV.", name=name)
    if first and "," not in _QUOTED_OR_REMARK.sub("", first[1]):
        body = _QUOTED_OR_GAP.sub(lambda found: found[1] or ",", body)
    names = ",".join(f'"{"".join(spellings)}"' for *spellings, _ in attributes)
    texts = frozenset(place for place, kind in enumerate(kinds) if kind in ("{", "string"))
    return "\n" * above + names + body, above + 1, texts
