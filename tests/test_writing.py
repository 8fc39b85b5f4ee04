import signal
import subprocess
import sys
from pathlib import Path

import pytest

from gdviz import Refusal
from gdviz.writing import replacing

on_posix = pytest.mark.skipif(sys.platform == "win32", reason="It has no such signals or modes")


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "old.png"
    path.write_bytes(b"old")
    return path


def test_an_interrupted_write_leaves_the_old_file_whole(old):
    with pytest.raises(Refusal), replacing(old) as file:
        file.write(b"half")
        raise Refusal("No.")
    assert [path.read_bytes() for path in old.parent.iterdir()] == [b"old"]


@on_posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_ends_the_program_quietly_and_leaves_no_draft(old, name):
    program = f"""
import pathlib, signal, time, gdviz.writing
signal.signal(signal.{name}, signal.SIG_DFL)
with gdviz.writing.replacing(pathlib.Path({str(old)!r})) as file:
    signal.raise_signal(signal.{name})
    time.sleep(60)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True)
    assert (done.returncode, done.stderr) == (-getattr(signal, name), b"")
    assert [path.read_bytes() for path in old.parent.iterdir()] == [b"old"]


@on_posix
@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_draft_is_private_and_the_file_keeps_its_mode(old, mode):
    old.chmod(mode)
    with replacing(old):
        (draft,) = set(old.parent.iterdir()) - {old}
        assert draft.stat().st_mode & 0o077 == 0
    assert old.stat().st_mode & 0o777 == mode


def test_a_file_that_windows_holds_open_is_named_as_such(old, monkeypatch):
    def denied(draft, target):
        error = PermissionError(13, "Access is denied", str(draft), None, str(target))
        error.winerror = 5
        raise error

    monkeypatch.setattr(Path, "replace", denied)
    with pytest.raises(Refusal, match="another program"), replacing(old):
        pass
