"""Bring resources/translations up to date with the source, and compile it.

    .venv/bin/python packaging/translate.py

New texts appear as unfinished in gdviz_it.ts. Translate them (pyside6-linguist helps), then run
this again.
"""

import ast
import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from gdviz.experiment.lessons.built_in import LESSONS
from gdviz.experiment.lessons.own_language import as_template
from gdviz.experiment.lessons.samples import SAMPLES
from gdviz.formats.saved import read_saved
from gdviz.tables.reading import read_table

ROOT = Path(__file__).resolve().parent.parent
CATALOGUE = ROOT / "resources" / "translations" / "gdviz_it.ts"
_WORDING = {"tr", "Message", "Refusal", "Question"}


def bundled_words() -> Iterator[str]:
    """The lessons' pages, and the names of the columns that ship with gdviz."""
    lessons = [read_saved(lesson.path) for lesson in LESSONS.values()]
    for page in (page for lesson in lessons for page in lesson.deck.pages):
        named = (*page.settings.race.kept, *page.settings.race.imported)
        yield from (page.title, page.text, *(one.name for one in named))
    tables = [*(read_table(one.path) for one in SAMPLES), *(one.table for one in lessons)]
    yield from (column.name for table in tables if table for column in table.columns)


def templates() -> list[str]:
    """Every text that the window can show. The command line speaks English."""
    found = [as_template(text) for text in bundled_words() if text]
    for path in sorted((ROOT / "gdviz").rglob("*.py")):
        if path.parent.name == "cli":
            continue
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            words = isinstance(node, ast.Call) and getattr(node.func, "id", "") in _WORDING
            if words and node.args and isinstance(node.args[0], ast.Constant):
                found.append(node.args[0].value)
    return list(dict.fromkeys(found))


def main() -> None:
    tools = Path(sys.executable).parent
    # lupdate would file each text under its class, so it reads a list with a single context.
    quoted = (json.dumps(text, ensure_ascii=False) for text in templates())
    with tempfile.TemporaryDirectory() as folder:
        listing = Path(folder, "texts.cpp")
        listing.write_text("".join(f'QT_TRANSLATE_NOOP("gdviz", {q});\n' for q in quoted), "utf-8")
        options = ["-no-obsolete", "-locations", "none", "-source-language", "en"]
        subprocess.check_call([tools / "pyside6-lupdate", listing, *options, "-ts", CATALOGUE])
    subprocess.check_call([tools / "pyside6-lrelease", "-nounfinished", CATALOGUE])


if __name__ == "__main__":
    main()
