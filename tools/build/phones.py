"""Plays a game to its end against a built program, by phones in Chromium. The mouse only lets them in."""

import os
import time
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import pygame

from game.games import GAMES
from game.ui.window import SMALLEST
from tools.build.installed import Installed, expect, install, parse_with_build
from tools.desktop.mirror import SETTINGS
from tools.desktop.program import Program, running
from tools.desktop.screen import Screen, virtual_screen
from tools.desktop.waiting import wait_for
from tools.tour.driver import Driver
from tools.tour.handset import Room, SocketPhone
from tools.tour.phone_browser import PhoneBrowser, chromium
from tools.tour.thumb import next_tap, skipping_tap

_CAUTIOUS_TAPS = 100
_LONGEST_GAME = 8000
"""In taps, and looks that find nothing to tap, as while a tape plays."""
_LOOKS_AT_A_SCENE = 25
_BETWEEN_CLICKS, _BETWEEN_LOOKS = 0.8, 0.2


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.build.phones", description=__doc__)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES), help="default: all")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--photos", type=Path, metavar="FOLDER", help="keep a picture of each ending here")
    arguments = parse_with_build(parser)
    with ExitStack() as stack:
        screen = stack.enter_context(virtual_screen((1280, 800)))
        installed = install(arguments.build, stack)
        for game in arguments.games:
            with seated(game, installed, screen, arguments.seed) as (program, phones):
                taps = _play_out(program, phones, Random(arguments.seed))
                print(f"{game}: played to its end on {len(phones)} phones, in {taps} taps", flush=True)
                if arguments.photos:
                    arguments.photos.mkdir(parents=True, exist_ok=True)
                    phones[0].page.screenshot(path=arguments.photos / f"{game}-phone.png")
                    pygame.image.save(program.photograph(), arguments.photos / f"{game}-table.png")


def join_and_move(installed: Installed, screen: Screen) -> None:
    with seated("manor", installed, screen, seed=1) as (program, phones):
        random = Random(1)

        def has_moved() -> bool:
            pages = [phone.screen["page"] for phone in phones]
            _take_turn(program, phones, pages, random, daring=False)
            return all(page.get("move") for page in pages)

        wait_for("a move by phone", has_moved)


@contextmanager
def seated(game: str, installed: Installed, screen: Screen, seed: int) -> Iterator[tuple[Program, list[PhoneBrowser]]]:
    """A new game with every seat on a phone. Nothing may go wrong on a page, and only the address may be printed."""
    command = [*installed.windowed, "play", game, "--seed", str(seed), "--phones", "--listen", "127.0.0.1"]
    home, (admit, done) = installed.folder.parent / f"phones of {game}", _buttons()
    with running(screen, command, home, SETTINGS, installed.environment) as program, chromium() as browser:
        url = program.address_to_join
        phones = [PhoneBrowser(browser, url)]
        seats = wait_for("a list of seats", lambda: _seats_offered(phones[0]))
        phones += [PhoneBrowser(browser, url) for _ in seats[1:]]
        for phone, seat in zip(phones, seats, strict=True):
            _join(program, phone, seat, admit)
        time.sleep(_BETWEEN_CLICKS)
        program.click(done)
        yield program, phones
        expect(not (faults := [each for phone in phones for each in phone.faults()]), f"no faults, but: {faults}")
        expect(program.output.split() == [url], "the game to print only its address")


def _buttons() -> tuple[tuple[int, int], tuple[int, int]]:
    """Where a phone is let in, and where the code is put away. A headless twin finds them."""
    with TemporaryDirectory() as home, patch.dict(os.environ, SDL_VIDEODRIVER="dummy", FOOTPRINT_MANOR_HOME=home):
        twin = Driver(SMALLEST, painted=False)
        twin.click("game:manor", "phones", "turn-on")
        done = twin.spot("done")
        SocketPhone(Room(twin)).tap("seat")
        admit = twin.spot("admit")
        twin.wiring.close()
        return admit, done


def _seats_offered(phone: PhoneBrowser) -> list[str]:
    return [each.get_attribute("data-tap") or "" for each in phone.page.locator("[data-tap^='seat:']").all()]


def _join(program: Program, phone: PhoneBrowser, seat: str, admit: tuple[int, int]) -> None:
    def is_let_in() -> bool:
        # The question ignores clicks at first. Once it has gone, the same spot is no button.
        time.sleep(_BETWEEN_CLICKS)
        if not (is_in := phone.screen["name"] == seat.removeprefix("seat:")):
            program.click(admit)
        return bool(is_in)

    wait_for("a list of seats", lambda: _seats_offered(phone))
    phone.touch_offer(seat)
    wait_for(f"a phone to be given {seat}", is_let_in)


def _play_out(program: Program, phones: Sequence[PhoneBrowser], random: Random) -> int:
    """Returns how many taps it took."""
    taps, idle = 0, 0
    for _ in range(_LONGEST_GAME):
        pages = [phone.screen["page"] for phone in phones]
        if any(map(_is_the_end, pages)):
            wait_for("every phone to show the end", lambda: all(_is_the_end(each.screen["page"]) for each in phones))
            expect((program.home / "results.json").exists(), "the result to be kept")
            return taps
        if _take_turn(program, phones, pages, random, daring=taps >= _CAUTIOUS_TAPS):
            taps, idle = taps + 1, 0
        elif idle > _LOOKS_AT_A_SCENE and (skip := skipping_tap(pages[0])):
            _tap(phones[0], skip)
        else:
            idle += 1
            time.sleep(_BETWEEN_LOOKS)
    raise TimeoutError(f"the game did not end. A phone shows: {phones[0].page.inner_text('body')}")


def _is_the_end(page: Any) -> bool:
    return bool((onward := page.get("onward")) and onward["label"] == "Play again")


def _take_turn(
    program: Program, phones: Sequence[PhoneBrowser], pages: Sequence[Any], random: Random, *, daring: bool
) -> bool:
    """False if no phone has anything to tap."""
    program.check_running()
    expect(not list(program.home.rglob("error-*.txt")), "the game to log no error")
    for phone, page in random.sample(list(zip(phones, pages, strict=True)), len(phones)):
        if id := next_tap(page, random, daring=daring):
            _tap(phone, id)
            return True
    return False


def _tap(phone: PhoneBrowser, id: str) -> None:
    phone.touch_offer(id)
    wait_for(f"an answer to {id}", lambda: phone.is_answered)


if __name__ == "__main__":
    main()
