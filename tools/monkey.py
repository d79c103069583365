"""A seeded random clicker. It fails on any error, and on any screen that it cannot leave."""

import argparse
import os
import tempfile
import time
from collections import Counter
from random import Random
from typing import NamedTuple
from unittest.mock import patch

import pygame

from game.games import GAMES
from game.scenes.alone.hub import AloneScene
from game.scenes.dialogs.wait import WaitScene
from game.scenes.front.title import TitleScene
from game.scenes.setup.family import chooser
from game.storage import file_manager
from game.storage.paths import ASSETS
from tools.tour.driver import Driver
from tools.tour.playing import screen_name

PATIENCE = 6000
"""Events after which a screen that has neither changed nor seen a move counts as a trap."""
ALONE = "alone"
"""In place of a game: the pastimes of Play alone."""
_BREATH = 0.01
"""Seconds between events while another thread is awaited. With none, it would hardly get a turn."""
_SIZES = (1024, 640), (1024, 768), (1500, 640)
_KEYS = (
    *(pygame.K_TAB, pygame.K_RETURN, pygame.K_SPACE) * 3,
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_ESCAPE),
)
TYPED = "a", "Zoë ", "Дима", "小明", "\u200b", "\u0301", "\0", "{name}", "%s", "../..", "W" * 40
_RARELY = "menu", "title", "back", "quit", "settings", "history", "guide", "sheets", "pastime:par"
"""Ways out of a game, taken less often so that games get finished."""


class Report(NamedTuple):
    events: int
    moves: int
    screens: Counter[str]


class Monkey(Driver):
    def __init__(self, game: str, seed: int, painted: bool, racing: bool = False) -> None:
        self.events = 0
        self.patient, self.preload = not racing, racing
        super().__init__(seed=seed, coaching=True, painted=painted)
        self.game, self.random = game, Random(seed)

    def post(self, kind: int, **details: object) -> None:
        self.events += 1
        super().post(kind, **details)

    def run(self, events: int) -> Report:
        # The one would start another program, and the other would go through the real user's photographs.
        with patch.object(file_manager, "open_file"), patch.object(chooser, "usual_folders", lambda: [(ASSETS, "Art")]):
            report = self._run(events)
        self.wiring.close()
        return report

    def _run(self, events: int) -> Report:
        screens: Counter[str] = Counter()
        last, since, moves = (0, 0), 0, 0
        while self.events < events:
            self._fidget()
            self.frame(self.random.choice((0.016, 0.2, 0.7, 0.7, 3)))
            if self.app.display.is_waiting or isinstance(self.scene, WaitScene):
                time.sleep(_BREATH)
            now = self.app.stage.changes, self.app.match.moves_made if self.app.match else 0
            if now != last:
                screens[screen_name(self)] += 1
                moves += max(0, now[1] - last[1]) if last[1] else 0
                last, since = now, self.events
            elif self.events - since > PATIENCE:
                raise TimeoutError(f"stuck in {screen_name(self)}, which offers {self.clickable()}")
        return Report(self.events, moves, screens)

    def _fidget(self) -> None:
        random, roll = self.random, self.random.random()
        anywhere = random.randrange(self.window.width), random.randrange(self.window.height)
        if roll < 0.68:
            self._click_something()
        elif roll < 0.74:
            self.press(anywhere)
        elif roll < 0.78:
            self.post(pygame.MOUSEBUTTONDOWN, pos=anywhere, button=random.choice((1, 1, 2, 3, 4)))
            self.post(pygame.MOUSEMOTION, pos=(anywhere[0] + random.randint(-300, 300), anywhere[1] + 60))
            self.post(pygame.MOUSEBUTTONUP, pos=(-5, -5), button=1)
        elif roll < 0.93:
            key = random.choice(_KEYS)
            self.post(pygame.KEYDOWN, key=key, mod=random.choice((0, 0, pygame.KMOD_SHIFT)))
            self.post(pygame.KEYUP, key=key, mod=0)
        elif roll < 0.97:
            self.post(pygame.TEXTINPUT, text=random.choice(TYPED))
        elif roll < 0.98:
            self.post(pygame.MOUSEWHEEL, y=random.choice((-1, 1)))
        elif roll < 0.997:
            self.post(random.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE)))
        else:
            self.window = pygame.Surface(random.choice(_SIZES))
            self.post(pygame.WINDOWSIZECHANGED)

    def _click_something(self) -> None:
        targets = [target for target in self.canvas.targets if target.on_click]
        if isinstance(self.scene, TitleScene):
            targets = [each for each in targets if not each.id.startswith("game:") or each.id == f"game:{self.game}"]
            targets = [each for each in targets if (each.id == "alone") == (self.game == ALONE)]
        elif isinstance(self.scene, AloneScene):
            targets = [each for each in targets if not each.id.startswith("game:")]
        if not targets:
            self.post(pygame.MOUSEMOTION, pos=(0, 0))
            return
        weights = [0.1 if each.id in _RARELY else 6 if each.default else 1 for each in targets]
        area = self.random.choices(targets, weights)[0].area
        x, y = area.at(self.random.uniform(0.2, 0.8), self.random.uniform(0.2, 0.8))
        for _ in range(self.random.choice((1, 1, 1, 1, 2))):
            self.press((round(x * self.canvas.scale), round(y * self.canvas.scale)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=[*GAMES, ALONE], default=[*GAMES, ALONE])
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--painted", action="store_true", help="paint the pixels too, which is several times slower")
    parser.add_argument("--racing", action="store_true", help="wait for no other thread, so that no two runs are alike")
    arguments = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    for game in arguments.games:
        with tempfile.TemporaryDirectory() as home:
            os.environ["FOOTPRINT_MANOR_HOME"] = home
            report = Monkey(game, arguments.seed, arguments.painted, arguments.racing).run(arguments.events)
        print(f"{game}: {report.events} events, {report.moves} moves, no error. Screens: {dict(report.screens)}")


if __name__ == "__main__":
    main()
