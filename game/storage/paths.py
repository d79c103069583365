"""Where the built-in files and the user's own files are."""

import os
import sys
from pathlib import Path

from platformdirs import user_data_path

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel and the executable carry the data inside the package; a checkout has it alongside.
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
ASSETS, MAPS, RULES = DATA / "assets", DATA / "maps", DATA / "rules"


def cache_folder() -> Path:
    return user_folder() / "cache"


def user_folder() -> Path:
    chosen = os.environ.get("FOOTPRINT_MANOR_HOME")
    folder = Path(chosen).expanduser() if chosen else user_data_path("Footprint Manor", appauthor=False)
    # The Microsoft Store's Python is given another folder under this name. Explorer needs its real one.
    return folder.resolve() if sys.platform == "win32" else folder
