"""A typed function, in place of data."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPushButton

from gdviz.app.panel.section import Section
from gdviz.app.workbench import Workbench
from gdviz.core.formula.syntax import parse
from gdviz.experiment.settings import Settings
from gdviz.scene.race import Race
from gdviz.text import tr


class FunctionSection(Section):
    for_data, for_function = False, True

    def __init__(self, bench: Workbench, actions: dict[str, QAction]) -> None:
        super().__init__(bench, tr("Function"))
        self.text = self.add_field(tr("Function"), "function", _checked, labelled=False)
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

    def display(self, race: Race, settings: Settings) -> None:
        self.text.show_text(settings.function or "")


def _checked(text: str) -> str:
    parse(text)
    return text
