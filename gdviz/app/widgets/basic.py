"""Small widgets. Qt guesses at markup and shortcuts in text, and these keep it plain."""

import html
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from PySide6.QtCore import QEvent, QLineF, QPointF, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QMouseEvent, QPainter, QPalette, QPixmap, QWheelEvent
from PySide6.QtWidgets import (
    QComboBox,
    QLabel,
    QProgressBar,
    QSizePolicy,
    QSlider,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from gdviz.plots.guarding import guarded
from gdviz.plots.theme import Theme
from gdviz.scene.drawing import Stroke, Symbol
from gdviz.text import shortened, tr

SAMPLE_SIZE = QSize(28, 16)


def as_tooltip(text: str) -> str:
    return f"<p>{html.escape(text)}</p>" if text else ""


def as_button_text(text: str) -> str:
    return text.replace("&", "&&")


def plain_label(text: str = "", *, muted: bool = False) -> QLabel:
    label = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
    if muted:
        label.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    return label


def tool_button(text: str, *, flat: bool = False) -> QToolButton:
    button = QToolButton(autoRaise=flat)
    button.setText(text)
    return button


def sample_icon(sample: Stroke | Symbol, theme: Theme) -> QIcon:
    pixmap = QPixmap(SAMPLE_SIZE * 3)
    pixmap.setDevicePixelRatio(3)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if isinstance(sample, Stroke):
            painter.setPen(theme.pen(sample))
            painter.drawLine(QLineF(2, 8, 26, 8))
        theme.mark(painter, sample, QPointF(14, 8.5), 0.75)
    return QIcon(pixmap)


class Choice(QComboBox):
    """A drop-down list of values. It speaks only when the user picks one."""

    picked = Signal(object)

    def __init__(self, name: str, pick: Callable[..., object] | None = None) -> None:
        super().__init__(maxVisibleItems=20)
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._offered: list[tuple[object, str]] = []
        self.activated.connect(self._announce)
        if pick:
            self.picked.connect(pick)

    def offer(self, titles: Mapping[Any, object] | Iterable[tuple[object, object]]) -> None:
        pairs = titles.items() if isinstance(titles, Mapping) else titles
        offered = [(value, str(title)) for value, title in pairs]
        if offered == self._offered:
            return
        self._offered = offered
        self.clear()
        for row, (_, title) in enumerate(offered):
            self.addItem(shortened(title, 60))
            if len(title) > 24:
                self.setItemData(row, as_tooltip(title), Qt.ItemDataRole.ToolTipRole)
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 40, 500))

    def show_value(self, value: object) -> None:
        values = [offered for offered, _ in self._offered]
        self.setCurrentIndex(values.index(value) if value in values else -1)

    def value(self) -> Any:
        return self._offered[self.currentIndex()][0]

    def fit_contents(self) -> None:
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    @guarded
    def paintEvent(self, event: object) -> None:
        """Shorten a long text, which Qt would cut off in the middle of a letter."""
        option, style = QStyleOptionComboBox(), QStyle
        self.initStyleOption(option)
        box, field = style.ComplexControl.CC_ComboBox, style.SubControl.SC_ComboBoxEditField
        room = self.style().subControlRect(box, option, field, self).width() - 2
        text = self.fontMetrics().elidedText(self.currentText(), Qt.TextElideMode.ElideRight, room)
        option.currentText = text
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(box, option)
            painter.drawControl(style.ControlElement.CE_ComboBoxLabel, option)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling the panel must not change a setting.

    def _announce(self) -> None:
        self.picked.emit(self.value())


class Slider(QSlider):
    """A slider whose handle jumps to a click."""

    def __init__(self, name: str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(name)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        handle = self.style().pixelMetric(QStyle.PixelMetric.PM_SliderLength, None, self)
        low, high, room = self.minimum(), self.maximum(), self.width() - handle
        x = round(event.position().x()) - handle // 2
        if abs(x - QStyle.sliderPositionFromValue(low, high, self.value(), room)) > handle // 2:
            self.setSliderDown(True)
            self.setValue(QStyle.sliderValueFromPosition(low, high, x, room))
        super().mousePressEvent(event)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Wheel and not self.hasFocus():
            event.ignore()
            return False
        return super().event(event)


class ProgressBar(QProgressBar):
    """A bar that follows `share` while it shows. None means work of unknown length."""

    def __init__(self, share: Callable[[], float | None]) -> None:
        super().__init__(textVisible=False, maximum=0)
        self.setAccessibleName(tr("Progress"))
        self.setFixedSize(140, 12)
        self._share = share
        self.startTimer(100)

    def timerEvent(self, event: object) -> None:
        done = self._share() if self.isVisible() else None
        self.setMaximum(0 if done is None else 100)
        self.setValue(round(100 * (done or 0)))


class Fold(QWidget):
    """A heading that opens to show its body."""

    def __init__(self, title: str, body: QWidget) -> None:
        super().__init__()
        self.heading = tool_button(title, flat=True)
        self.heading.setCheckable(True)
        self.heading.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.heading.setIconSize(QSize(9, 9))
        self.heading.toggled.connect(self._show_body)
        self._body = body
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(self.heading)
        layout.addWidget(body)
        self._show_body(False)

    def _show_body(self, shown: bool) -> None:
        self.heading.setArrowType(Qt.ArrowType.DownArrow if shown else Qt.ArrowType.RightArrow)
        self._body.setVisible(shown)
