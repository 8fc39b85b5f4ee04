"""Refuses in words where Qt would abort."""

import os
import sys

from gdviz.cli import system
from gdviz.text import Refusal


def require_qt() -> None:
    if sys.platform != "linux":
        return
    plugin = system.platform_plugin()
    if missing := system.missing_packages(x11=plugin == "xcb"):
        raise Refusal(
            "Qt needs some system libraries. On Debian or Ubuntu, run: "
            "sudo apt-get install {packages}",
            packages=" ".join(missing),
        )
    if plugin is None or (plugin == "xcb" and not system.x_server_answers()):
        raise Refusal(
            "There is no display to open the window on. Start gdviz from a desktop, "
            "or use “gdviz run” or “gdviz export”, which need none."
        )
    if plugin == "xcb":  # Qt would try a stale WAYLAND_DISPLAY first.
        os.environ["QT_QPA_PLATFORM"] = plugin
