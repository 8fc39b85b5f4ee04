import importlib.util
import subprocess
from pathlib import Path

import pytest


def test_a_failed_set_up_does_not_poison_the_next_try(tmp_path, monkeypatch):
    path = Path(__file__).parent.parent / "packaging" / "bootstrap.py"
    spec = importlib.util.spec_from_file_location("bootstrap", path)
    spec.loader.exec_module(bootstrap := importlib.util.module_from_spec(spec))
    commands, failures = [], [subprocess.CalledProcessError(1, "pip")]

    def call(command, **_):
        commands.append(command[2])
        if command[2] == "pip" and failures:
            raise failures.pop()

    monkeypatch.setattr(bootstrap, "VENV", tmp_path)
    monkeypatch.setattr(bootstrap, "works", lambda _: True)
    monkeypatch.setattr(subprocess, "check_call", call)
    with pytest.raises(subprocess.CalledProcessError):
        bootstrap.install_gdviz("")
    for _ in range(2):
        bootstrap.install_gdviz("")
    assert commands == ["venv", "pip", "venv", "pip"]
