"""Build the stand-alone bundle for this system, in dist/.

python3 packaging/bundle.py
"""

import shutil
import subprocess
import sys
import venv

from bootstrap import PYTHON, ROOT, VENV, install_system_packages


def main() -> None:
    if sys.platform == "linux" and not shutil.which("objdump"):
        sys.exit("PyInstaller needs objdump. Install binutils and try again.")
    install_system_packages(x11=True)  # The bundle takes its copies from this system.
    # Its own environment: PyInstaller would pack whatever optional library it found in .venv.
    environment = ROOT / "build" / "environment"
    python = environment / PYTHON.relative_to(VENV)
    if not python.exists():
        venv.create(environment, with_pip=True)
    install = ["pip", "install", "-q", "--no-compile", ".[bundle]"]
    build = ["PyInstaller", "--noconfirm", "--log-level=WARN", "packaging/gdviz.spec"]
    for command in (install, build):
        if subprocess.call([python, "-m", *command], cwd=ROOT):
            sys.exit(f"The build stopped: {' '.join(command)} failed.")
    print("The bundle is in", ROOT / "dist")


if __name__ == "__main__":
    main()
