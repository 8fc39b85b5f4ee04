import os
import subprocess
import sys

WATCHED = """
import os, sys
from gdviz.app.model.document import Document
from gdviz.app.window import MainWindow
from gdviz.cli.main import main

def painted(window, event, paint=MainWindow.paintEvent):
    print("painted", sorted({"charset_normalizer", "numba", "pandas", "scipy"} & set(sys.modules)))
    paint(window, event)

def begun(document, experiment):
    print("opened", experiment.request.table.name, flush=True)
    os._exit(0)

MainWindow.paintEvent, Document.begin = painted, begun
main(sys.argv[1:])
"""


def test_the_window_shows_before_the_slow_imports_and_then_opens_the_file(csv_file, tmp_path):
    command = [sys.executable, "-c", WATCHED, csv_file("x,y\n1,2\n2,3\n3,5\n", "own.csv")]
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(tmp_path)}
    said = subprocess.check_output(command, env=environment, encoding="utf-8", timeout=90)
    assert said.splitlines()[0] == "painted []"
    assert said.splitlines()[-1] == "opened own.csv"
