"""PyInstaller's own hook, less the plugins that gdviz never loads.

They would bring GTK, QML and Qt's virtual keyboard, which is under the GPL alone.
"""

import re

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

UNUSED = re.compile("gtk3|virtualkeyboard|qpdf|egl|vnc|linuxfb|vkkhr|evdev|tuiotouch")

hiddenimports, _binaries, datas = add_qt6_dependencies(__file__)
binaries = [pair for pair in _binaries if not UNUSED.search(pair[0].rpartition("plugins")[2])]
