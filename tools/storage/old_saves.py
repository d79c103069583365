"""Makes the committed save of each game in today's format, which every later version must open.

python -m tools.storage.old_saves
"""

import lzma
from argparse import ArgumentParser
from pathlib import Path

from game.games import GAMES
from game.storage.save_format import FORMAT
from game.storage.saves import encode_save
from tools.storage.tables import new_match, play_on

FOLDER = Path(__file__).parents[2] / "tests" / "storage" / "old_saves"
MOVES = 30


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--replace", action="store_true", help="only for a format that has never been released")
    replace = parser.parse_args().replace
    FOLDER.mkdir(exist_ok=True)
    for game in GAMES:
        path = FOLDER / f"{game}-format-{FORMAT}.json.xz"
        if replace or not path.exists():
            match = new_match(game, seed=1)
            play_on(match, MOVES)
            path.write_bytes(lzma.compress(encode_save(match.record)))
            print(f"{path.name}: {path.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
