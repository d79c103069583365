"""Turns a built program into one file to download, and holds both to their limits."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

from game import __version__
from tools.build import PROGRAM, TITLE

MEGABYTE = 1_000_000
MOST_UNPACKED, MOST_DOWNLOAD = 110 * MEGABYTE, 60 * MEGABYTE


def pack(dist: Path) -> tuple[Path, Path]:
    """The program's folder, and the archive of it."""
    name = str(dist / f"{PROGRAM}-{__version__}-{_system()}")
    if sys.platform == "darwin":
        app, archive = dist / f"{TITLE}.app", Path(f"{name}.zip")
        # An app is full of links, which Python's zip would follow.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", app, archive], check=True)
        return app, archive
    kind = "zip" if sys.platform == "win32" else "gztar"
    return dist / PROGRAM, Path(shutil.make_archive(name, kind, dist, PROGRAM))


def check_sizes(folder: Path, archive: Path) -> bool:
    """Prints each size beside its limit."""
    unpacked = sum(path.lstat().st_size for path in folder.rglob("*") if not path.is_dir())
    sizes = (folder, unpacked, MOST_UNPACKED), (archive, archive.stat().st_size, MOST_DOWNLOAD)
    for path, size, most in sizes:
        print(f"{path.name}: {size / MEGABYTE:.1f} MB, {'within' if size <= most else 'OVER'} {most // MEGABYTE} MB")
    return all(size <= most for _, size, most in sizes)


def _system() -> str:
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    return f"{system}-{platform.machine().lower().replace('amd64', 'x86_64')}"
