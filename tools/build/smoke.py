"""Proves a built program, from a folder far from the source: runs each command, then clicks into each game.

A Windows build is run in a new Wine prefix.
"""

import json
import os
import shutil
import subprocess
import time
from argparse import ArgumentParser
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import pygame
from PIL import Image

from game.games import GAMES
from game.storage.paths import RULES
from tools.build import PROGRAM, wine
from tools.desktop.mirror import SETTINGS, difference, mirroring
from tools.desktop.program import running
from tools.desktop.screen import Screen, virtual_screen

AWKWARD_FOLDER = "Zoë's games"
_OTHER_RENDERER = 0.002
"""The share of pixels by which another system's build of the same libraries may draw differently."""
_ANOTHER_SCREEN = 0.25


class Installed(NamedTuple):
    folder: Path
    windowed: list[str]
    console: list[str]
    environment: Mapping[str, str]


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.build.smoke", description=__doc__)
    parser.add_argument("build", type=Path, help=f"the built folder, such as dist/{PROGRAM}")
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES), help="default: all")
    parser.add_argument("--photos", type=Path, metavar="FOLDER", help="keep a picture of each game here")
    arguments = parser.parse_args()
    if not any((arguments.build / name).is_file() for name in (PROGRAM, f"{PROGRAM}.exe")):
        parser.error(f"{arguments.build} does not hold the program. Run python -m tools.build first.")
    with ExitStack() as stack:
        screen = stack.enter_context(virtual_screen((1280, 800)))
        installed = _install(arguments.build, stack)
        for game in arguments.games:
            photo = click_into(game, installed, screen)
            print(f"{game}: clicked from the title screen into a saved game, drawn as the source draws it", flush=True)
            if arguments.photos:
                arguments.photos.mkdir(parents=True, exist_ok=True)
                pygame.image.save(photo, arguments.photos / f"{game}.png")
        run_commands(installed, screen)
        print("simulate, replay, check, case and sheets: all answered")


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
        _expect(difference(program.photograph(), setup) > _ANOTHER_SCREEN, "the set-up screen to go")
        # A missing picture or sound is only a warning, so give one time to be printed.
        time.sleep(1.5)
        photo = program.photograph()
        _expect(not program.output, "the game to print nothing")
        return photo


def run_commands(installed: Installed, screen: Screen) -> None:
    home = installed.folder.parent
    environment = {**os.environ, **installed.environment, "FOOTPRINT_MANOR_HOME": str(home)}
    environment["DISPLAY"] = screen.display if "WINEPREFIX" in environment else ""

    def tell(*arguments: str) -> bytes:
        command = [*installed.console, *arguments]
        done = subprocess.run(
            command, cwd=home, env=environment, stdin=subprocess.DEVNULL, capture_output=True, timeout=120
        )
        _expect(done.returncode == 0, f"{' '.join(arguments)} to succeed, but: {done.stderr.decode(errors='replace')}")
        return done.stdout

    def ask(*arguments: str) -> Any:
        return json.loads(tell(*arguments, "--json"))

    for game in GAMES:
        _expect(ask("simulate", game, "--games", "1", "--seed", "1", "--save-to", game)["finished"], f"{game} to end")
        save = next((home / game).iterdir()).relative_to(home)
        _expect(ask("replay", str(save))["game"] == game, f"a replay of {game}")
    house = next(installed.folder.rglob("cake-mansion.tmx")).relative_to(home)
    _expect(ask("check", str(house))["spaces"], "the built-in map to have spaces")
    _expect(ask("check", _rules_with_own_pictures(home)), "a family's pictures to open")
    _expect(ask("case", "blue-2", "--seed", "1")["solution"], "the solver to make a mystery")
    tell("sheets", "cake", "--rules", _rules_with_own_pictures(home), "--out", "sheets.html")
    _expect(b"data:image/webp" in (home / "sheets.html").read_bytes(), "a family's pictures on the sheets")


def _rules_with_own_pictures(folder: Path) -> str:
    rules = (RULES / "cake.yaml").read_text("utf-8")
    for character, suffix in ("scarlet", "jpg"), ("white", "png"), ("green", "webp"), ("plum", "gif"):
        Image.new("RGB", (60, 80)).save(folder / f"{character}.{suffix}")
        rules = rules.replace(f"characters/{character}.svg", f"{character}.{suffix}")
    (folder / "ours.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"><image href="scarlet.jpg"/></svg>')
    (folder / "ours.yaml").write_text(rules.replace("characters/mustard.svg", "ours.svg"), "utf-8")
    return "ours.yaml"


def _install(build: Path, stack: ExitStack) -> Installed:
    folder = Path(stack.enter_context(TemporaryDirectory())) / AWKWARD_FOLDER / PROGRAM
    shutil.copytree(build, folder, symlinks=True)
    program = str(folder / PROGRAM)
    if (folder / PROGRAM).is_file():
        return Installed(folder, [program], [program], {})
    prefix = stack.enter_context(wine.clean_prefix())
    return Installed(folder, ["wine", f"{program}.exe"], ["wine", f"{program}-cli.exe"], prefix)


def _expect(truth: object, what: str) -> None:
    if not truth:
        raise RuntimeError(f"expected {what}")


if __name__ == "__main__":
    main()
