"""Proves a built program, from a folder far from the source: each command, each game, a cold case, and a phone.

A Windows build is run in a new Wine prefix.
"""

import json
import os
import subprocess
import time
from argparse import ArgumentParser
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import pygame
from PIL import Image

from game.games import GAMES
from game.storage.paths import RULES
from tools.build import phones
from tools.build.installed import Installed, expect, install, parse_with_build
from tools.desktop.mirror import SETTINGS, difference, mirroring
from tools.desktop.program import running
from tools.desktop.screen import Screen, virtual_screen
from tools.tour import cold

_OTHER_RENDERER = 0.002
"""The share of pixels by which another system's build of the same libraries may draw differently."""
_ANOTHER_SCREEN = 0.25


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.build.smoke", description=__doc__)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES), help="default: all")
    parser.add_argument("--photos", type=Path, metavar="FOLDER", help="keep a picture of each game here")
    arguments = parse_with_build(parser)
    with ExitStack() as stack:
        screen = stack.enter_context(virtual_screen((1280, 800)))
        installed = install(arguments.build, stack)
        for game in arguments.games:
            photo = click_into(game, installed, screen)
            print(f"{game}: clicked from the title screen into a saved game, drawn as the source draws it", flush=True)
            if arguments.photos:
                arguments.photos.mkdir(parents=True, exist_ok=True)
                pygame.image.save(photo, arguments.photos / f"{game}.png")
        solve_cold_lesson(installed, screen)
        print("cold cases: solved the first lesson, and opened the first case", flush=True)
        run_commands(installed, screen)
        print("simulate, replay, check, case and sheets: all answered")
        phones.join_and_move(installed, screen)
        print("phones: one joined in Chromium, was let in, and made a move")


def click_into(game: str, installed: Installed, screen: Screen) -> pygame.Surface:
    home = installed.folder.parent / f"home of {game}"
    with (
        running(screen, installed.windowed, home, SETTINGS, installed.environment) as program,
        mirroring(program, _OTHER_RENDERER) as mirror,
    ):
        mirror.wait_until_alike()
        mirror.click(f"game:{game}")
        if "start" not in mirror.clickable():
            mirror.click("onward")  # Past the choice of a case.
        setup = program.photograph()
        mirror.start(game)
        expect(difference(program.photograph(), setup) > _ANOTHER_SCREEN, "the set-up screen to go")
        # A missing picture or sound is only a warning, so give one time to be printed.
        time.sleep(1.5)
        photo = program.photograph()
        expect(not program.output, "the game to print nothing")
        return photo


def solve_cold_lesson(installed: Installed, screen: Screen) -> None:
    home = installed.folder.parent / "home of cold cases"
    with (
        running(screen, installed.windowed, home, SETTINGS, installed.environment) as program,
        mirroring(program, _OTHER_RENDERER) as mirror,
    ):
        mirror.wait_until_alike()
        mirror.click("alone", "pastime:casebook", "open", "onward")
        expect(list(cold.solve(mirror)), "a lesson with moves to make")
        mirror.click("onward")
        expect(not cold.work_on_show(mirror).is_solved, "a new case")
        expect(not program.output, "the game to print nothing")


def run_commands(installed: Installed, screen: Screen) -> None:
    home = installed.folder.parent
    environment = {**os.environ, **installed.environment, "FOOTPRINT_MANOR_HOME": str(home)}
    environment["DISPLAY"] = screen.display if "WINEPREFIX" in environment else ""

    def tell(*arguments: str) -> bytes:
        command = [*installed.console, *arguments]
        done = subprocess.run(
            command, cwd=home, env=environment, stdin=subprocess.DEVNULL, capture_output=True, timeout=120
        )
        expect(done.returncode == 0, f"{' '.join(arguments)} to succeed, but: {done.stderr.decode(errors='replace')}")
        return done.stdout

    def ask(*arguments: str) -> Any:
        return json.loads(tell(*arguments, "--json"))

    for game in GAMES:
        expect(ask("simulate", game, "--games", "1", "--seed", "1", "--save-to", game)["finished"], f"{game} to end")
        save = next((home / game).iterdir()).relative_to(home)
        expect(ask("replay", str(save))["game"] == game, f"a replay of {game}")
    house = next(installed.folder.rglob("cake-mansion.tmx")).relative_to(home)
    expect(ask("check", str(house))["spaces"], "the built-in map to have spaces")
    expect(ask("check", _rules_with_own_pictures(home)), "a family's pictures to open")
    expect(ask("case", "blue-2", "--seed", "1")["solution"], "the solver to make a mystery")
    tell("sheets", "cake", "--rules", _rules_with_own_pictures(home), "--out", "sheets.html")
    expect(b"data:image/webp" in (home / "sheets.html").read_bytes(), "a family's pictures on the sheets")


def _rules_with_own_pictures(folder: Path) -> str:
    rules = (RULES / "cake.yaml").read_text("utf-8")
    for character, suffix in ("scarlet", "jpg"), ("white", "png"), ("green", "webp"), ("plum", "gif"):
        Image.new("RGB", (60, 80)).save(folder / f"{character}.{suffix}")
        rules = rules.replace(f"characters/{character}.svg", f"{character}.{suffix}")
    (folder / "ours.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"><image href="scarlet.jpg"/></svg>')
    (folder / "ours.yaml").write_text(rules.replace("characters/mustard.svg", "ours.svg"), "utf-8")
    return "ours.yaml"


if __name__ == "__main__":
    main()
