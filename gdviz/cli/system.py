"""What Qt needs of a Linux system. Without it Qt aborts, with a hint that misleads.

The bootstrap script imports this before anything is installed: keep to the standard library.
"""

import ctypes
import os
import socket
import sys
from pathlib import Path

# Each library, and the Debian or Ubuntu package that holds it.
_ALWAYS = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
}
_FOR_X11 = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


def missing_packages(*, x11: bool) -> list[str]:
    if sys.platform != "linux":
        return []
    needed = _ALWAYS | _FOR_X11 if x11 else _ALWAYS
    return [package for library, package in needed.items() if not _loads(library)]


def platform_plugin() -> str | None:
    """The one Qt will use for a window on Linux, or None if there is no display."""
    chosen = os.environ.get("QT_QPA_PLATFORM", "")
    if chosen and not chosen.startswith("wayland"):
        return chosen
    if (chosen or os.environ.get("WAYLAND_DISPLAY")) and _wayland_answers():
        return "wayland"
    return "xcb" if os.environ.get("DISPLAY") else None


def _wayland_answers() -> bool:
    if os.environ.get("WAYLAND_SOCKET"):  # The compositor has handed over a connection.
        return True
    name = os.environ.get("WAYLAND_DISPLAY") or "wayland-0"
    with socket.socket(socket.AF_UNIX) as probe:
        try:
            probe.connect(str(Path(os.environ.get("XDG_RUNTIME_DIR", ""), name)))
        except OSError:
            return False
    return True


def x_server_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    # Left open: an X server resets when its last client leaves, and would turn Qt away.
    return not xcb.xcb_connection_has_error(connection)


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
