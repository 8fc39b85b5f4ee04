"""A sheet of words and numbers on a page."""

from functools import partial

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from gdviz.export.figure import Figure
from gdviz.export.lettering import Paragraph, draw_text, wrapped
from gdviz.export.sheets import SHEETS, Sheet
from gdviz.plots.frame.legend import SAMPLE_WIDTH, draw_sample
from gdviz.plots.theme import Theme, font, pen
from gdviz.scene.writing.names import caption
from gdviz.text import tr

_LINE, _PADDING, _GAP, _SPACE = 15.0, 4.0, 12.0, 8.0
# Text with no size of its own may grow this much to fill the page.
_MOST_ZOOM, _LEAST_ZOOM = 2.0, 0.15


class Table:
    """A drawn table. Columns that do not fit go on in another block, which repeats the first."""

    def __init__(self, sheet: Sheet, width: float) -> None:
        self._sheet, self._indent = sheet, SAMPLE_WIDTH * bool(sheet.samples)
        advance = QFontMetricsF(font(12)).horizontalAdvance
        for tight in (False, True):  # When tight, headings wrap.
            self._widths = []
            for heading, *cells in zip(*sheet.table, strict=True):
                parts = heading.split() if tight else heading.splitlines()
                self._widths.append(max(map(advance, ["", *parts, *cells])) + 1)
            self.blocks = self._split(width)
            if len(self.blocks) <= 1:
                break
        self._headings = [
            wrapped(heading, font(12), own)
            for heading, own in zip(
                sheet.table[0] if sheet.table else [], self._widths, strict=True
            )
        ]
        self.width = max(map(self._width_of, self.blocks), default=0.0)
        body = (len(sheet.table) - 1) * (_LINE + _PADDING)
        self.height = sum(self._heading_height(block) + body + _SPACE for block in self.blocks)

    def draw(self, painter: QPainter, left: float, top: float, width: float, theme: Theme) -> None:
        painter.setFont(font(12))
        for block in self.blocks:
            gap = _GAP + (width - self._width_of(block)) / max(len(block) - 1, 1)
            rules = [top, top + self._heading_height(block)]
            x, y = left + self._indent, rules[1] + _PADDING / 2
            painter.setPen(pen(theme.ink, 1))
            for column in block:
                side = Qt.AlignmentFlag
                align = side.AlignLeft if column < self._sheet.wordy else side.AlignRight
                box = QRectF(x, y - _PADDING, self._widths[column], _LINE)
                for i, line in enumerate(reversed(self._headings[column]), 1):
                    draw_text(painter, box.translated(0, -i * _LINE), line, align)
                for i, row in enumerate(self._sheet.table[1:]):
                    at = _PADDING + i * (_LINE + _PADDING)
                    draw_text(painter, box.translated(0, at), row[column], align)
                x += self._widths[column] + gap
            for i, sample in enumerate(self._sheet.samples):
                draw_sample(
                    painter, sample, left + 1, y + i * (_LINE + _PADDING) + _LINE / 2, theme
                )
            top = rules[1] + (len(self._sheet.table) - 1) * (_LINE + _PADDING)
            for at, weight in zip((*rules, top), (1, 0.5, 1), strict=True):
                painter.setPen(pen(theme.muted, weight))
                painter.drawLine(QLineF(left, at, left + width, at))
            top += _SPACE

    def _split(self, width: float) -> list[list[int]]:
        blocks = [[0]] if self._widths else []
        for column in range(1, len(self._widths)):
            if len(blocks[-1]) > 1 and self._width_of([*blocks[-1], column]) > width:
                blocks.append([0])
            blocks[-1].append(column)
        return blocks

    def _width_of(self, block: list[int]) -> float:
        return self._indent + sum(self._widths[column] + _GAP for column in block) - _GAP

    def _heading_height(self, block: list[int]) -> float:
        return _PADDING + _LINE * max(len(self._headings[column]) for column in block)


class SheetFigure(Figure):
    sheet: Sheet | None = None
    zoom = _MOST_ZOOM
    """The zoom only shrinks, so that an animation's text does not pulse."""

    def go_to(self, position: int) -> None:
        kind, layout = SHEETS[self.layout.plot], self.layout
        if self.sheet is None or kind.moves:
            self.sheet = self.offload(partial(kind.sheet, self.result, self.view, position))
        if layout.caption:
            text = self.sheet.caption or caption(self.result, position)
            self.footer = [Paragraph(text, layout.theme.muted)]
        self.take(self.sheet)

    def take(self, sheet: Sheet) -> None:
        self.sheet, layout = sheet, self.layout
        self.zoom = min(self.zoom, 1.0 if layout.has_true_type else _MOST_ZOOM)
        while not self._fits(self.sheet):
            self.zoom *= 0.97
            if self.zoom < _LEAST_ZOOM:
                raise layout.too_small()
        if layout.has_true_type and self.zoom < 1:
            points = self.zoom * layout.points
            self.remarks = [tr("To fit, the text was set at {points:.1f} pt.", points=points)]

    def paint_body(self, painter: QPainter) -> None:
        assert self.sheet is not None
        room = self._room()
        table = Table(self.sheet, room.width())
        above, below = self._paragraphs(self.sheet)
        natural = (QFontMetricsF(one.face).horizontalAdvance(one.text) + 1 for one in above)
        width = min(max(1.25 * table.width, 0, *natural), room.width())
        spare = room.height() - self._height(self.sheet, table, width)
        if spare < 0:  # Narrowed, the notes would take too many lines.
            width, spare = room.width(), 0
        box = QRectF(room.center().x() - width / 2, room.top() + 0.4 * spare, width, 0)
        painter.save()
        painter.scale(self.zoom, self.zoom)
        for paragraph in above:
            box.translate(0, paragraph.draw(painter, box, centred=False) + _PADDING)
        table.draw(painter, box.left(), box.top(), width, self.layout.theme)
        box.translate(0, table.height)
        for paragraph in below:
            box.translate(0, paragraph.draw(painter, box, centred=False))
        painter.restore()

    def _room(self) -> QRectF:
        """The room for the sheet, in the sheet's own units."""
        side = 0 if self.layout.has_true_type else 20
        room = self.inner.adjusted(side, 0, -side, -self.footer_height - _PADDING)
        return QRectF(room.topLeft() / self.zoom, room.size() / self.zoom)

    def _paragraphs(self, sheet: Sheet) -> tuple[list[Paragraph], list[Paragraph]]:
        theme, title, last = self.layout.theme, self.layout.title, len(sheet.lines) - 1
        heading = Paragraph(sheet.title if title is None else title, theme.ink, 15)
        lines = [Paragraph(line, theme.ink, bold=i == last) for i, line in enumerate(sheet.lines)]
        return [heading, *lines], [Paragraph(note, theme.muted) for note in sheet.notes]

    def _height(self, sheet: Sheet, table: Table, width: float) -> float:
        above, below = self._paragraphs(sheet)
        text = sum(paragraph.height(width) for paragraph in (*above, *below))
        return text + _PADDING * len(above) + table.height

    def _fits(self, sheet: Sheet) -> bool:
        room = self._room()
        table = Table(sheet, room.width())
        if len(table.blocks) > 1 and self.zoom > 1:  # Better whole than large.
            return False
        high = self._height(sheet, table, room.width())
        return table.width <= room.width() and high <= room.height()
