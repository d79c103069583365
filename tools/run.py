"""Starts the game, or runs its tests, from a fresh clone. Needs only Python 3.11 or later, and pip.

    python tools/run.py [ARGUMENT...]         the game
    python tools/run.py test [ARGUMENT...]    pytest

Everything is installed in .venv, on first use and whenever pyproject.toml has changed.
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = 3, 11
PLAYING, TESTING = ".", ".[dev]"


def main() -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Footprint Manor needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    arguments = sys.argv[1:]
    if arguments[:1] == ["test"]:
        install(TESTING)
        return subprocess.call([str(PYTHON), "-m", "pytest", "-n", "auto", *arguments[1:]], cwd=ROOT)
    install(PLAYING)
    return subprocess.call([str(PYTHON), str(ROOT / "main.py"), *arguments])


def install(wanted: str) -> None:
    receipt = VENV / "installed.txt"
    # A moved checkout or an upgraded Python can break an install as surely as new dependencies do.
    state = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(f"{ROOT}{sys.version}")).hexdigest()
    if PYTHON.exists() and receipt.exists() and receipt.read_text() in (state + wanted, state + TESTING):
        return
    print(f"Installing into {VENV}. This takes a minute, once.", file=sys.stderr, flush=True)
    try:
        _make_environment()
    except OSError as error:
        sys.exit(f"Cannot make {VENV}: {error}")
    command = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", wanted]
    # pip talks on standard error, so that the output of a command with --json stays one object.
    if subprocess.call(command, cwd=ROOT, stdout=sys.stderr):
        sys.exit("The install failed, for the reason above. Check the network, then run this again.")
    receipt.write_text(state + wanted)


def _make_environment() -> None:
    if not _succeeds(PYTHON, "-c", f"import sys; sys.exit(sys.version_info < {OLDEST_PYTHON})"):
        venv.create(VENV, clear=True, symlinks=os.name != "nt")
    if _succeeds(PYTHON, "-m", "pip", "--version") or _succeeds(PYTHON, "-m", "ensurepip"):
        return
    # Debian and Ubuntu ship ensurepip apart, in python3-venv. The system's pip can do its job.
    if not _succeeds(sys.executable, "-m", "pip", "--python", PYTHON, "install", "pip"):
        sys.exit("Cannot put pip in .venv. Check the network, or install python3-venv, then run this again.")


def _succeeds(*command: object) -> bool:
    try:
        return subprocess.run([str(word) for word in command], capture_output=True).returncode == 0
    except OSError:
        return False


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
