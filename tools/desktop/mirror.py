"""A headless twin of the running game, which knows where to click and what the window should then show."""

import math
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from tempfile import TemporaryDirectory, mkstemp
from unittest.mock import patch

import pygame

from game.core.faults import BadInput
from game.games import kit_for
from game.match.match import Match
from game.scenes.table.curtain import Curtain
from game.storage.saves import read_save
from game.storage.settings import Settings
from game.ui.inputs import DOUBLE_CLICK_SECONDS
from game.ui.window import SMALLEST
from tools.desktop.program import Program
from tools.desktop.waiting import wait_for
from tools.tour.driver import Driver

SETTINGS = Settings(speed="instant", window_size=SMALLEST, coaching=False)
"""For the real game, to match its twin. At this speed, both come to rest on the same frame."""
_SAME_PLACE_PIXELS = 40
_MARGIN_SECONDS = 0.1
_IGNORED_AFTER_SECONDS = 5
_GLANCE_STEP = 8
_SHADES_APART = 24, 24, 24, 255


class Mirror(Driver):
    """Each click is made in both, and then the real window must come to look like this one."""

    def __init__(self, program: Program, tolerance: float) -> None:
        super().__init__(program.area.size)
        self.program, self._tolerance = program, tolerance
        self._last_spot = -math.inf, -math.inf

    def follow(self, game: str) -> None:
        """Joins the game that the real program has begun, whose secrets are in its save."""
        self.open(self._saved(game))
        self.wait_until_alike()

    def start(self, game: str) -> None:
        """Clicks Start. The real program goes first, so that its save can give the twin the same luck."""
        self._wait_to_be_heard(spot := self.spot("start"))
        self.program.click(spot)
        self.app.seed = self._saved(game).record.seed - 1
        super().click("start")
        self.wait_until_alike()

    def click(self, *ids: str) -> None:
        for id in ids:
            spot, before = self.spot(id), self.window.copy()
            guarded = self._wait_to_be_heard(spot)
            self.program.click(spot)
            super().click(id)
            if guarded and not self._changes_from(before):
                # A starved game's clock runs slow, so its guard can outlast our wait. A player would click again.
                self.program.click(spot)
            self.wait_until_alike()

    def wait_until_alike(self) -> None:
        try:
            wait_for(f"the window to show {type(self.scene).__name__}", self._is_alike)
        except TimeoutError as error:
            error.add_note(f"It shows {_keep(self.program.photograph())} and should show {_keep(self.window)}")
            raise

    def _saved(self, game: str) -> Match:
        def read() -> Match | None:
            # A save is missing for a moment while the next takes its place.
            with suppress(IndexError, BadInput):
                return read_save(self.program.saves(game)[0], kit_for)
            return None

        return wait_for(f"a save of {game}", read)

    def _wait_to_be_heard(self, spot: tuple[int, int]) -> bool:
        """Sits out the time in which the game would take a click there for a slip. Returns whether there was any."""
        doubled = math.dist(spot, self._last_spot) < _SAME_PLACE_PIXELS or isinstance(self.scene, Curtain)
        self._last_spot = spot
        if guard := max(self.scene.settle, DOUBLE_CLICK_SECONDS * doubled):
            time.sleep(guard + _MARGIN_SECONDS)
        return bool(guard)

    def _is_alike(self) -> bool:
        return looks_like(self.program.photograph(), self.window, self._tolerance)

    def _changes_from(self, before: pygame.Surface) -> bool:
        def has_changed() -> bool:
            photo = self.program.photograph()
            return difference(*_glances(photo, self.window)) <= difference(*_glances(photo, before))

        try:
            return wait_for("an answer to the click", has_changed, _IGNORED_AFTER_SECONDS)
        except TimeoutError:
            return False


@contextmanager
def mirroring(program: Program, tolerance: float = 0) -> Iterator[Mirror]:
    """`tolerance` is the share of pixels that may differ. The twin has no window, and a user folder of its own."""
    with TemporaryDirectory() as home, patch.dict(os.environ, SDL_VIDEODRIVER="dummy", FOOTPRINT_MANOR_HOME=home):
        yield Mirror(program, tolerance)


def looks_like(one: pygame.Surface, other: pygame.Surface, tolerance: float = 0) -> bool:
    # A glance at a few pixels usually settles it, and leaves the processor to the game.
    return difference(*_glances(one, other)) <= 2 * tolerance and difference(one, other) <= tolerance


def difference(one: pygame.Surface, other: pygame.Surface) -> float:
    """The share of pixels that are plainly another colour."""
    alike = pygame.mask.from_threshold(one, (0, 0, 0), _SHADES_APART, other).count()
    return 1 - alike / (one.width * one.height)


def _glances(*pictures: pygame.Surface) -> list[pygame.Surface]:
    return [pygame.transform.scale_by(picture, 1 / _GLANCE_STEP) for picture in pictures]


def _keep(picture: pygame.Surface) -> str:
    descriptor, path = mkstemp(".png", "footprint-manor-")
    os.close(descriptor)
    pygame.image.save(picture, path)
    return path
