"""The Run menu."""

from functools import partial

from gdviz.app.document import Document
from gdviz.app.menus import Command, Menu
from gdviz.app.workbench import Workbench
from gdviz.core.losses import LOSSES
from gdviz.core.run import MAX_STEPS, METHODS
from gdviz.experiment.edits import keep, next_round_number, race_rules
from gdviz.experiment.view import PACES
from gdviz.text import Message, tr


def run_menu(bench: Workbench) -> Menu:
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
            document.change_later(work, Message("Finding a rate for each rule"))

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
            _settings_menu(document),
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


def _settings_menu(document: Document) -> Menu:
    """The panel's main controls on keys, for when it is hidden."""

    def nudge(name: str, by: int) -> None:
        settings = document.settings
        name = "budget" if name == "steps" and settings.clock != "steps" else name
        value = getattr(settings, name)
        if value and name == "eta":
            document.change(eta=next_round_number(value, by))
        elif value:
            moved = round(next_round_number(value, by))
            document.change(
                **{name: min(max(moved if moved != value else value + by, 1), MAX_STEPS)}
            )

    def toggle(method: str) -> None:
        ticked = set(document.settings.methods) ^ {method}
        document.change(methods=tuple(name for name in METHODS if name in ticked))

    def next_loss() -> None:
        now = LOSSES[document.settings.loss]
        names = [name for name, loss in LOSSES.items() if loss.classifies == now.classifies]
        document.change(loss=names[(names.index(now.name) + 1) % len(names)])

    def has_data() -> bool:
        return document.settings.function is None

    methods = [
        Command(
            f"toggle_{method}",
            str(title),
            partial(toggle, method),
            [str(key)],
            checked=partial(lambda name: name in document.settings.methods, method),
            enabled=has_data,
        )
        for key, (method, title) in enumerate(METHODS.items(), 1)
    ]
    return Menu(
        tr("&Change"),
        [
            Command("raise_eta", tr("Raise η"), partial(nudge, "eta", 1), ["Up"]),
            Command("lower_eta", tr("Lower η"), partial(nudge, "eta", -1), ["Down"]),
            Command("more_steps", tr("More steps"), partial(nudge, "steps", 1), ["T"]),
            Command("fewer_steps", tr("Fewer steps"), partial(nudge, "steps", -1), ["Shift+T"]),
            Command("larger_batch", tr("Larger batch"), partial(nudge, "batch_size", 1), ["B"]),
            Command(
                "smaller_batch", tr("Smaller batch"), partial(nudge, "batch_size", -1), ["Shift+B"]
            ),
            Command("next_loss", tr("Next loss"), next_loss, ["L"], enabled=has_data),
            Command(
                "standardize",
                tr("Standardize features"),
                lambda: document.change(standardize=not document.settings.standardize),
                ["Z"],
                checked=lambda: bool(document.settings.standardize),
                enabled=has_data,
            ),
            None,
            *methods,
        ],
    )
