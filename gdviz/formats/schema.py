"""What a .gdviz file of the current version holds. Every field is required."""

from typing import Annotated, Literal

import msgspec

from gdviz.experiment.lessons.pages import MAX_PAGES
from gdviz.formats.paths import SavedPath
from gdviz.formats.record import Record
from gdviz.formats.saved_columns import SavedColumn
from gdviz.tables.limits import MOST_COLUMNS

VERSION = 3
Pairs = tuple[tuple[str, float], ...]


class SavedRun(Record):
    method: str
    eta: float
    steps: int
    seed: int
    batch_size: int
    sampling: str
    start: tuple[float, ...] | None
    rule: str
    schedule: str
    constants: Pairs


class SavedKeptRun(Record):
    run: SavedRun
    colour: int
    name: str
    hidden: bool


class SavedCell(Record):
    column: str
    row: int
    value: float


class SavedSettings(Record):
    function: str | None
    target: str | None
    features: tuple[str, ...] | None
    loss: str
    intercept: bool
    standardize: bool
    positive: str | None
    degree: int
    penalty: str
    validation: float
    split: str
    model: str | None
    queries: tuple[tuple[str, ...], ...]
    moved: tuple[SavedCell, ...]
    methods: tuple[str, ...]
    eta: float
    steps: int
    batch_size: int
    seed: int
    sampling: str
    start: tuple[float, ...] | None
    rule: str
    schedule: str
    constants: Pairs
    clock: str
    budget: int | None
    kept: tuple[SavedKeptRun, ...]
    imported: tuple[SavedPath, ...]
    centre: bool = False


class SavedFrame(Record):
    left: float
    right: float
    bottom: float
    top: float


class SavedPace(Record):
    duration: float
    speed: float | None


class SavedCamera(Record):
    azimuth: float
    elevation: float
    zoom: float
    log_height: bool


class SavedView(Record):
    axes: tuple[int, int] | None
    frame: SavedFrame | None
    equal_scales: bool | None
    loss_scale: str
    pace: SavedPace
    tab: str
    focus: int | None
    cloud: bool
    seeds: int
    both_optima: bool
    show_neighbors: bool
    neighbors: int
    camera: SavedCamera | None
    tilted: bool
    log_time: bool
    residuals: bool
    swept: str
    curvature: bool
    panes: tuple[str, ...]
    shared_start: bool


class SavedPage(Record):
    title: str
    text: str
    waits: bool
    algorithm: bool
    advice: bool
    position: Annotated[int, msgspec.Meta(ge=0)] | None
    settings: SavedSettings
    view: SavedView


class Header(msgspec.Struct):
    format: Literal["gdviz"]
    version: Annotated[int, msgspec.Meta(ge=1)]


class SavedExperiment(Header, forbid_unknown_fields=True):
    open: Annotated[int, msgspec.Meta(ge=0)]
    extra_columns: tuple[str, ...]
    pages: Annotated[list[SavedPage], msgspec.Meta(min_length=1, max_length=MAX_PAGES)]
    columns: Annotated[list[SavedColumn], msgspec.Meta(max_length=MOST_COLUMNS)]
