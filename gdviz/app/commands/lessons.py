"""The Lessons menu."""

from functools import partial

from gdviz.app.commands.menus import Command, Menu
from gdviz.app.model.state import AppState
from gdviz.experiment.lessons import lessons
from gdviz.formats.loading import load_lesson
from gdviz.text import tr


def lessons_menu(app: AppState) -> Menu:
    course = list(lessons())

    def place() -> int:
        name = app.document.shown.lesson
        return course.index(name) if name else -1

    def show(name: str) -> None:
        app.document.open(lambda: load_lesson(name))

    each = [
        Command(f"lesson_{name}", f"{i}. {tr(one.title)}", partial(show, name))
        for i, (name, one) in enumerate(lessons().items(), 1)
    ]
    # A presenter's clicker sends these two keys.
    turning = [
        Command(
            "next_lesson",
            tr("&Next lesson"),
            lambda: show(course[place() + 1]),
            ["PgDown"],
            enabled=lambda: 0 <= place() < len(course) - 1,
            button=tr("Next"),
        ),
        Command(
            "previous_lesson",
            tr("&Previous lesson"),
            lambda: show(course[place() - 1]),
            ["PgUp"],
            enabled=lambda: place() > 0,
            button=tr("Previous"),
        ),
    ]
    return Menu(tr("&Lessons"), [*each, None, *turning])
