"""The controls that overrule what gdviz found out about a file."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QLabel, QLineEdit, QWidget

from gdviz.app.files.data_view.preview import Preview
from gdviz.app.widgets.basic import Choice
from gdviz.tables.options import Option, Options, Question
from gdviz.text import Message, tr

_SEPARATORS = {
    ",": Message("Comma"),
    ";": Message("Semicolon"),
    "\t": Message("Tab"),
    " ": Message("Spaces"),
}
_DECIMALS = {".": Message("Point: 1.5"), ",": Message("Comma: 1,5")}
_DATE_ORDERS = {"day-first": Message("Day first"), "month-first": Message("Month first")}
_EXAMPLES = {False: Message("No"), True: Message("Yes, columns are examples")}
_ENCODINGS = {
    "utf-8": Message("Unicode (UTF-8)"),
    "cp1252": Message("Western European"),
    "cp1250": Message("Central European"),
    "cp1251": Message("Cyrillic"),
    "koi8-r": Message("Russian (KOI8)"),
    "cp1253": Message("Greek"),
    "cp1254": Message("Turkish"),
    "cp1255": Message("Hebrew"),
    "cp1256": Message("Arabic"),
    "cp874": Message("Thai"),
    "gb18030": Message("Simplified Chinese"),
    "big5": Message("Traditional Chinese"),
    "cp932": Message("Japanese"),
    "cp949": Message("Korean"),
    "mac-roman": Message("Older Macs"),
}
_OFFERED_LINES = 200


class Overrides(QWidget):
    changed = Signal()

    def __init__(self, options: Options) -> None:
        super().__init__()
        self.options = options
        self.choices: dict[Option, Choice] = {}
        self._labels: dict[Option, QLabel] = {}
        titles: dict[Option, str] = {
            "sheet": tr("S&heet"),
            "separator": tr("&Separator"),
            "decimal": tr("&Decimal mark"),
            "header_row": tr("Header &row"),
            "transpose": tr("&Transpose"),
            "date_order": tr("Date &order"),
            "encoding": tr("&Encoding"),
        }
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setVerticalSpacing(2)
        for place, (option, title) in enumerate(titles.items()):
            choice = Choice(title.replace("&", ""), partial(self.pick, option))
            label = QLabel(title)
            label.setBuddy(choice)
            layout.addWidget(label, 0, place)
            layout.addWidget(choice, 1, place)
            self.choices[option], self._labels[option] = choice, label
        self.choices["decimal"].setToolTip(
            tr("For cells such as 1,234 in columns whose other cells do not show the mark")
        )
        self.missing = QLineEdit(" ".join(options.missing))
        self.missing.setMaximumWidth(120)
        self.missing.setToolTip(tr("Codes that stand for a missing value, with spaces between"))
        self.missing.textEdited.connect(self._take_missing)
        label = QLabel(tr("&Missing values"))
        label.setBuddy(self.missing)
        layout.addWidget(label, 0, len(titles))
        layout.addWidget(self.missing, 1, len(titles))
        self.display(Preview())

    def display(self, preview: Preview) -> None:
        grid, account = preview.grid, preview.table.account if preview.table else None
        sheets = grid.sheets if grid else ()
        lines = {
            line: tr("Line {line}", line=line) for line in preview.packed.lines[:_OFFERED_LINES]
        }
        self._offer("sheet", {name: name for name in sheets}, grid.sheet if grid else None)
        self._offer("separator", dict(_SEPARATORS.items()), grid.separator if grid else None)
        settled = preview.table and not any(column.question for column in preview.table.columns)
        decimal = account.decimal if account and settled else None
        self._offer("decimal", dict(_DECIMALS.items()), decimal)
        headers: dict[object, object] = {0: tr("No names"), **dict(lines.items())}
        self._offer("header_row", headers, account.header_line if account else None)
        self._offer("transpose", dict(_EXAMPLES.items()), False if account else None)
        self._offer("date_order", dict(_DATE_ORDERS.items()), None)
        doubts = [column.question for column in preview.table.columns] if preview.table else []
        asked = any(doubt and doubt.about == "date_order" for doubt in doubts)
        self._show("date_order", asked or self.options.date_order is not None)
        guess = grid.guessed_encoding if grid else None
        self._offer("encoding", dict(_ENCODINGS.items()), guess)
        is_asked = isinstance(preview.refusal, Question) and preview.refusal.about == "encoding"
        self._show("encoding", bool(guess or is_asked or self.options.encoding))
        self._show("sheet", bool(sheets) or self.options.sheet is not None)
        self._show("separator", not sheets)

    def point_at(self, option: Option | None) -> None:
        """Mark the control that answers a question."""
        for other, label in self._labels.items():
            font = label.font()
            font.setBold(other == option)
            label.setFont(font)
        if option:
            self.choices[option].setFocus()

    def _offer(self, option: Option, titles: dict[object, object], found: object) -> None:
        given, automatic = getattr(self.options, option), tr("Automatic")
        if given is not None:
            titles.setdefault(given, given)  # The command line takes more than is listed.
        elif found in titles:
            automatic = tr("Automatic ({found})", found=titles[found])
        self.choices[option].offer({None: automatic, **titles})
        self.choices[option].show_value(given)

    def _show(self, option: Option, shown: bool) -> None:
        self._labels[option].setVisible(shown)
        self.choices[option].setVisible(shown)

    def _take_missing(self, text: str) -> None:
        self.options = replace(self.options, missing=tuple(text.split()))
        self.changed.emit()

    def pick(self, option: Option, value: object) -> None:
        changes: dict[str, Any] = {option: value}
        if option in ("sheet", "transpose"):  # The lines are other lines now.
            changes["header_row"] = None
        if value != getattr(self.options, option):
            self.options = replace(self.options, **changes)
            self.changed.emit()
