import importlib.util
import subprocess
from pathlib import Path

import pytest


@pytest.fixture
def bootstrap():
    path = Path(__file__).parent.parent / "packaging" / "bootstrap.py"
    spec = importlib.util.spec_from_file_location("bootstrap", path)
    spec.loader.exec_module(bootstrap := importlib.util.module_from_spec(spec))
    return bootstrap


def test_an_environment_that_something_else_made_is_left_alone(bootstrap, tmp_path, monkeypatch):
    assert bootstrap.environment(tmp_path) == tmp_path / ".venv"
    (tmp_path / ".venv").mkdir()
    (theirs := tmp_path / ".venv" / "pyvenv.cfg").write_text("uv")
    monkeypatch.setattr(bootstrap, "VENV", bootstrap.environment(tmp_path))
    monkeypatch.setattr(subprocess, "check_call", lambda *_, **__: None)
    bootstrap.install_gdviz("")
    assert list((tmp_path / ".venv").iterdir()) == [theirs]


@pytest.mark.parametrize("plugin", ["wayland", "xcb"])
def test_only_x11_needs_its_libraries(bootstrap, monkeypatch, plugin):
    asked = []
    monkeypatch.setattr("gdviz.cli.system.platform_plugin", lambda: plugin)
    monkeypatch.setattr("gdviz.cli.system.missing_packages", lambda x11: asked.append(x11) or [])
    monkeypatch.setattr(bootstrap, "find_spec", lambda _: True)
    bootstrap.install_system_packages(x11=True, unless_wayland=True)
    assert asked == [plugin == "xcb"]


def test_a_failed_set_up_does_not_poison_the_next_try(bootstrap, tmp_path, monkeypatch):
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
