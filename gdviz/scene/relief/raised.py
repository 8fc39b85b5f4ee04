"""The paths in three dimensions: those of the contour, each at the height of its own risk."""

from collections.abc import Hashable
from dataclasses import dataclass, replace

import numpy as np

from gdviz.core.arrays import Array
from gdviz.experiment.result import Result
from gdviz.experiment.view import Camera, Frame, View
from gdviz.scene.drawing import Point, Stroke
from gdviz.scene.landscape.contour import ContourScene, contour_scene
from gdviz.scene.studies import Studies
from gdviz.text import tr

LEAST_ZOOM, MOST_ZOOM = 0.5, 10.0
_EARLY_STEPS = 8
# How many times its width the floor may be long.
_LONGEST = 1.4
_FIRST = Camera(azimuth=-25.0, elevation=45.0)


@dataclass(frozen=True, kw_only=True)
class ReliefScene(ContourScene):
    camera: Camera
    floor: Frame
    """What the surface spans. The flat picture that it rises from keeps its own `frame`."""
    height_label: str
    start_risk: float
    risks: dict[Hashable, Array]
    """By the key of each trace, the risk at its points."""

    def early_risks(self) -> list[float]:
        """Of the starts and the first steps over the floor. They show a divergence begin."""
        early = [(self.start, self.start_risk)]
        for trace in self.traces:
            steps = slice(min(_EARLY_STEPS, trace.total))
            early += zip(
                trace.points(steps).tolist(), self.risks[trace.key][steps].tolist(), strict=True
            )
        return [risk for point, risk in early if self.floor.holds(*point)]


def relief_scene(result: Result, view: View, position: int, studies: Studies) -> ContourScene:
    """With one weight the risk is a curve, which the flat scene already shows."""
    if result.objective.k == 1:
        return contour_scene(result, view, position, studies)
    flat = contour_scene(result, view, position, replace(studies, cloud=None, step=None))
    camera, notes = view.camera or first_camera(result), flat.labels.note.splitlines()
    if result.objective.k > 2:
        notes.append(tr("Each path is at the height of its true risk, so it may leave the surface"))
    if view.cloud:
        notes.append(tr("The cloud of seeds shows only on the flat contour"))
    known = {Stroke.of(path): path.known_risk for path in result.paths}
    risks = {trace.key: known[trace.stroke] for trace in flat.traces}
    traces = []
    for trace in flat.traces:
        total = min(trace.total, len(risks[trace.key]))
        traces.append(replace(trace, count=min(trace.count, total), total=total))
    flat = replace(flat, labels=replace(flat.labels, note="\n".join(notes)), traces=traces)
    return ReliefScene(
        **vars(flat),
        camera=camera,
        floor=view.frame or _floor(flat, convex=result.objective.convex),
        height_label=tr("f(w), log scale") if camera.log_height else "f(w)",
        start_risk=result.start_risk,
        risks=risks,
    )


def _floor(flat: ContourScene, *, convex: bool) -> Frame:
    floor = _around(flat.frame, flat.marks[0].point) if convex and flat.marks else flat.frame
    if flat.equal_scales:  # It would be a strip.
        floor = floor.with_aspect(min(max(floor.width / floor.height, 1 / _LONGEST), _LONGEST))
    return floor if floor.drawable else flat.frame


def _around(frame: Frame, optimum: Point) -> Frame:
    """Widened until the optimum is near its middle. With one wall only, no bowl would show."""
    at = frame.shares(np.array(optimum))
    reach = 0.85 * np.maximum(at, 1 - at)
    (left, bottom), (right, top) = np.minimum(at - reach, 0), np.maximum(at + reach, 1)
    return frame.part(*map(float, (left, right, bottom, top)))


def first_camera(result: Result) -> Camera:
    """A bowl shows as it is. Around other known minima, the walls would flatten the valleys."""
    return replace(_FIRST, log_height=not result.objective.convex and result.best is not None)


def levelled(camera: Camera) -> Camera:
    """Neither turned nor zoomed."""
    return replace(_FIRST, log_height=camera.log_height)


def turned(camera: Camera, around: float, up: float) -> Camera:
    azimuth = (camera.azimuth + around + 180) % 360 - 180
    return replace(camera, azimuth=azimuth, elevation=min(max(camera.elevation + up, 0.0), 90.0))


def nearer(camera: Camera, factor: float) -> Camera:
    return replace(camera, zoom=min(max(camera.zoom * factor, LEAST_ZOOM), MOST_ZOOM))
