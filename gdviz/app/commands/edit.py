"""The Edit menu."""

from functools import partial

from gdviz.app.exports import Exports
from gdviz.app.menus import Command, Menu
from gdviz.app.workbench import Workbench
from gdviz.export.figure import PLOTS
from gdviz.text import tr


def edit_menu(bench: Workbench, exports: Exports) -> Menu:
    document = bench.document
    single_plots = [
        Command(f"copy_{plot}", str(title), partial(exports.copy, plot))
        for plot, title in PLOTS.items()
        if plot != "all"
    ]
    return Menu(
        tr("&Edit"),
        [
            Command(
                "undo",
                tr("&Undo"),
                partial(document.travel, -1),
                ["Ctrl+Z"],
                enabled=lambda: document.history.can_undo or document.wanted is not document.shown,
            ),
            Command(
                "redo",
                tr("&Redo"),
                partial(document.travel, 1),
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
                lambda: document.change(moved=()),
                enabled=lambda: bool(document.settings.moved),
            ),
            Command(
                "remove_kept",
                tr("Remove all &kept runs"),
                lambda: document.change(kept=()),
                enabled=lambda: bool(document.settings.kept),
            ),
        ],
    )
