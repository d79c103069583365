"""Builds the program for this system, packs it, and fails if it is too large."""

import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path

from tools.build import ROOT, packing, wine


def main() -> int:
    parser = ArgumentParser(prog="python -m tools.build", description=__doc__)
    parser.add_argument("--wine", action="store_true", help="build for Windows, on Linux, into dist/windows")
    parser.add_argument("--into", type=Path, default=ROOT / "dist", metavar="FOLDER", help="default: dist")
    arguments = parser.parse_args()
    dist = arguments.into.resolve()
    if arguments.wine:
        return wine.run_python("-m", "tools.build", "--into", f"Z:{dist / 'windows'}")
    folders = ["--distpath", str(dist), "--workpath", str(ROOT / "build" / sys.platform)]
    pyinstaller = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN", *folders]
    if status := subprocess.call([*pyinstaller, "pyinstaller.spec"], cwd=ROOT):
        return status
    return 0 if packing.check_sizes(*packing.pack(dist)) else 1


if __name__ == "__main__":
    sys.exit(main())
