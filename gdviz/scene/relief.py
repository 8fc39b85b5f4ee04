"""The risk as a surface in three dimensions, with the paths on it."""

from gdviz.experiment.result import Result
from gdviz.experiment.view import View
from gdviz.scene.contour import contour_scene
from gdviz.scene.drawing import Scene
from gdviz.scene.studies import Studies


def relief_scene(result: Result, view: View, position: int, studies: Studies) -> Scene:
    return contour_scene(result, view, position, studies)
