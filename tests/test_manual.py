import re
import subprocess
import sys
from pathlib import Path

from gdviz.cli.main import main

DOCS = Path(__file__).parent.parent / "docs"


def output_of_examples(page, folder, after=""):
    blocks = re.findall(r"```python\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)
    command = [sys.executable, "-c", "\n".join([*blocks, after])]
    return subprocess.check_output(command, cwd=folder, text=True).splitlines()


def test_the_library_examples_run_and_emit_every_step(tmp_path):
    lines = output_of_examples("python.md", tmp_path)
    assert [line.split()[:2] for line in lines] == [["sgd", str(t)] for t in range(1, 1001)]


def test_the_example_reproduces_the_exported_steps(qapp, line_file):
    data = line_file.rename(line_file.with_name("data.csv"))
    options = ["-o", str(data.with_name("steps.csv")), "--eta", "0.01", "--steps", "50"]
    assert main(["export", str(data), *options]) == 0
    assert output_of_examples("files.md", data.parent, "print(w.all())") == ["True"]


def test_the_example_of_a_path_gets_the_words_that_the_manual_shows(capsys, line_file):
    data = line_file.rename(line_file.with_name("data.csv"))
    output_of_examples("paths.md", data.parent)
    assert main(["run", str(data), "--path", str(data.with_name("mine.csv"))]) == 0
    shown = re.search(r"…\n(.+)\n```", (DOCS / "paths.md").read_text("utf-8"))[1]
    assert shown in " ".join(capsys.readouterr().out.split())
