"""Remakes the effects and themes in assets/."""

import argparse
import shutil
from pathlib import Path

from tools.sounds.effects import EFFECTS
from tools.sounds.encoding import write_ogg, write_ogg_within
from tools.sounds.mastering import master_effect, master_theme
from tools.sounds.scores import THEMES

ASSETS = Path(__file__).resolve().parents[2] / "assets"
THEME_BYTES = 445_000


def main() -> None:
    known = [*EFFECTS, *THEMES]
    parser = argparse.ArgumentParser(prog="python -m tools.sounds", description=__doc__)
    parser.add_argument("names", nargs="*", help="the effects and themes to make (default: all)")
    parser.add_argument("--assets", type=Path, default=ASSETS, help="the folder in which sounds/ and music/ go")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in known]:
        parser.error(f"no sound is called {', '.join(unknown)}. Choose from {', '.join(known)}.")
    if shutil.which("oggenc") is None:
        parser.error("oggenc is missing. Install vorbis-tools.")

    for name in arguments.names or known:
        if name in EFFECTS:
            path = arguments.assets / "sounds" / f"{name}.ogg"
            write_ogg(master_effect(EFFECTS[name]), path, quality=5)
        else:
            path = arguments.assets / "music" / f"{name}.ogg"
            write_ogg_within(master_theme(THEMES[name]()), path, THEME_BYTES)
        print(f"{path}: {path.stat().st_size / 1000:.0f} kB")


if __name__ == "__main__":
    main()
