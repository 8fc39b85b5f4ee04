"""The window, in a process of its own.

Qt's platform is chosen once for a process, and the window takes over the garbage collector and the
exception hook. A notebook's kernel must keep all three.
"""

import os
import subprocess
import sys
import tempfile
import threading
from dataclasses import dataclass, replace

from gdviz.api.columns import NAME
from gdviz.api.race import Runs, experiment_of
from gdviz.cli.display import require_display, require_qt
from gdviz.core.objectives.objective import Objective
from gdviz.experiment.view import View
from gdviz.formats.saved import decode, encode
from gdviz.text import Refusal


@dataclass(frozen=True, repr=False)
class Window:
    process: "subprocess.Popen[bytes]"

    def wait(self) -> None:
        """Until the user closes it."""
        self.process.wait()

    def close(self) -> None:
        self.process.terminate()
        self.wait()

    def __repr__(self) -> str:
        return f"<gdviz window, {'open' if self.process.poll() is None else 'closed'}>"


def show(problem: Objective, runs: Runs = None, paths: object = None) -> Window:
    """Open the window on a copy of these, and return at once. The arguments are those of `plot`."""
    raw = encode(experiment_of(problem, runs, paths), View(), 0)
    try:
        require_display()
    except Refusal as refusal:
        refusal.add_note("From Python, gdviz.plot draws with no window.")
        raise
    with tempfile.TemporaryFile() as file:  # A pipe would block until the window had read it.
        file.write(raw)
        file.seek(0)
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=file,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, map(str, sys.path)))},
            # Interrupting the caller must not reach it.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
    threading.Thread(target=process.wait, daemon=True).start()  # Leaves no zombie.
    return Window(process)


if __name__ == "__main__":
    require_qt()
    from gdviz.app.launch import launch

    sys.exit(launch(lambda: replace(decode(sys.stdin.buffer.read(), NAME), position=None)))
