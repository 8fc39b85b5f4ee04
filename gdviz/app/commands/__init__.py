"""The one table of commands: it makes the menus, the shortcuts and the list of keys."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from gdviz.app import help
from gdviz.app.commands.edit import edit_menu
from gdviz.app.commands.file import file_menu
from gdviz.app.commands.lessons import lessons_menu
from gdviz.app.commands.run import run_menu
from gdviz.app.commands.view import view_menu
from gdviz.app.exports import Exports
from gdviz.app.menus import Command, Menu
from gdviz.app.opening import Opening
from gdviz.app.saving import Saving
from gdviz.app.workbench import Workbench
from gdviz.text import tr


def menus(
    bench: Workbench, window: QWidget, opening: Opening, saving: Saving, exports: Exports
) -> list[Menu]:
    table = [
        file_menu(bench, window, opening, saving, exports),
        edit_menu(bench, exports),
        view_menu(bench),
        run_menu(bench),
        lessons_menu(bench),
    ]
    keys = Command(
        "keys",
        tr("&Keys and mouse"),
        lambda: help.show_keys(window, table),
        ["F1"],
        mac_keys=["Ctrl+/", "F1"],
    )
    about = Command(
        "about",
        tr("&About gdviz"),
        lambda: help.show_about(window),
        role=QAction.MenuRole.AboutRole,
    )
    return [*table, Menu(tr("&Help"), [keys, about])]
