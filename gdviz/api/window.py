"""The window, in a process of its own."""

import os
import signal
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from dataclasses import replace
from typing import IO

import numpy as np

from gdviz.api.arrays import NAME
from gdviz.api.processes import command_for, start
from gdviz.api.race import Runs, settings_of
from gdviz.cli.display import require_display, require_qt
from gdviz.core.arrays import Array
from gdviz.core.data import Data, Variable
from gdviz.core.objectives.fit import Fit
from gdviz.core.objectives.objective import Objective
from gdviz.experiment.experiment import prepare_on
from gdviz.experiment.view import View
from gdviz.formats.saved import decode, encode
from gdviz.tables.table import Column, Table
from gdviz.text import Refusal

# A notebook's kernel may end all its descendants. With this go-between gone, the window is none.
_GO_BETWEEN = "import subprocess as s, sys; print(s.Popen(sys.argv[1:], stdin=0, stdout=1).pid)"


class Window:
    def __init__(self, go_between: "subprocess.Popen[bytes]") -> None:
        assert go_between.stdout
        self.pid = int(go_between.stdout.readline())
        go_between.wait()
        self._watcher = threading.Thread(
            target=_read_to_the_end, args=(go_between.stdout,), daemon=True
        )
        self._watcher.start()

    def wait(self) -> None:
        """Until the user closes it."""
        while self._watcher.is_alive():  # On Windows, Ctrl+C cannot interrupt an endless wait.
            self._watcher.join(0.2)

    def close(self) -> None:
        if self._watcher.is_alive():
            with suppress(OSError):
                os.kill(self.pid, signal.SIGTERM)
        self.wait()

    def __repr__(self) -> str:
        return f"<gdviz window, {'open' if self._watcher.is_alive() else 'closed'}>"


def _read_to_the_end(output: IO[bytes]) -> None:
    """The window has inherited this pipe, which ends when it does."""
    with output:
        output.read()


def show(problem: Objective, runs: Runs = None, paths: object = None) -> Window:
    """Open the window on a copy of these, and return at once. The arguments are those of `plot`."""
    raw = as_saved(problem, runs, paths)
    try:
        require_display()
    except Refusal as refusal:
        refusal.add_note("From Python, gdviz.plot draws with no window.")
        raise
    with tempfile.TemporaryFile() as file:  # A pipe would block until the window had read it.
        file.write(raw)
        file.seek(0)
        command = [sys.executable, "-P", "-c", _GO_BETWEEN, *command_for(__name__)]
        return Window(start(command, file))


def as_saved(problem: Objective, runs: Runs, paths: object) -> bytes:
    """The window lets the user choose columns, so it gets the problem's as a table."""
    experiment = prepare_on(problem, settings_of(problem, runs, paths))
    table = _table_of(problem.data) if isinstance(problem, Fit) else None
    return encode(replace(experiment, request=replace(experiment.request, table=table)), View(), 0)


def _table_of(data: Data) -> Table:
    m = len(data.outputs) + data.skipped

    def column(variable: Variable, values: Array) -> Column:
        """The rows that were left out keep their places, so that the others keep their numbers."""
        spread = np.full(m, np.nan)
        spread[data.row_numbers - 1] = values
        texts, epoch = variable.categories, variable.epoch
        return Column(variable.name, spread, not (texts or epoch), categories=texts, epoch=epoch)

    target = column(Variable(data.target, data.classes), data.outputs)
    return Table(NAME, (*map(column, data.variables, data.inputs.T), target), np.arange(m) + 1)


if __name__ == "__main__":
    require_qt()
    from gdviz.app.launch import launch

    sys.exit(launch(lambda: replace(decode(sys.stdin.buffer.read(), NAME), position=None)))
