"""The Lessons menu."""

from functools import partial

from gdviz.app.menus import Command, Menu
from gdviz.app.ready import open_lesson
from gdviz.app.workbench import Workbench
from gdviz.experiment.lessons import lessons
from gdviz.text import tr


def lessons_menu(bench: Workbench) -> Menu:
    course = list(lessons().values())

    def place() -> int:
        shown = bench.document.shown
        return course.index(shown.origin.lesson) if shown and shown.origin.lesson else -1

    each = [
        Command(
            f"lesson_{name}", f"{i}. {tr(one.title)}", partial(open_lesson, bench.document, one)
        )
        for i, (name, one) in enumerate(lessons().items(), 1)
    ]
    # A presenter's clicker sends these two keys.
    turning = [
        Command(
            "next_lesson",
            tr("&Next lesson"),
            lambda: open_lesson(bench.document, course[place() + 1]),
            ["PgDown"],
            enabled=lambda: 0 <= place() < len(course) - 1,
            button=tr("Next"),
        ),
        Command(
            "previous_lesson",
            tr("&Previous lesson"),
            lambda: open_lesson(bench.document, course[place() - 1]),
            ["PgUp"],
            enabled=lambda: place() > 0,
            button=tr("Previous"),
        ),
    ]
    return Menu(tr("&Lessons"), [*each, None, *turning])
