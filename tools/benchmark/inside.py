"""Plays in a real window and times every frame. Each measure runs in a process of its own, and prints JSON."""

import json
import sys
import time
from collections import defaultdict
from importlib import import_module
from itertools import islice

import pygame

from game.scenes.dialogs.wait import WaitScene
from game.scenes.table import TableScene
from game.storage.paths import ASSETS
from game.ui.audio import Audio
from game.ui.housekeeping import tune_process
from game.ui.window import Window
from tools.benchmark.outside import peak_megabytes, percentile
from tools.tour.driver import Driver
from tools.tour.playing import like_the_computer, play, screen_name
from tools.tour.referee import Referee

_FRAME = 1 / 60
_STEPS, _STEPS_STARVED = 100, 12
_FEWEST_MOVES = 10
_SECONDS_TO_CHOOSE = 1.5
_TAPE_SECONDS, _TAPE_SECONDS_STARVED = 60, 12


class TimedDriver(Driver):
    patient, preload = False, True

    def __init__(self) -> None:
        self.real = Window("Footprint Manor", ASSETS / "icons/app.svg", (1920, 1080), full_screen=False)
        self.animated: dict[str, list[float]] = defaultdict(list)
        self.arrivals: list[tuple[float, str]] = []
        """From a click, or a change of scene, until the screen that it leads to is complete."""
        self._began: float | None = None
        self._arriving = False
        tune_process()
        super().__init__(self.real.surface.size, speed="normal", frame_seconds=_FRAME, audio=Audio(ASSETS))
        self.arrivals.clear()
        self.animated.clear()

    def frame(self, seconds: float | None = None) -> list[pygame.Rect]:
        scene, tick = self.scene, time.perf_counter()
        began = self._began = self._began or tick
        self._arriving |= bool(pygame.event.peek((pygame.MOUSEBUTTONUP, pygame.KEYDOWN)))
        self.window = self.real.surface
        if repainted := super().frame(seconds):
            self.real.flip()
        self._arriving |= scene is not self.scene
        if not self._is_waiting:
            took, name = time.perf_counter() - began, screen_name(self)
            if self._arriving:
                self.arrivals.append((took, name))
            elif repainted:
                self.animated["tape" if "tape" in name else "board" if isinstance(scene, TableScene) else name].append(
                    took
                )
            self._began, self._arriving = None, False
        self._leave_time_for_other_threads(tick + _FRAME)
        return repainted

    def settle(self) -> None:
        super().settle()
        while self._is_waiting or self.app.stage.animating or self._is_calling_table or self._is_too_new:
            super().settle()

    def idle(self, seconds: float) -> None:
        until = time.perf_counter() + seconds
        while (tick := time.perf_counter()) < until:
            self.frame()
            time.sleep(max(0, tick + _FRAME - time.perf_counter()))

    @property
    def _is_waiting(self) -> bool:
        return self.app.display.is_waiting or isinstance(self.scene, WaitScene)

    @property
    def _is_calling_table(self) -> bool:
        """Play waits, in real time, until everyone has been told to open their eyes."""
        return isinstance(self.scene, TableScene) and self.scene.crier.eyes_shut

    @property
    def _is_too_new(self) -> bool:
        return self.app.stage.top_age < self.scene.settle

    def _leave_time_for_other_threads(self, until: float) -> None:
        """As much as they would have at sixty frames a second, for as long as they use it."""
        while time.perf_counter() < until:
            used = time.process_time()
            time.sleep(0.001)
            if time.process_time() - used < 0.0005 and not self._is_waiting:
                return


def _start(driver: TimedDriver, game: str) -> float:
    """Returns the seconds from Start to the table."""
    driver.click(f"game:{game}")
    driver.click(*([] if "start" in driver.clickable() else ["case:blue-2"]))
    driver.idle(_SECONDS_TO_CHOOSE)
    return _timed_click(driver, "start")


def _timed_click(driver: TimedDriver, id: str) -> float:
    others = len(driver.arrivals)
    driver.click(id)
    return driver.arrivals.pop(others)[0]


def _play(driver: TimedDriver, game: str, steps: int, tape_seconds: float) -> None:
    for name in islice(play(driver, import_module(f"tools.tour.{game}").step, like_the_computer), steps):
        if "tape" in name and tape_seconds:
            for _ in range(round(tape_seconds / _FRAME)):
                driver.frame()
            tape_seconds = 0
        if driver.app.stage.coming:
            driver.idle(0.5)  # Nobody clicks sooner.


def frames(game: str) -> dict[str, object]:
    driver = TimedDriver()
    start = _start(driver, game)
    _play(driver, game, _STEPS, _TAPE_SECONDS)
    if driver.match.moves_made < _FEWEST_MOVES:
        sys.exit(f"The game stuck on {screen_name(driver)}, so its frames would say nothing.")
    others = [each for name, times in driver.animated.items() if name not in ("board", "tape") for each in times]
    driver.wiring.close()
    return {
        "start": start,
        "p99": {name: percentile(times, 0.99) for name, times in {**driver.animated, "others": others}.items()},
        "clicks": percentile((seconds for seconds, _ in driver.arrivals), 0.99),
        "slowest": sorted(driver.arrivals, reverse=True)[:8],
        "megabytes": peak_megabytes(),
    }


def start(game: str) -> float:
    driver = TimedDriver()
    seconds = _start(driver, game)
    driver.wiring.close()
    return seconds


def resume(game: str) -> float:
    driver = TimedDriver()
    driver.idle(_SECONDS_TO_CHOOSE)
    seconds = _timed_click(driver, "continue")
    driver.idle(0.5)
    return seconds


def whole(game: str) -> dict[str, int]:
    driver = TimedDriver()
    referee = driver.referee = Referee(driver.app.display)
    driver.click(f"game:{game}")
    driver.click(*([] if "start" in driver.clickable() else ["case:blue-2"]), "start")
    _play(driver, game, _STEPS_STARVED, _TAPE_SECONDS_STARVED)
    return {"incomplete": len(referee.faults), "complete": referee.complete, "held": referee.held}


def marathon(game: str) -> dict[str, object]:
    """Twenty games in a row, with the computer in every seat but the first."""
    driver = TimedDriver()
    _start(driver, game)
    driver.app.stage.speed, driver.frame_seconds = float("inf"), 1
    for seat in range(1, driver.match.lineup.size):
        driver.match.hand_over(seat, "sleuth")
    step, after = import_module(f"tools.tour.{game}").step, []
    for _ in range(20):
        while "again" not in driver.clickable():
            if isinstance(driver.scene, TableScene) and driver.app.audio.is_speaking:
                driver.app.audio.hush()  # Play waits for the narrator, in real time.
                driver.settle()
            else:
                step(driver, like_the_computer)
            driver.arrivals.clear()
            driver.animated.clear()
        driver.frame_seconds = _FRAME
        driver.idle(1)
        driver.frame_seconds = 1
        after.append(peak_megabytes(field="VmRSS"))
        driver.click("again")
    return {"after": after, "megabytes": peak_megabytes()}


if __name__ == "__main__":
    measure = {each.__name__: each for each in (frames, start, resume, whole, marathon)}[sys.argv[1]]
    print(json.dumps(measure(sys.argv[2])))
