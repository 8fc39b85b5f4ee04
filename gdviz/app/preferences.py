"""What gdviz remembers between launches."""

from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import msgspec
from PySide6.QtCore import QObject, QSettings, Signal

_MOST_RECENT = 8


@dataclass(frozen=True)
class Choices:
    recent: tuple[str, ...] = ()
    export_size: tuple[int, int] = (1920, 1080)
    export_folder: str = ""


class Preferences(QObject):
    changed = Signal()

    def __init__(self, store: QSettings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._store = store
        self.now = Choices()
        with suppress(msgspec.DecodeError):  # Damaged preferences are not worth a question.
            self.now = msgspec.json.decode(str(store.value("choices", "{}")), type=Choices)

    def set(self, **changes: Any) -> None:
        self.now = replace(self.now, **changes)
        self._store.setValue("choices", msgspec.json.encode(self.now).decode())
        self._store.sync()
        self.changed.emit()

    def remember_file(self, path: Path) -> None:
        # A name that is not valid Unicode cannot be stored, nor handed back by Qt.
        name = str(path.absolute()).encode(errors="replace").decode()
        self.set(recent=tuple(dict.fromkeys([name, *self.now.recent]))[:_MOST_RECENT])
