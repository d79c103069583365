"""Compares each built-in mansion with one that has ten times the spaces.

python -m tools.storage.large_map
"""

import os
import time
import tracemalloc
from collections.abc import Callable
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

from game.games import kit_for
from game.storage.editions import load_edition
from game.storage.paths import MAPS
from game.storage.saves import decode_save, encode_save
from tools.storage.tables import new_match, play_on
from tools.tour import cake, pie
from tools.tour.driver import Driver
from tools.tour.playing import like_the_computer

MOVES, CLICKS = 120, 30
_SQUARE = 11
"""A tile of spaces.tsx."""


def enlarged(game: str, folder: Path, times: int = 10) -> Path:
    """The mansion, with a paved yard below it that is linked to its lowest footprint."""
    source, board = MAPS / f"{game}-mansion.tmx", load_edition(kit_for(game)).board
    root = ElementTree.parse(source).getroot()
    columns, rows, side = (int(root.attrib[key]) for key in ("width", "height", "tilewidth"))
    first_gid = next(each.attrib["firstgid"] for each in root.iter("tileset") if each.get("source") == "spaces.tsx")
    yard_rows = ceil(len(board.spaces) * (times - 1) / columns)
    root.set("height", str(rows + yard_rows))
    layer = ElementTree.SubElement(root, "layer", name="yard", width=str(columns), height=str(rows + yard_rows))
    gids = [0] * columns * rows + [int(first_gid) + _SQUARE] * columns * yard_rows
    ElementTree.SubElement(layer, "data", encoding="csv").text = ",".join(map(str, gids))
    x, y = max((space.centre for space in board.spaces if space.kind == "footprint"), key=lambda centre: centre[1])
    group = ElementTree.SubElement(root, "objectgroup")
    link = ElementTree.SubElement(group, "object", id=root.attrib["nextobjectid"], type="link", x=str(x), y=str(y))
    ElementTree.SubElement(link, "polyline", points=f"0,0 0,{(rows + 0.5) * side - y}")
    ElementTree.ElementTree(root).write(folder / source.name, "utf-8")
    return folder / source.name


def load_and_play(game: str, map_file: Path | None, moves: int = MOVES) -> None:
    match = new_match(game, 1, map_file)
    play_on(match, moves)
    decode_save(encode_save(match.record), kit_for)


def play_by_mouse(game: str, map_file: Path | None) -> None:
    driver = Driver()
    driver.open(new_match(game, 1, map_file))
    for _ in range(CLICKS):
        (cake if game == "cake" else pie).step(driver, like_the_computer)


def cost(work: Callable[[str, Path | None], object], game: str, map_file: Path | None) -> tuple[float, float]:
    """Seconds of processor time, and peak megabytes of Python's memory."""
    work(game, map_file)  # So that imports are not counted.
    began = time.process_time()
    work(game, map_file)
    seconds = time.process_time() - began
    tracemalloc.start()
    work(game, map_file)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak / 1e6


def main() -> None:
    works: dict[str, Callable[[str, Path | None], object]] = {
        "load": lambda game, map_file: new_match(game, 1, map_file),
        f"load, {MOVES} moves, save and reopen": load_and_play,
        f"load and {CLICKS} steps by mouse": play_by_mouse,
    }
    with TemporaryDirectory() as folder:
        os.environ.update(FOOTPRINT_MANOR_HOME=folder, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        for game in "cake", "pie":
            large = enlarged(game, Path(folder))
            usual_spaces, large_spaces = (len(new_match(game, 1, each).edition.board.spaces) for each in (None, large))
            print(f"{game}: {usual_spaces} and {large_spaces} spaces")
            for name, work in works.items():
                (seconds, memory), (more_seconds, more_memory) = cost(work, game, None), cost(work, game, large)
                print(
                    f"  {name}: {seconds:.2f} s x {more_seconds / seconds:.1f}, "
                    f"{memory:.1f} MB x {more_memory / memory:.1f}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
