"""Reports how soon the title screen shows, and what a still board costs. These are figures, not tests."""

import statistics
import sys
import time
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from game.games import GAMES
from tools.desktop.mirror import SETTINGS, looks_like, mirroring
from tools.desktop.program import running
from tools.desktop.screen import Screen, virtual_screen
from tools.desktop.waiting import wait_for

MAIN = Path(__file__).resolve().parents[2] / "main.py"
STILL_TARGET = 0.02


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.desktop.measure", description=__doc__)
    parser.add_argument("program", nargs="?", type=Path, help="a built Linux executable (default: main.py)")
    parser.add_argument("--starts", type=int, default=7, metavar="N", help="how many starts to time (default: 7)")
    parser.add_argument("--still", nargs="*", choices=GAMES, default=["cake"], help="whose boards (default: cake)")
    arguments = parser.parse_args()
    command = [arguments.program.resolve()] if arguments.program else [Path(sys.executable), MAIN]
    with virtual_screen() as screen, TemporaryDirectory() as folder:
        if times := start_up_seconds(screen, command, Path(folder), arguments.starts):
            print(f"Title screen: median {statistics.median(times):.2f} s, from {min(times):.2f} to {max(times):.2f}")
        for game in arguments.still:
            share = still_share_of_a_core(screen, command, Path(folder, game), game)
            print(f"Still board, {game}: {share:.1%} of a core (target: at most {STILL_TARGET:.0%})")


def start_up_seconds(screen: Screen, command: Sequence[Path], home: Path, starts: int) -> list[float]:
    # This first start warms the disk cache, and shows what to look for and where.
    with running(screen, command, home, SETTINGS) as program, mirroring(program) as mirror:
        mirror.wait_until_alike()
        area, title = program.area, mirror.window
    times = []
    for _ in range(starts):
        wait_for("the last window to go", lambda: not looks_like(screen.photograph(area), title))
        with running(screen, command, home, SETTINGS):
            began = time.perf_counter()
            wait_for("the title screen", lambda: looks_like(screen.photograph(area), title))
            times.append(time.perf_counter() - began)
    return times


def still_share_of_a_core(screen: Screen, command: Sequence[Path], home: Path, game: str, seconds: float = 10) -> float:
    """Counts every thread, and so the decoding of the music."""
    with running(screen, [*command, "play", game], home, SETTINGS) as program, mirroring(program) as mirror:
        mirror.follow(game)
        time.sleep(5)  # The first prompt is being spoken.
        before = program.cpu_seconds()
        time.sleep(seconds)
        return (program.cpu_seconds() - before) / seconds


if __name__ == "__main__":
    main()
