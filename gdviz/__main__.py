"""The program's entry. Ctrl+C is handled from before the slow imports."""

import os
import signal
import sys

from gdviz.writing import discard_drafts


def _interrupted(*_: object) -> None:
    # A KeyboardInterrupt would be swallowed, with a traceback, inside Qt's and LLVM's callbacks.
    discard_drafts()
    os._exit(130)


def start() -> None:
    signal.signal(signal.SIGINT, _interrupted)
    from gdviz.cli.main import main

    sys.exit(main())


if __name__ == "__main__":
    start()
