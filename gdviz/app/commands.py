"""The one table of commands: it makes the menus, the shortcuts and the list of keys."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from gdviz.app import help
from gdviz.app.document import Snapshot
from gdviz.app.exports import Exports
from gdviz.app.menus import Command, Menu
from gdviz.app.opening import Opening
from gdviz.app.widgets import as_button_text
from gdviz.app.workbench import Workbench
from gdviz.core.formula.presets import PRESETS
from gdviz.experiment.edits import keep, race_rules, with_preset
from gdviz.experiment.experiment import NO_TABLE
from gdviz.experiment.samples import SAMPLES
from gdviz.experiment.settings import Settings
from gdviz.scene.framing import equal_scales
from gdviz.scene.view import LOSS_SCALES, PACES
from gdviz.text import shortened, tr

EXPORT_SIZES = ((1280, 720), (1920, 1080), (3840, 2160), (1600, 1200), (1200, 1200))


def menus(bench: Workbench, window: QWidget, opening: Opening) -> list[Menu]:
    table = [_file(bench, window, opening), _edit(bench), _view(bench), _run(bench)]
    keys = Command("keys", tr("&Keys and mouse"), lambda: help.show_keys(window, table), ["F1"])
    about = Command("about", tr("&About gdviz"), lambda: help.show_about(window))
    return [*table, Menu(tr("&Help"), [keys, about])]


def _file(bench: Workbench, window: QWidget, opening: Opening) -> Menu:
    preferences, exports = bench.preferences, Exports(bench, window)

    def recent() -> Iterator[Command]:
        for path in map(Path, preferences.now.recent):
            text = f"{shortened(path.name, 50)}  —  {shortened(path.parent.name, 30)}"
            yield Command("", as_button_text(text), partial(opening.open_path, path))
        if not preferences.now.recent:
            yield Command("", tr("No files yet"), list, enabled=lambda: False)

    def size(value: tuple[int, int]) -> Command:
        return Command(
            f"size_{value[0]}",
            f"{value[0]} × {value[1]}",
            lambda: preferences.set(export_size=value),
            checked=lambda: preferences.now.export_size == value,
        )

    samples = [
        Command(f"sample_{sample.name}", str(sample.title), partial(opening.open_sample, sample))
        for sample in SAMPLES
    ]

    def open_function(text: str) -> None:
        bench.document.open(lambda: Snapshot(NO_TABLE, with_preset(Settings(function=text))))

    functions: list[Command | None] = [
        Command(f"function_{name}", str(preset.title), partial(open_function, name))
        for name, preset in PRESETS.items()
    ]
    own = partial(open_function, "sin(w1) + (w1 - 2)^2/10 + (w2 - 1)^2/2")
    functions += [None, Command("function_own", tr("&Type your own"), own)]
    single_plots = [
        Command(f"export_{plot}", text, partial(exports.ask, plot))
        for plot, text in (
            ("contour", tr("&Contour…")),
            ("loss", tr("&Loss chart…")),
            ("fit", tr("&Fit…")),
            ("rates", tr("&Map of η…")),
        )
    ]
    return Menu(
        tr("&File"),
        [
            Command("open", tr("&Open…"), opening.ask, ["Ctrl+O"]),
            Menu(tr("Open &recent"), recent),
            Menu(tr("Sa&mples"), samples),
            Menu(tr("&Function"), functions),
            *opening.commands(),
            None,
            Command("export", tr("&Export…"), exports.ask, ["Ctrl+E"]),
            Menu(tr("Export one &plot"), single_plots),
            Menu(tr("Export si&ze"), [size(value) for value in EXPORT_SIZES]),
            None,
            Command("quit", tr("&Quit"), window.close, ["Ctrl+Q"]),
        ],
    )


def _edit(bench: Workbench) -> Menu:
    document = bench.document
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


def _view(bench: Workbench) -> Menu:
    document = bench.document

    def equal() -> bool:
        return document.race is not None and equal_scales(document.race, document.view)

    def switch(name: str, text: str, keys: list[str]) -> Command:
        return Command(
            name,
            text,
            lambda: document.look(**{name: not getattr(document.view, name)}),
            keys,
            checked=lambda: bool(getattr(document.view, name)),
            enabled=lambda: document.settings.function is None,
        )

    def scale(name: str) -> Command:
        return Command(
            f"scale_{name}",
            str(LOSS_SCALES[name]),
            lambda: document.look(loss_scale=name),
            checked=lambda: document.view.loss_scale == name,
        )

    return Menu(
        tr("&View"),
        [
            Command("reset_view", tr("&Reset view"), lambda: document.look(frame=None), ["0"]),
            Command(
                "equal_scales",
                tr("&Equal scales on the contour"),
                lambda: document.look(equal_scales=not equal(), frame=None),
                ["E"],
                checked=equal,
            ),
            Menu(tr("&Loss chart"), [scale(name) for name in LOSS_SCALES]),
            None,
            switch("cloud", tr("&Cloud of seeds"), ["C"]),
            switch("both_optima", tr("&Optima of least squares and LAD"), []),
        ],
    )


def _run(bench: Workbench) -> Menu:
    document, optimizer = bench.document, bench.document.optimizer

    def toggle() -> None:
        (optimizer.pause if optimizer.playing else optimizer.play)()

    def jump(share: float) -> None:
        optimizer.pause()
        optimizer.seek(optimizer.position + round(share * max(optimizer.timeline.length, 10)))

    def change_pace(by: int) -> None:
        place = PACES.index(document.view.pace) + by
        document.look(pace=PACES[min(max(place, 0), len(PACES) - 1)])

    def keep_first() -> None:
        settings = document.settings
        document.change(**keep(settings.kept, *map(settings.run, settings.methods[:1])))

    def race_all() -> None:
        if document.race is not None:
            work = partial(race_rules, document.race.experiment)
            document.change_later(work, tr("Finding a rate for each rule"))

    def can_suggest() -> bool:
        asked = document.wanted.settings if document.wanted else None
        return bool(asked and (asked.eta or asked.steps or asked.batch_size))

    return Menu(
        tr("&Run"),
        [
            Command("play", tr("&Play or pause"), toggle, ["Space"]),
            Command("step_forward", tr("Step &forward"), optimizer.step_forward, ["Right"]),
            Command("step_back", tr("Step &back"), optimizer.step_back, ["Left"]),
            Command("skip_forward", tr("Skip forward"), partial(jump, 0.1), ["Shift+Right"]),
            Command("skip_back", tr("Skip back"), partial(jump, -0.1), ["Shift+Left"]),
            Command("to_start", tr("Go to the s&tart"), partial(jump, -1), ["Home"]),
            Command("to_end", tr("Go to the &end"), partial(jump, 1), ["End"]),
            Command("faster", tr("Faster"), partial(change_pace, 1), ["+", "="]),
            Command("slower", tr("Slower"), partial(change_pace, -1), ["-"]),
            None,
            Command(
                "suggest",
                tr("&Suggest η, T and |B|"),
                lambda: document.change(eta=None, steps=None, batch_size=None),
                ["S"],
                enabled=can_suggest,
                tip=tr("Go back to settings that converge"),
                button=tr("Suggest"),
            ),
            Command("keep", tr("&Keep the first method's run"), keep_first, ["K"]),
            Command("race_rules", tr("Race all &rules"), race_all),
        ],
    )
