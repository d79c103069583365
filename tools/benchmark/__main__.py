"""Prints each measure beside the floor and the target."""

import argparse
import compileall
import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from itertools import product
from pathlib import Path
from shutil import rmtree
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from game.games import GAMES
from tools.benchmark import phones
from tools.benchmark.outside import Start, measure_rest, measure_start, one_busy_core, percentile, stolen_seconds
from tools.desktop.screen import Screen, virtual_screen

ROOT = Path(__file__).resolve().parents[2]
FLOOR = sys.executable, str(Path(__file__).with_name("floor.py"))
GAME = sys.executable, str(ROOT / "main.py")
INSIDE = sys.executable, "-m", "tools.benchmark.inside"
MEASURES = ("whole", "opening", "frames", "rest", "marathon", "reasoner", "phones")
_STARTS, _PLAYS = 7, 3
_FRAME_TARGETS = {"board": 5, "tape": 5, "others": 10}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--measures", nargs="*", choices=MEASURES, default=MEASURES)
    parser.add_argument("--games", nargs="+", choices=list(GAMES), default=list(GAMES))
    parser.add_argument("--details", action="store_true", help="also list other scenes' frames, and the slowest clicks")
    arguments = parser.parse_args()
    # An installed game has its bytecode, and so has the floor's pygame.
    compileall.compile_dir(ROOT / "game", quiet=1)
    with virtual_screen((1920, 1080)) as screen:
        print("| Measure | Ours | Floor | Ratio | Target | |\n|---|---|---|---|---|---|")
        for row in _rows(screen, arguments):
            print(row, flush=True)


def _rows(screen: Screen, arguments: argparse.Namespace) -> Iterator[str]:
    # Turn about, so that a change in the machine's mood falls on both.
    starts = [(measure_start(screen, FLOOR), measure_start(screen, GAME)) for _ in range(_STARTS)]
    floor, ours = (Start(*map(median, zip(*each, strict=True))) for each in zip(*starts, strict=True))
    yield _row("Start to the title screen", 1000 * ours.seconds, 1000 * floor.seconds, "ms", 2)
    if "reasoner" in arguments.measures:
        seconds = _report(screen, sys.executable, "-m", "tools.manor.speed")["p99"]
        yield _row(
            "The manor's reasoner at six seats, 99th percentile", 1000 * seconds, 1000 * floor.seconds, "ms", 0.5
        )
    for game in arguments.games:
        if "whole" in arguments.measures:
            yield from _whole_rows(screen, game)
        if "opening" in arguments.measures:
            yield from _opening_rows(screen, game, floor)
        if "frames" in arguments.measures:
            yield from _frame_rows(screen, game, floor, arguments.details)
        if "phones" in arguments.measures and game in phones.PEOPLE:
            yield from _phone_rows(screen, game, floor)
        if "rest" in arguments.measures:
            share = 100 * measure_rest(screen, (*GAME, "play", game))
            yield f"| Still screen, {game} | {share:.1f}% of a core | | | 2% | {_verdict(share <= 2)} |"
        if "marathon" in arguments.measures:
            memory = _report(screen, *INSIDE, "marathon", game)
            yield _row(f"Memory after 20 games, against 2, {game}", memory["after"][-1], memory["after"][1], "MB", 1.1)
            yield _row(f"Peak memory in those games, {game}", memory["megabytes"], floor.megabytes, "MB", 5)


def _whole_rows(screen: Screen, game: str) -> Iterator[str]:
    for starved in False, True:
        with one_busy_core() if starved else nullcontext():
            count = _report(screen, *INSIDE, "whole", game)
        name = f"Incomplete frames, {game}{', on one core with two busy loops' * starved}"
        result = f"{count['incomplete']} of {count['complete']} shown and {count['held']} held"
        yield f"| {name} | {result} | | | 0 | {_verdict(not count['incomplete'])} |"


