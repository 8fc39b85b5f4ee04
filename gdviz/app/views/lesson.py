"""A lesson's text, above the plots."""

from PySide6.QtGui import QAction, QPalette
from PySide6.QtWidgets import QFrame, QGridLayout, QSizePolicy, QToolButton

from gdviz.app.model.state import AppState
from gdviz.app.widgets.basic import plain_label, tool_button
from gdviz.experiment.lessons import lessons
from gdviz.text import tr


class LessonBar(QFrame):
    def __init__(self, app: AppState, actions: dict[str, QAction]) -> None:
        super().__init__()
        self.setAutoFillBackground(True)
        self.setBackgroundRole(QPalette.ColorRole.AlternateBase)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self._app, self._dismissed = app, False
        self.title, self.text = plain_label(), plain_label()
        bold = self.title.font()
        bold.setBold(True)
        self.title.setFont(bold)
        layout = QGridLayout(self)
        layout.setContentsMargins(10, 3, 4, 5)
        layout.setVerticalSpacing(0)
        layout.addWidget(self.title, 0, 0)
        layout.setColumnStretch(0, 1)
        self.compare = tool_button(tr("Compare methods…"))
        self.compare.clicked.connect(actions["compare"].trigger)
        layout.addWidget(self.compare, 0, 1)
        for column, name in enumerate(("previous_lesson", "next_lesson"), 2):
            button = QToolButton(autoRaise=True)
            button.setDefaultAction(actions[name])
            layout.addWidget(button, 0, column)
        close = tool_button(tr("Close"), flat=True)
        close.clicked.connect(self._dismiss)
        layout.addWidget(close, 0, 4)
        layout.addWidget(self.text, 1, 0, 1, 5)
        app.document.opened.connect(self._reopen)
        app.presenting_changed.connect(self._refresh)
        self._refresh()

    def _dismiss(self) -> None:
        self._dismissed = True
        self._refresh()

    def _reopen(self) -> None:
        self._dismissed = False
        self._refresh()

    def _refresh(self) -> None:
        lesson = lessons().get(self._app.document.shown.lesson or "")
        if lesson is not None:
            place = list(lessons().values()).index(lesson) + 1
            self.title.setText(f"{place}. {tr(lesson.title)}")
            self.compare.setVisible(lesson.offers_comparison)
            self.text.setText(tr(lesson.text))
        self.setHidden(lesson is None or self._dismissed or self._app.presenting)
