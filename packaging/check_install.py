"""Do the main job with an installed gdviz, away from the checkout.

python3 packaging/check_install.py            build the wheel and install it in a new environment
python3 packaging/check_install.py PROGRAM    use this gdviz, such as a bundle's
"""

import json
import math
import os
import random
import statistics
import struct
import subprocess
import sys
import tempfile
import venv
import zlib
from collections.abc import Sequence
from pathlib import Path

from bootstrap import PYTHON, ROOT, VENV, install_system_packages

ETA, STEPS, WIDTH, HEIGHT = 0.05, 20, 1200, 700


def run(folder: Path, *command: str | Path) -> str:
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    return subprocess.check_output(command, cwd=folder, env=environment, encoding="utf-8")


def require(holds: bool, problem: str) -> None:
    if not holds:
        sys.exit(f"The installed gdviz is wrong: {problem}")


def install_wheel(folder: Path) -> Path:
    venv.create(folder / "environment", with_pip=True)
    python = folder / "environment" / PYTHON.relative_to(VENV)
    run(folder, python, "-m", "pip", "wheel", "-q", "--no-deps", ROOT)
    (wheel,) = folder.glob("gdviz-*.whl")
    run(folder, python, "-m", "pip", "install", "-q", "--no-compile", wheel)
    return python.with_name("gdviz")


def descend(xs: list[float], ys: list[float]) -> tuple[float, float]:
    w0 = w1 = 0.0
    for _ in range(STEPS):
        slopes = [2 * (w0 + w1 * x - y) for x, y in zip(xs, ys, strict=True)]
        w0 -= ETA * statistics.fmean(slopes)
        w1 -= ETA * statistics.fmean(s * x for s, x in zip(slopes, xs, strict=True))
    return w0, w1


def check_weights(name: str, found: Sequence[float], expected: Sequence[float]) -> None:
    close = all(math.isclose(a, b, rel_tol=1e-9) for a, b in zip(found, expected, strict=True))
    require(close, f"{name} is {found}, not {expected}.")


def check_picture(png: bytes) -> None:
    size = struct.unpack(">II", png[16:24])
    require(png.startswith(b"\x89PNG") and size == (WIDTH, HEIGHT), "not a PNG of that size.")
    at, packed = 8, b""
    while at < len(png):
        length, kind = struct.unpack_from(">I4s", png, at)
        if kind == b"IDAT":
            packed += png[at + 8 : at + 8 + length]
        at += length + 12
    pixels = zlib.decompress(packed)
    stride = len(pixels) // HEIGHT
    lines = {pixels[start : start + stride] for start in range(0, len(pixels), stride)}
    require(len(lines) > HEIGHT / 2, "the picture is mostly blank.")


def check(gdviz: Path, folder: Path) -> None:
    draw = random.Random(0)
    xs = [draw.uniform(0, 3) for _ in range(50)]
    ys = [2 + 3 * x + draw.gauss(0, 1) for x in xs]
    rows = "".join(f"{x},{y}\n" for x, y in zip(xs, ys, strict=True))
    (folder / "data.csv").write_text(f"x,y\n{rows}")
    job = ("data.csv", f"--eta={ETA}", f"--steps={STEPS}")

    result = json.loads(run(folder, gdviz, "run", *job, "--method=gd", "--json"))
    line = statistics.linear_regression(xs, ys)
    check_weights("the optimum", result["optimum"]["weights"], (line.intercept, line.slope))
    check_weights("GD's last step", result["runs"][0]["weights"], descend(xs, ys))

    run(folder, gdviz, "export", *job, f"--size={WIDTH}x{HEIGHT}", "-o", "plot.png")
    check_picture((folder / "plot.png").read_bytes())

    # A lesson needs the resources, which are not where they are in a checkout.
    run(folder, gdviz, "run", "--lesson", run(folder, gdviz, "lessons").splitlines()[0], "--json")


def main(program: str = "") -> None:
    install_system_packages(x11=False)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        check(Path(program).resolve() if program else install_wheel(folder), folder)
    print("The installed gdviz fits a CSV, draws it and runs a lesson.")


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except subprocess.CalledProcessError as error:
        sys.exit(f"The check stopped: {' '.join(map(str, error.cmd))} failed.")
