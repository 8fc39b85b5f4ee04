"""The View menu."""

from gdviz.app.menus import Command, Menu, options
from gdviz.app.workbench import Workbench
from gdviz.experiment.view import LOSS_SCALES, TABS
from gdviz.plots.theme import THEME_TITLES
from gdviz.scene.framing import equal_scales, zoomed
from gdviz.text import LANGUAGES, tr


def view_menu(bench: Workbench) -> Menu:
    document, preferences = bench.document, bench.preferences
    system = {"system": tr("As the system")}

    def equal() -> bool:
        return document.race is not None and equal_scales(document.race, document.view)

    def switch(name: str, text: str, key: str) -> Command:
        return Command(
            name,
            text,
            lambda: document.look(**{name: not getattr(document.view, name)}),
            [key],
            checked=lambda: bool(getattr(document.view, name)),
            enabled=lambda: document.settings.function is None,
        )

    def cycle(name: str, values: list[str]) -> None:
        document.look(
            **{name: values[(values.index(getattr(document.view, name)) + 1) % len(values)]}
        )

    def next_tab() -> None:
        cycle("tab", [tab for tab in TABS if tab != "fit" or document.settings.function is None])

    def zoom(factor: float) -> None:
        if document.race is not None:
            document.look(frame=zoomed(document.race, document.view, factor))

    themes = options(
        "theme",
        {**system, **THEME_TITLES},
        lambda: preferences.now.theme,
        lambda theme: preferences.set(theme=theme),
    )
    languages = options(
        "language",
        {**system, **LANGUAGES},
        lambda: preferences.now.language,
        lambda language: preferences.set(language=language),
    )
    return Menu(
        tr("&View"),
        [
            Command(
                "zoom_in", tr("Zoom &in on the optimum"), lambda: zoom(2), ["Ctrl++", "Ctrl+="]
            ),
            Command("zoom_out", tr("Zoom o&ut"), lambda: zoom(0.5), ["Ctrl+-"]),
            Command("reset_view", tr("&Reset view"), lambda: document.look(frame=None), ["0"]),
            Command(
                "equal_scales",
                tr("&Equal scales on the contour"),
                lambda: document.look(equal_scales=not equal(), frame=None),
                ["E"],
                checked=equal,
            ),
            Command(
                "next_scale",
                tr("Next &scale of the loss chart"),
                lambda: cycle("loss_scale", list(LOSS_SCALES)),
                ["G"],
            ),
            Command("next_tab", tr("&Next tab"), next_tab, ["V"]),
            None,
            switch("cloud", tr("&Cloud of seeds"), "C"),
            switch("both_optima", tr("&Optima of least squares and LAD"), "O"),
            Command(
                "compare",
                tr("Compare &methods…"),
                bench.comparison_wanted.emit,
                ["Ctrl+M"],
                mac_keys=["Ctrl+Shift+M"],
            ),
            None,
            Command(
                "present",
                tr("&Presentation"),
                lambda: bench.present(not bench.presenting),
                ["F11"],
                mac_keys=["Ctrl+Meta+F", "F11"],
                checked=lambda: bench.presenting,
            ),
            Command(
                "stop_presenting",
                tr("Leave the presentation"),
                lambda: bench.present(False),
                ["Esc"],
                enabled=lambda: bench.presenting,
            ),
            Menu(tr("&Theme"), themes),
            Menu(tr("&Language"), languages),
        ],
    )
