"""Refuses in words where Qt would abort."""

import os
import sys

from gdviz.cli import system
from gdviz.text import Refusal


def require_qt() -> None:
    if require_display() == "xcb":  # Qt would try a stale WAYLAND_DISPLAY first.
        os.environ["QT_QPA_PLATFORM"] = "xcb"


def require_display() -> str | None:
    """On Linux, return the plugin that reaches it."""
    if sys.platform != "linux":
        return None
    plugin = system.platform_plugin()
    require_libraries(x11=plugin == "xcb")
    if plugin is None or (plugin == "xcb" and not system.x_server_answers()):
        raise Refusal(
            "There is no display to open the window on. Start gdviz from a desktop, "
            "or use “gdviz run” or “gdviz export”, which need none."
        )
    return plugin


def require_libraries(*, x11: bool) -> None:
    if missing := system.missing_packages(x11=x11):
        raise Refusal(
            "Qt needs some system libraries. On Debian or Ubuntu, run: "
            "sudo apt-get install {packages}",
            packages=" ".join(missing),
        )
