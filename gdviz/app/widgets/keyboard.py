"""Shares Space and the arrows between playback and the controls."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QSlider,
    QTabBar,
    QWidget,
)

from gdviz.app.widgets.fields import Field

_CONTROLS = (QAbstractButton, QComboBox, QSlider, QTabBar, QAbstractItemView)
_TABBING = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
_SHARED = {
    *(Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Space),
    *(Qt.Key.Key_Home, Qt.Key.Key_End, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown),
}


class KeySharing(QObject):
    """A control reached with Tab keeps these keys. One that was clicked leaves them to playback.

    A click on it also ends any typing, so that it acts on what the field shows.
    """

    def __init__(self, root: QWidget) -> None:
        super().__init__(root)
        self._root = root
        self._tabbed_to: QObject | None = None
        for control in root.findChildren(QWidget):
            if isinstance(control, _CONTROLS) and control.window() is root.window():
                control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
                control.installEventFilter(self)
                if isinstance(control, QAbstractItemView):
                    control.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and isinstance(event, QFocusEvent):
            if event.reason() in _TABBING:
                self._tabbed_to = watched
        elif event.type() == QEvent.Type.MouseButtonPress:
            self._tabbed_to = None
            if isinstance(field := self._root.focusWidget(), Field):
                field.clearFocus()  # It commits on losing the focus.
        asking = event.type() == QEvent.Type.ShortcutOverride and watched is self._tabbed_to
        if asking and isinstance(event, QKeyEvent) and event.key() in _SHARED:
            event.accept()
        return False
