"""Keeps unsaved work in a private file, and offers what an earlier window left behind."""

import secrets
import threading
import time
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDateTime, QLockFile, QObject, QStandardPaths, Qt, QTimer
from PySide6.QtWidgets import QMessageBox, QWidget

from gdviz.app.model.state import AppState
from gdviz.experiment.lessons.pages import Page
from gdviz.formats.recovery import encode_recovery, name_in, read_recovery
from gdviz.jobs import Worker
from gdviz.text import Message, Refusal, shortened, tr
from gdviz.writing import replacing

_SUFFIX = ".recovery"
_PAUSE_MS = 2_000
# Large work is written less often: this many times as long as the last writing took.
_REST_FACTOR = 20
Button = QMessageBox.StandardButton


def recovery_folder() -> Path:
    data = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(data, "gdviz", "recovery")


class Recovery(QObject):
    """One window's recovery file. A lock beside it tells other windows that it is in use."""

    def __init__(self, app: AppState, folder: Path) -> None:
        super().__init__(app)
        self._app, self._folder = app, folder
        self.path = folder / (secrets.token_hex(8) + _SUFFIX)
        self._lock: QLockFile | None = None
        self._offered: tuple[Path, QLockFile] | None = None
        self._writing, self._removals = threading.Lock(), 0
        self._written: object = None
        self._has_failed = False
        self._worker = Worker(app.document.jobs, self)
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._timer.timeout.connect(self._write)
        for signal in (app.document.changed, app.document.view_changed, app.stored.saved):
            signal.connect(self._follow)
        app.document.opened.connect(self._take_over)
        app.document.closed.connect(self._remove)

    def offer(self, window: QWidget) -> None:
        """Ask about each abandoned file, the newest first, until one is recovered."""
        others = [one for one in sorted(self._files(), reverse=True) if one[1] != self.path]
        abandoned = [(*one, lock) for one in others if (lock := _locked(one[1]))]
        for place, (changed, path, lock) in enumerate(abandoned):
            answer = _ask(window, name_in(path), changed, len(abandoned) - place - 1)
            if answer == Button.Open:
                self._offered = path, lock
                self._app.opener.open(partial(read_recovery, path))
                for *_, other in abandoned[place + 1 :]:
                    other.unlock()
                return
            if answer == Button.Discard:
                _delete(path)
            lock.unlock()

    def _files(self) -> list[tuple[float, Path]]:
        found = []
        for path in self._folder.glob("*" + _SUFFIX):
            with suppress(OSError):  # Its window may just have removed it.
                found.append((path.stat().st_mtime, path))
        return found

    def _take_over(self) -> None:
        """Drop the last work's recovery file. If the new work was recovered, adopt its file."""
        self._remove()
        if self._offered and self._app.document.shown.recovered:
            self.path, self._lock = self._offered
        self._offered = None
        self._follow()

    def _follow(self) -> None:
        if not self._app.stored.unsaved:
            self._remove()
        elif not self._timer.isActive():
            self._timer.start()

    def _write(self) -> None:
        document, stored = self._app.document, self._app.stored
        if (experiment := document.experiment) is None:
            return
        if self._worker.busy:
            self._timer.start()
            return
        # While a page is being turned to, its words are ahead of what is shown.
        request = replace(document.shown, deck=document.wanted.deck)
        screen = Page(experiment.settings.pinned(), document.view, table=request.table)
        state = screen, request.deck
        if state == self._written:
            return
        self._written = state
        with suppress(OSError):  # Writing will say what is wrong.
            self._folder.mkdir(0o700, parents=True, exist_ok=True)
        self._lock = self._lock or _locked(self.path)
        screen = replace(screen, position=document.optimizer.position)
        encode = partial(encode_recovery, stored.name, request, screen, stored.file)
        path, removals = self.path, self._removals

        def write() -> float:
            began, raw = time.monotonic(), encode()
            with self._writing:
                if removals == self._removals:
                    with replacing(path, private=True) as file:
                        file.write(raw)
            return time.monotonic() - began

        self._worker.submit(write, self._pace, self._warn)

    def _pace(self, seconds: float) -> None:
        self._timer.setInterval(max(_PAUSE_MS, round(1_000 * _REST_FACTOR * seconds)))

    def _warn(self, why: Refusal) -> None:
        if not self._has_failed:
            self._has_failed = True
            self._app.document.notify(
                Message("This work would not survive a crash. {why}", why=why)
            )

    def _remove(self) -> None:
        self._timer.stop()
        self._written = None
        if self._lock is None:
            return
        self._worker.cancel()
        with self._writing:
            self._removals += 1
            _delete(self.path)
        self._lock.unlock()
        self._lock = None


def _locked(path: Path) -> QLockFile | None:
    """Take the lock of a recovery file. Return None if a running window holds it."""
    lock = QLockFile(str(path.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # Only the end of its process makes it stale.
    return lock if lock.tryLock(0) else None


def _delete(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def _ask(window: QWidget, name: str, changed: float, more: int) -> int:
    when = QDateTime.fromSecsSinceEpoch(int(changed)).toString("yyyy-MM-dd HH:mm")
    box = QMessageBox(window, icon=QMessageBox.Icon.Question)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setWindowTitle("gdviz")
    box.setText(
        tr(
            "gdviz ended with unsaved work on “{name}” ({when}).",
            name=shortened(name, 60),
            when=when,
        )
    )
    if more:
        box.setInformativeText(
            tr(
                "Other unsaved works: {count}. Start gdviz again for each one that you want.",
                count=more,
            )
        )
    box.setStandardButtons(Button.Open | Button.Discard | Button.Cancel)
    box.setDefaultButton(Button.Open)
    box.button(Button.Open).setText(tr("Recover it"))
    box.button(Button.Discard).setText(tr("Discard it"))
    box.button(Button.Cancel).setText(tr("Ask next time"))
    answer = box.exec()
    box.deleteLater()
    return answer
