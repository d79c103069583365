"""A seeded random thumb for the phone's page, in Chromium. It fails on any error, and on any dead end."""

import argparse
import os
import tempfile
from collections import Counter
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from game.commands.arguments import numbered_players, table_size
from game.games import GAMES, kit_for
from game.match.match import Match
from game.phones.party import digest
from game.scenes.table.screens import screens_of
from game.storage.editions import load_edition
from tools.monkey import TYPED
from tools.tour.driver import Driver
from tools.tour.handset import Room, wait_until
from tools.tour.phone_browser import PhoneBrowser, chromium
from tools.tour.playing import screen_name
from tools.tour.thumb import next_tap

if TYPE_CHECKING:
    from playwright.sync_api import Browser

PATIENCE = 400
"""Deeds after which a table that has neither changed its screen nor seen a move counts as a dead end."""
_CAUTIOUS_MOVES = 30
_SIZES = (320, 568), (390, 760)


class Report(NamedTuple):
    deeds: Counter[str]
    moves: int
    screens: Counter[str]
    faults: set[str]
    """Of layout, such as a button that is too small."""


def games_with_phones() -> list[str]:
    return [game for game in GAMES if screens_of(game).presenter]


class Tapper:
    """Every seat is on a phone, and the mouse only lets them in."""

    def __init__(self, game: str, seed: int, browser: "Browser") -> None:
        edition, self.random = load_edition(kit := kit_for(game)), Random(seed)
        self.driver = Driver(seed=seed, speed="normal", painted=False)
        self.driver.open(Match.begin(kit, edition, numbered_players(kit, edition, table_size(edition, None, 2)), seed))
        self.room = Room(self.driver)
        self.phones: list[PhoneBrowser] = []
        for index, place in enumerate(self.driver.app.phones.seating.places):
            self.phones.append(phone := PhoneBrowser(browser, f"http://{self.room.address}/", _SIZES[index % 2]))
            self._come_to_rest()
            phone.touch_offer(f"seat:{place.name}")
            self.room.hear()
            self.driver.click("admit")

    def run(self, deeds: int) -> Report:
        report, last, since = Report(Counter(), 0, Counter(), set()), (0, 0), 0
        kinds = {self._play: 55, self._tap_anything: 26, self._type: 8, self._sleep: 4, self._lose_a_tap: 5}
        kinds[self._reload] = 2
        for done in range(deeds):
            self._come_to_rest()
            phone, (deed,) = self.random.choice(self.phones), self.random.choices(list(kinds), list(kinds.values()))
            report.faults.update(phone.faults())
            deed(phone)
            report.deeds[deed.__name__.strip("_")] += 1
            self._come_to_rest()
            self.driver.frame(self.random.choice((0.2, 0.7, 3)))
            now = self.driver.app.stage.changes, self.driver.match.moves_made
            if now != last:
                report.screens[screen_name(self.driver)] += 1
                report, last, since = report._replace(moves=report.moves + max(0, now[1] - last[1])), now, done
            elif self.driver.app.stage.animating:
                self.driver.settle()
            if done - since > PATIENCE:
                raise TimeoutError(f"stuck in {screen_name(self.driver)}, with: {phone.page.inner_text('body')}")
        return report

    def _come_to_rest(self) -> None:
        """No time passes at the table meanwhile, so that a seed always gives the same run."""

        def is_at_rest(phone: PhoneBrowser) -> bool:
            if phone.errors:
                raise RuntimeError(f"the page went wrong: {phone.errors}")
            token, shown = phone.page.evaluate("[localStorage.token ?? '', window.screenText]")
            sent = [guest.sent for guest in self.room.party.guests if guest.key == digest(token)]
            return sent == [shown] and phone.is_answered

        def are_at_rest() -> bool:
            self.driver.frame(0)
            return all(map(is_at_rest, self.phones))

        wait_until(are_at_rest)

    def _play(self, phone: PhoneBrowser) -> None:
        daring = self.driver.match.moves_made > _CAUTIOUS_MOVES
        for each in phone, *self.phones:
            if id := next_tap(each.screen["page"], self.random, daring=daring):
                each.touch(".cover")
                each.touch("nav button[aria-current=false]:first-child")
                each.touch_offer(id, self.random.choice((1, 1, 1, 2)))
                return

    def _tap_anything(self, phone: PhoneBrowser) -> None:
        buttons = self.random.choice(("main button", "main button", "footer button", "button"))
        self._mark_one(phone, buttons)
        phone.touch("[data-marked]", self.random.choice((1, 1, 2)))

    def _type(self, phone: PhoneBrowser) -> None:
        self._mark_one(phone, "textarea")
        phone.touch("[data-marked]")
        phone.page.keyboard.insert_text(self.random.choice((*TYPED, "<b>", "🎂" * 600)))

    def _sleep(self, phone: PhoneBrowser) -> None:
        phone.silence()
        self.driver.frame(3)
        phone.wake()

    def _lose_a_tap(self, phone: PhoneBrowser) -> None:
        phone.silence(sending=self.random.random() < 0.5)
        self.random.choice((self._tap_anything, self._type))(phone)
        phone.wake()

    def _reload(self, phone: PhoneBrowser) -> None:
        self._type(phone)
        phone.page.reload()

    def _mark_one(self, phone: PhoneBrowser, selector: str) -> None:
        script = """([selector, share]) => {
          document.querySelector("[data-marked]")?.removeAttribute("data-marked");
          const found = document.querySelectorAll(selector);
          found[Math.floor(share * found.length)]?.setAttribute("data-marked", "");
        }"""
        phone.page.evaluate(script, [selector, self.random.random()])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=games_with_phones(), default=games_with_phones())
    parser.add_argument("--deeds", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    for game in arguments.games:
        with tempfile.TemporaryDirectory() as home, chromium() as browser:
            os.environ["FOOTPRINT_MANOR_HOME"] = home
            tapper = Tapper(game, arguments.seed, browser)
            report = tapper.run(arguments.deeds)
            tapper.driver.wiring.close()
        print(f"{game}: {dict(report.deeds)}, {report.moves} moves, no error. Screens: {dict(report.screens)}")
        print(*sorted(report.faults), sep="\n", end="\n" * bool(report.faults))


if __name__ == "__main__":
    main()
