"""The Edit menu."""

from functools import partial

from gdviz.app.commands.menus import Command, Menu
from gdviz.app.files.exports import Exports
from gdviz.app.model.state import AppState
from gdviz.export.kinds import FIGURES
from gdviz.text import tr


def edit_menu(app: AppState, exports: Exports) -> Menu:
    document = app.document
    single_plots = [
        Command(f"copy_{plot}", str(title), partial(exports.copy, plot))
        for plot, title in FIGURES.items()
        if plot != "all"
    ]
    return Menu(
        tr("&Edit"),
        [
            Command(
                "undo",
                tr("&Undo"),
                document.undo,
                ["Ctrl+Z"],
                enabled=lambda: document.history.can_undo or document.wanted is not document.shown,
            ),
            Command(
                "redo",
                tr("&Redo"),
                document.redo,
                ["Ctrl+Shift+Z", "Ctrl+Y"],
                enabled=lambda: document.history.can_redo,
            ),
            None,
            Command("copy", tr("&Copy the picture"), exports.copy, ["Ctrl+C"]),
            Menu(tr("Copy one &plot"), single_plots),
            None,
            Command(
                "restore_points",
                tr("Put &moved points back"),
                lambda: document.change(document.asked.having(moved=())),
                enabled=lambda: bool(document.settings.columns.moved),
            ),
            Command(
                "remove_kept",
                tr("Remove all &kept runs"),
                lambda: document.change(document.asked.having(kept=())),
                enabled=lambda: bool(document.settings.race.kept),
            ),
        ],
    )
