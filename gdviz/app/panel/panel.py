"""The sections, one under another."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QScrollArea, QVBoxLayout, QWidget

from gdviz.app.model.state import AppState
from gdviz.app.panel.data import DataSection
from gdviz.app.panel.descent import DescentSection
from gdviz.app.panel.function import FunctionSection
from gdviz.app.panel.kept import KeptSection
from gdviz.app.panel.methods import MethodsSection
from gdviz.app.panel.model import ModelSection
from gdviz.app.panel.more import MoreSection
from gdviz.app.panel.paths import PathsSection
from gdviz.app.panel.rule import RuleSection
from gdviz.app.widgets.basic import Fold
from gdviz.text import tr


class Panel(QScrollArea):
    def __init__(self, app: AppState, actions: dict[str, QAction]) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedWidth(max(292, 36 * self.fontMetrics().horizontalAdvance("n")))
        self.data = DataSection(app, actions)
        self.descent = DescentSection(app, actions)
        self.methods = MethodsSection(app)
        self.function = FunctionSection(app, actions)
        self.kept = KeptSection(app)
        self.paths = PathsSection(app)
        self.rule = RuleSection(app, actions)
        self.model = ModelSection(app)
        self.more = MoreSection(app)
        column = QWidget()
        layout = QVBoxLayout(column)
        layout.setContentsMargins(4, 0, 4, 0)
        layout.setSpacing(4)
        for section in (
            self.data,
            self.function,
            self.descent,
            self.methods,
            self.kept,
            self.paths,
        ):
            layout.addWidget(section)
        layout.addWidget(Fold(tr("Model (degree, penalty, validation)"), self.model))
        layout.addWidget(Fold(tr("More (start, seeds, fair race)"), self.more))
        layout.addWidget(Fold(tr("Update rule and schedule"), self.rule))
        layout.addStretch()
        self.setWidget(column)
        for fold in column.findChildren(Fold):
            fold.heading.clicked.connect(partial(self._reveal, fold))

    def _reveal(self, fold: Fold, *_: object) -> None:
        if fold.heading.isChecked():  # Once it has been laid out.
            QTimer.singleShot(50, self, lambda: self.ensureWidgetVisible(fold, 0, 0))
