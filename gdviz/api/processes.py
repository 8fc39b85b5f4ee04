"""Starts a module of gdviz in a Python of its own, so that the caller's never loads Qt.

Qt allows one application, one platform and one binding in a process, and matplotlib would reuse
them. The window also takes over the garbage collector and the exception hook.
"""

import os
import subprocess
import sys
from typing import IO


def command_for(module: str) -> list[str]:
    return [sys.executable, "-P", "-m", module]


def start(command: list[str], stdin: IO[bytes] | int) -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        command,
        stdin=stdin,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(str(one or ".") for one in sys.path)},
        # Interrupting the caller must not reach it.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )
