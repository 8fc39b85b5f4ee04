"""The step inspector."""

from html import escape

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent, QTextOption
from PySide6.QtWidgets import QApplication, QFrame, QTextBrowser

from gdviz.app.model.state import AppState
from gdviz.scene.studies import focused
from gdviz.scene.writing.worksheet import Worksheet, worksheet
from gdviz.text import tr

_IN_TALK = 1.2
"""How much larger the text is in a presentation, where fewer digits leave room."""


class Inspector(QTextBrowser):
    def __init__(self, app: AppState) -> None:
        super().__init__()
        self.setWordWrapMode(QTextOption.WrapMode.WordWrap)  # A number must not be broken.
        self.setAccessibleName(tr("Step inspector"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.document().setDocumentMargin(8)
        self._app, self._page = app, ""
        self._throttle = QTimer(self, singleShot=True)
        self._throttle.timeout.connect(self.refresh)
        app.playhead.moved.connect(self._refresh_soon)
        app.theme_changed.connect(self._refresh_soon)

    def refresh(self) -> None:
        result, work = self._app.document.result, self._app.studies.done.step
        page = escape(tr("There is no step to show."))
        if result is not None and work is not None:
            page = self._as_html(work.t, worksheet(result, work, 3 if self._app.presenting else 6))
        elif step_comparison := self._app.studies.done.step_comparison:
            page = self._as_html(
                step_comparison.t,
                step_comparison.brief if self._app.presenting else step_comparison.sheet,
            )
        if page != self._page:
            self._page, scrolled = page, self.verticalScrollBar().value()
            self.setHtml(page)
            self.verticalScrollBar().setValue(scrolled)

    def set_zoom(self, zoom: float) -> None:
        face = QApplication.font()
        face.setPointSizeF(face.pointSizeF() * zoom * (_IN_TALK if self._app.presenting else 1))
        self.setFont(face)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._refresh_soon()

    def _refresh_soon(self) -> None:
        if self.isVisible() and not self._throttle.isActive():
            self._throttle.start(200 if self._app.document.optimizer.playing else 30)

    def _as_html(self, t: int, sheet: Worksheet) -> str:
        theme = self._app.theme
        result = self._app.document.result
        path = focused(result, self._app.document.view) if result and self._app.presenting else None
        name = f"{path.label} — " if path else ""
        rule = "<br>".join(map(escape, sheet.rule))
        *working, outcome = map(escape, sheet.arithmetic)
        rows = "".join(
            f"<tr{f' bgcolor={theme.faint}' * (i == 0)}>"
            + "".join(f"<td align=right>{escape(cell)}</td>" for cell in row)
            + "</tr>"
            for i, row in enumerate(sheet.table)
        )
        block = "<p style='margin: 0 0 6px 0'>{}</p>".format
        return (
            block(f"<b>{escape(name + tr('Step {t:,}', t=t))}</b> &nbsp; {rule}")
            + block(f"{''.join(line + '<br>' for line in working)}<b>{outcome}</b>")
            + f"<table width=98% cellspacing=0 cellpadding=2>{rows}</table>"
            + f"<p style='color: {theme.muted}'>{escape(' '.join(sheet.notes))}</p>"
        )
