"""Reports how soon a built program shows its whole title screen."""

import statistics
import sys
import time
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.desktop.mirror import SETTINGS, looks_like, mirroring
from tools.desktop.program import running
from tools.desktop.screen import Screen, virtual_screen
from tools.desktop.waiting import wait_for

MAIN = Path(__file__).resolve().parents[2] / "main.py"


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.desktop.measure", description=__doc__)
    parser.add_argument("program", nargs="?", type=Path, help="a built Linux executable (default: main.py)")
    parser.add_argument("--starts", type=int, default=7, metavar="N", help="how many starts to time (default: 7)")
    arguments = parser.parse_args()
    command = [arguments.program.resolve()] if arguments.program else [Path(sys.executable), MAIN]
    with virtual_screen() as screen, TemporaryDirectory() as folder:
        if times := start_up_seconds(screen, command, Path(folder), arguments.starts):
            print(f"Title screen: median {statistics.median(times):.2f} s, from {min(times):.2f} to {max(times):.2f}")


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


if __name__ == "__main__":
    main()
