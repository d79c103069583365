"""Shows a folder in the system's file manager, or a file in the program for its kind."""

import os
import subprocess
import sys
from pathlib import Path
from threading import Thread


def open_folder(folder: Path) -> None:
    """Raises OSError if there is nothing to open it with."""
    folder.mkdir(parents=True, exist_ok=True)
    open_file(folder)


def open_file(path: Path) -> None:
    """Does not wait for the program. Raises OSError if there is nothing to open it with."""
    if sys.platform == "win32":
        os.startfile(path.resolve())  # As in `user_folder`, which cannot do it until the folder exists.
        return
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        # The executable's own libraries would not suit another program.
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    command = ["open" if sys.platform == "darwin" else "xdg-open", str(path.absolute())]
    quiet = subprocess.DEVNULL
    opener = subprocess.Popen(command, env=environment, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)
    Thread(target=opener.wait, daemon=True).start()
