"""What goes into the program, and what is left out."""

from collections.abc import Sequence
from pathlib import Path

from game.ui.fonts import font_files
from tools.build import ROOT

DATA_FOLDERS = "assets", "maps", "rules"

# PyInstaller follows every import, even those that only a library's tests or optional features would reach.
UNUSED_MODULES = (
    *("tools", "tests", "numpy", "pytest", "setuptools", "pkg_resources", "cffi", "cv2", "OpenGL"),
    *("tkinter", "unittest", "doctest", "pydoc", "pdb", "readline", "curses", "sqlite3", "multiprocessing"),
    *("ssl", "_ssl", "_hashlib", "xmlrpc", "ftplib", "lzma", "_lzma", "_uuid"),
    *("zstandard._cffi", "zstandard.backend_cffi"),
    *(f"PIL.{name}" for name in ("_avif", "_imagingft", "_imagingcms", "_imagingtk", "_imagingmorph", "ImageTk")),
)

# Every desktop has its own. An older libstdc++ of ours would also stop a newer graphics driver from loading.
_SYSTEM_LIBRARIES = "libstdc++.so", "libgcc_s.so", "api-ms-win-", "ucrtbase.dll"


def modules() -> list[str]:
    """Those imported by name: each game's rules and screens, the fonts' packages, and what clingo's C module needs."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "game").rglob("*.py"))
    own = (".".join(path.parts).removesuffix(".__init__") for path in paths)
    return sorted({*own, "_cffi_backend", *(package for package, _ in font_files().values())})


def data() -> list[tuple[str, str]]:
    """Each source, and the folder that it goes to."""
    folders = [(str(ROOT / folder), f"game/data/{folder}") for folder in DATA_FOLDERS]
    return folders + [(str(file), f"{package}/files") for package, file in font_files().values()]


def doubles(files: Sequence[str]) -> set[str]:
    """On Windows, pygame's hook puts all its DLLs in the top folder, and PyInstaller puts some beside it as well."""
    beside_pygame = (file for file in files if Path(file).match("pygame/*.dll"))
    return {file for file in beside_pygame if Path(file).name in files}


def is_needed(file: str) -> bool:
    # pygame's fallback font is never drawn, and is under the GPL.
    return not Path(file).name.lower().startswith((*_SYSTEM_LIBRARIES, "freesansbold.ttf"))
