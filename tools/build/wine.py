"""Windows programs on Linux: a Wine prefix of our own, and a Windows Python to build with."""

import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.build import ROOT

_PYTHON_VERSION = "3.11"
# pip reads "only on Windows" markers by the system that it runs on, so PyInstaller's are named here.
_BUILD_TOOLS = "pyinstaller>=6", "pefile", "pywin32-ctypes"


@contextmanager
def clean_prefix() -> Iterator[dict[str, str]]:
    """The environment variables of a Windows with nothing installed."""
    _require("wine", "wineserver")
    with TemporaryDirectory() as prefix:
        variables = {"WINEPREFIX": prefix, "WINEARCH": "win64", "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8"}
        variables["WINEDLLOVERRIDES"] = "mscoree,mshtml,winemenubuilder.exe="
        environment = os.environ | variables | {"DISPLAY": "", "WAYLAND_DISPLAY": ""}
        try:
            for setup in ["wineboot", "--init"], ["winecfg", "-v", "win10"]:
                subprocess.run(["wine", *setup], env=environment, stderr=subprocess.DEVNULL, check=True)
            subprocess.run(["wineserver", "--wait"], env=environment, check=True)
            _add_what_rust_needs(Path(prefix, "drive_c/windows/system32/bcryptprimitives.dll"))
            yield variables
        finally:
            # Ends whatever still runs in this prefix, and nothing else.
            for order in "--kill", "--wait":
                subprocess.run(["wineserver", order], env=environment, check=False)


def _add_what_rust_needs(library: Path) -> None:
    """resvg asks this library of Windows 10's for random numbers, and Wine 8 lacks it. Ours passes the call on."""
    if not library.exists():
        _require("ld")
        exports = library.with_suffix(".def")
        exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
        subprocess.run(["ld", "-m", "i386pep", "--shared", "--entry=0", "-o", library, exports], check=True)


def run_python(*arguments: str) -> int:
    """Runs a Windows Python that has the game's dependencies and PyInstaller, in the checkout."""
    home = _windows_python()
    with clean_prefix() as prefix:
        # Without these folders PyInstaller misses Python's own DLLs, and the program dies as it starts.
        path = ";".join(f"Z:{folder}".replace("/", "\\") for folder in (home, home / "Library/bin"))
        # Through a pipe, since this Python crashes when its output is a file.
        with subprocess.Popen(
            ["wine", str(home / "python.exe"), "-u", *arguments],
            cwd=ROOT,
            env=os.environ | prefix | {"WINEPATH": path},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        ) as python:
            sys.stdout.writelines(python.stdout or ())
        return python.returncode


def _windows_python() -> Path:
    _require("wine", "micromamba")
    home = ROOT / "build/windows-python"
    shutil.rmtree(home, ignore_errors=True)
    create = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(home), "--platform", "win-64"]
    subprocess.run([*create, "--channel", "conda-forge", f"python={_PYTHON_VERSION}"], check=True)
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--upgrade", "--no-compile", "--only-binary=:all:"]
    install += ["--platform", "win_amd64", "--python-version", _PYTHON_VERSION]
    subprocess.run([*install, "--target", str(home / "Lib/site-packages"), *wanted, *_BUILD_TOOLS], check=True)
    return home


def _require(*programs: str) -> None:
    if missing := [program for program in programs if not shutil.which(program)]:
        sys.exit(f"This needs {' and '.join(missing)} on the PATH. See docs/building.md.")
