"""Prints each measure beside the floor and the target."""

import argparse
import compileall
import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from game.games import GAMES
from tools.benchmark.outside import measure_rest, measure_start, stolen_seconds
from tools.desktop.screen import Screen, virtual_screen

ROOT = Path(__file__).resolve().parents[2]
FLOOR = sys.executable, str(Path(__file__).with_name("floor.py"))
GAME = sys.executable, str(ROOT / "main.py")
MEASURES = ("start", "rest", "frames", "marathon")
_STARTS, _PLAYS = 7, 5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--measures", nargs="+", choices=MEASURES, default=MEASURES)
    parser.add_argument("--games", nargs="+", choices=list(GAMES), default=list(GAMES))
    parser.add_argument("--details", action="store_true", help="also list other scenes' frames, and the worst stalls")
    arguments = parser.parse_args()
    # An installed game has its bytecode, and so has the floor's pygame.
    compileall.compile_dir(ROOT / "game", quiet=1)
    with virtual_screen((1920, 1080)) as screen:
        print("| Measure | Ours | Floor | Ratio | Target | |\n|---|---|---|---|---|---|")
        for row in _rows(screen, arguments):
            print(row, flush=True)


def _rows(screen: Screen, arguments: argparse.Namespace) -> Iterator[str]:
    # Turn about, so that a change in the machine's mood falls on both.
    repeats = _STARTS if "start" in arguments.measures else 1
    floors, ours = zip(
        *((measure_start(screen, FLOOR), measure_start(screen, GAME)) for _ in range(repeats)), strict=True
    )
    floor_start, floor_cpu, floor_memory = (median(column) for column in zip(*floors, strict=True))
    if "start" in arguments.measures:
        yield _row(
            "Start to the title screen", median(each.seconds for each in ours) * 1000, floor_start * 1000, "ms", 2
        )
        yield _row(
            "The same in CPU time", median(each.cpu_seconds for each in ours) * 1000, floor_cpu * 1000, "ms", 2.5
        )
    for game in arguments.games:
        if "rest" in arguments.measures:
            share = 100 * measure_rest(screen, (*GAME, "play", game))
            yield f"| Still screen, {game} | {share:.1f}% of a core | | | 2% | {_verdict(share <= 2)} |"
        if "frames" in arguments.measures:
            yield from _frame_rows(screen, game, floor_memory, arguments.details)
        if "marathon" in arguments.measures:
            memory = _report(screen, sys.executable, "-m", "tools.benchmark.inside", "marathon", game)
            yield _row(f"Memory after 20 games, against 2, {game}", memory["after_20"], memory["after_2"], "MB", 1.1)
            yield _row(f"Peak memory in those games, {game}", memory["megabytes"], floor_memory, "MB", 3)


def _frame_rows(screen: Screen, game: str, floor_memory: float, details: bool) -> Iterator[str]:
    inside = sys.executable, "-m", "tools.benchmark.inside", "frames", game
    began, stolen = time.monotonic(), stolen_seconds()
    runs = [(_report(screen, *FLOOR, "frames"), _report(screen, *inside)) for _ in range(_PLAYS)]
    share = 100 * (stolen_seconds() - stolen) / (time.monotonic() - began)
    frame, plays = 1000 * median(floor["median"] for floor, _ in runs), [play for _, play in runs]
    slow = 1000 * median(floor["p99"] for floor, _ in runs)
    yield f"| Noise, {game}: time taken by a virtual machine's host | {share:.1f}% of a core | | | | |"
    yield f"| Noise, {game}: the floor's 99th percentile | {slow:.1f} ms | {frame:.1f} ms | {slow / frame:.2f}x | | |"
    for scene in plays[0]["p99"]:
        if details or scene.startswith(("board", "tape")):
            times = [1000 * play["p99"][scene] for play in plays if scene in play["p99"]]
            yield _row(f"Animated frame, 99th percentile, {game} {scene}{_span(times)}", median(times), frame, "ms", 3)
    longest = sorted(play["stalls"][0] for play in plays)
    seconds, scene = longest[_PLAYS // 2]
    span = _span([1000 * each for each, _ in longest])
    yield _row(f"Longest stall, {game} {scene}{span}", 1000 * seconds, frame, "ms", 30)
    for seconds, scene in plays[0]["stalls"] if details else ():
        yield _row(f"A stall, {game} {scene}", 1000 * seconds, frame, "ms", 30)
    yield _row(f"Peak memory, {game}", max(play["megabytes"] for play in plays), floor_memory, "MB", 3)


def _span(milliseconds: list[float]) -> str:
    return f" ({min(milliseconds):.1f} to {max(milliseconds):.1f})"


def _report(screen: Screen, *command: str) -> Any:
    with TemporaryDirectory() as home:
        ours = {"DISPLAY": screen.display, "SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        environment = {**os.environ, **ours, "SDL_AUDIODRIVER": "dummy", "FOOTPRINT_MANOR_HOME": home}
        output = subprocess.run(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, check=True).stdout
    return json.loads(output.splitlines()[-1])


def _row(name: str, ours: float, floor: float, unit: str, target: float) -> str:
    ratio = ours / floor
    return (
        f"| {name} | {ours:.1f} {unit} | {floor:.1f} {unit} | {ratio:.2f}x | {target}x | {_verdict(ratio <= target)} |"
    )


def _verdict(met: bool) -> str:
    return "met" if met else "**missed**"


if __name__ == "__main__":
    main()
