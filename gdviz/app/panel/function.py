"""A typed function, in place of data."""

from dataclasses import replace

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPushButton

from gdviz.app.model.state import AppState
from gdviz.app.panel.section import Section
from gdviz.core.formula.syntax import parse
from gdviz.experiment.experiment import Experiment
from gdviz.experiment.settings import Resolved
from gdviz.text import tr


class FunctionSection(Section):
    for_data, for_function = False, True

    def __init__(self, app: AppState, actions: dict[str, QAction]) -> None:
        super().__init__(app, tr("Function"))
        self.text = self.add_field(
            tr("Function"), lambda s, v: replace(s, function=v), _checked, labelled=False
        )
        self.text.keeps_mistakes = True
        self.text.setToolTip(tr("For example: sin(w1) + (w2 - 1)^2"))
        hint = self.add_note()
        hint.setText(
            tr("Use w1 and w2, + − * / ^, and sin, cos, exp, log, sqrt, abs and the like.")
        )
        back = QPushButton(tr("Open data…"))
        back.clicked.connect(actions["open"].trigger)
        self.form.addRow(back)
        self.hide()

    def display(self, experiment: Experiment, settings: Resolved) -> None:
        self.text.show_text(settings.function or "")


def _checked(text: str) -> str:
    parse(text)
    return text
