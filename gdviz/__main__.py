"""The program's entry."""

import signal
import sys


def start() -> None:
    # Python's own handler waits for a library call to return, and Qt would swallow its exception.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
    from gdviz.cli.main import main

    sys.exit(main())


if __name__ == "__main__":
    start()