def _opening_rows(screen: Screen, game: str, floor: Start) -> Iterator[str]:
    """Each click is in a program that has just been started. Only a later one finds the house on the disk."""
    runs = []
    for _ in range(_PLAYS):
        with TemporaryDirectory() as home:
            times = [_report(screen, *INSIDE, "start", game, home=home) for _ in range(2)]
            rmtree(Path(home, "cache"), ignore_errors=True)
            runs.append(times + [_report(screen, *INSIDE, "resume", game, home=home) for _ in range(2)])
    kinds = product(("Start", "Continue"), (("the first time", 4), ("later", 2)))
    for (click, (when, target)), seconds in zip(kinds, zip(*runs, strict=True), strict=True):
        yield _spread_row(f"{click} to a complete board, {when}, {game}", seconds, floor.seconds, target)


def _frame_rows(screen: Screen, game: str, start: Start, details: bool) -> Iterator[str]:
    began, stolen = time.monotonic(), stolen_seconds()
    runs = [(_report(screen, *FLOOR, "frames"), _report(screen, *INSIDE, "frames", game)) for _ in range(_PLAYS)]
    share = 100 * (stolen_seconds() - stolen) / (time.monotonic() - began)
    frame, plays = median(floor["median"] for floor, _ in runs), [play for _, play in runs]
    yield f"| Noise, {game}: time taken by a virtual machine's host | {share:.1f}% of a core | | | | |"
    yield _spread_row(f"Noise, {game}: the floor's 99th percentile", [floor["p99"] for floor, _ in runs], frame)
    yield _spread_row(f"Any other click, 99th percentile, {game}", [play["clicks"] for play in plays], start.seconds, 1)
    yield _spread_row(f"The slowest of them, {game}", [play["slowest"][0][0] for play in plays], start.seconds)
    for seconds, scene in plays[0]["slowest"] if details else ():
        yield _spread_row(f"A slow click, {game} {scene}", [seconds], start.seconds)
    for scene in plays[0]["p99"]:
        if (target := _FRAME_TARGETS.get(scene)) or details:
            times = [play["p99"][scene] for play in plays if scene in play["p99"]]
            yield _spread_row(f"Animated frame, 99th percentile, {game} {scene}", times, frame, target)
    yield _row(f"Peak memory, {game}", max(play["megabytes"] for play in plays), start.megabytes, "MB", 5)


def _phone_rows(screen: Screen, game: str, start: Start) -> Iterator[str]:
    frame, party = _report(screen, *FLOOR, "frames")["median"], phones.measure(screen, game)
    where = f"{game} with {phones.PEOPLE[game]} phones"
    for name, seconds in party.delays.items():
        name = f"Tap to {name}, 99th percentile of {len(seconds)} (median {1000 * median(seconds):.1f}), {where}"
        yield _spread_row(name, [percentile(seconds, 0.99)], start.seconds, 1)
    for scene, seconds in party.frames.items():
        name = f"Animated frame, 99th percentile of {len(seconds)}, {scene}, {where}"
        yield _spread_row(name, [percentile(seconds, 0.99)], frame, _FRAME_TARGETS[scene])
    yield f"| Still screen, {where} | {100 * party.rest:.1f}% of a core | | | 3% | {_verdict(party.rest < 0.03)} |"
    megabytes = party.first_visit / 1e6
    yield f"| A first visit, {game} | {megabytes:.2f} MB | | | 1 MB | {_verdict(megabytes < 1)} |"


def _spread_row(name: str, seconds: Sequence[float], floor: float, target: float | None = None) -> str:
    spread = f" ({1000 * min(seconds):.1f} to {1000 * max(seconds):.1f})" * (len(seconds) > 1)
    return _row(name + spread, 1000 * median(seconds), 1000 * floor, "ms", target)


def _report(screen: Screen, *command: str, home: str = "") -> Any:
    with TemporaryDirectory() as empty:
        ours = {"DISPLAY": screen.display, "SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        environment = {**os.environ, **ours, "SDL_AUDIODRIVER": "dummy", "FOOTPRINT_MANOR_HOME": home or empty}
        output = subprocess.run(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, check=True).stdout
    return json.loads(output.splitlines()[-1])


def _row(name: str, ours: float, floor: float, unit: str, target: float | None) -> str:
    verdict = f"{target}x | {_verdict(ours / floor <= target)}" if target else "|"
    return f"| {name} | {ours:.1f} {unit} | {floor:.1f} {unit} | {ours / floor:.2f}x | {verdict} |"


def _verdict(met: bool) -> str:
    return "met" if met else "**missed**"


if __name__ == "__main__":
    main()
