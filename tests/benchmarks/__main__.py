"""Measures gdviz beside its peers, in one run. Name parts to run only those.

.venv/bin/python -m tests.benchmarks [loops surfaces paths growth window relief launch pauses
memory reading]
"""

import sys

from tests.benchmarks import core, growth, reading, relief, window

PARTS = {
    "loops": core.loops,
    "surfaces": core.surfaces,
    "paths": core.paths,
    "growth": growth.growth,
    "window": window.repaints,
    "relief": relief.turning,
    "launch": window.launch,
    "pauses": window.pauses,
    "memory": window.memory,
    "reading": lambda: print(" ", {name: round(v, 2) for name, v in reading.measure().items()}),
}

for name in sys.argv[1:] or PARTS:
    print(f"\n{name}", flush=True)
    PARTS[name]()
