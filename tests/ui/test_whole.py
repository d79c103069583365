"""Every frame that reaches the screen is complete, however slow the easel."""

import time
from concurrent.futures import wait
from importlib import import_module
from threading import Event

import pygame
import pytest

from game.scenes.disguise.tape.player import TapePlayer
from game.ui.display import Display
from game.ui.easel import Easel
from game.widgets import house
from tests.support.screens import new_match
from tools.screenshots import TOURS
from tools.tour import disguise
from tools.tour.driver import Driver
from tools.tour.playing import play
from tools.tour.referee import Referee, look_alike

pytestmark = pytest.mark.whole

SMALL = 512, 288


class SlowEasel(Easel):
    """No picture is ready within the frame that orders it. While `open` is clear, none is ready at all."""

    open = Event()

    def order(self, paint, *, urgent):
        def slowly():
            time.sleep(0.001)
            assert self.open.wait(60)
            return paint()

        return super().order(slowly, urgent=urgent)


class SlowDriver(Driver):
    easel, patience = SlowEasel, 0

    def __init__(self, **options):
        SlowEasel.open.set()
        super().__init__(SMALL, **options)
        self.referee = Referee(self.app.display)
        self.post(pygame.WINDOWEXPOSED)
        self.frame()

    def _wait_for_threads(self):
        repainted = super()._wait_for_threads()
        while self.app.display.is_waiting:
            time.sleep(0.002)
            repainted += self._frame((), 0.1)
        return repainted

    def stall(self):
        """Stops the easel, with nothing in hand."""
        SlowEasel.open.clear()
        self.app.display.images.forget()
        self.patient, self.app.display.patience = False, 0

    def recover(self):
        SlowEasel.open.set()
        self.patient = True
        self.frame(0)


@pytest.fixture
def driver():
    yield SlowDriver(speed="normal")
    SlowEasel.open.set()


@pytest.mark.parametrize("tour", TOURS)
def test_each_frame_of_a_tour_equals_the_one_drawn_with_no_easel(tour):
    driver = SlowDriver()
    assert list(import_module(f"tools.tour.{tour}").tour(driver))
    assert driver.referee.faults == []
    assert min(driver.referee.complete, driver.referee.held) > 20


def test_a_frame_shown_without_its_pictures_is_caught(driver, monkeypatch):
    monkeypatch.setattr(Display, "_complete_frame", Display._compose)
    driver.click("settings")
    assert "SettingsScene" in driver.referee.faults


def brightness(driver):
    return sum(pygame.transform.average_color(driver.window)[:3])


def test_the_last_screen_stays_and_fades_for_as_long_as_it_takes(driver):
    driver.stall()
    levels = [brightness(driver)]
    driver.press(driver.spot("settings"))
    for _ in range(100):
        driver.frame(0.1)
        levels.append(brightness(driver))
    assert levels == sorted(levels, reverse=True) and levels[0] > levels[-1] > levels[0] / 2
    driver.recover()
    assert "Settings" in driver.words and driver.referee.faults == []


def test_a_waiting_window_answers_but_nothing_unseen_can_be_pressed(driver):
    driver.stall()
    driver.press(driver.spot("settings"))
    driver.frame(0.1)
    driver.frame(1)
    driver.press(driver.spot("speed:fast"))
    driver.frame(1)
    assert driver.app.settings.speed == "normal"
    driver.post(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0)
    driver.frame(0.1)
    assert "game:cake" in driver.clickable()
    driver.post(pygame.QUIT)
    driver.frame(0.1)
    assert not driver.app.running


def test_the_screen_on_show_still_takes_clicks_while_its_next_frame_waits(driver):
    driver.click("settings")
    driver.stall()
    for speed in "fast", "slow":
        driver.press(driver.spot(f"speed:{speed}"))
        driver.frame(1)
        assert driver.app.display.is_waiting and driver.app.settings.speed == speed


def test_a_frame_is_stretched_while_the_edge_is_dragged_and_then_drawn_afresh(driver):
    driver.patient, before = False, driver.window.copy()
    for width in range(520, 600, 10):
        driver.window = pygame.Surface((width, 300))
        driver.frame(0.05)
        assert look_alike(driver.window, pygame.transform.scale(before, driver.window.size))
    driver.recover()
    assert not driver.app.display.is_waiting and driver.referee.faults == []


@pytest.mark.privacy
@pytest.mark.parametrize("leave", ["lose focus", "close", "title"])
def test_a_secret_goes_at_once_even_if_nothing_is_ready_to_follow_it(driver, leave):
    driver.open(new_match("cake"))
    driver.click("notebook", "open")
    secret = driver.window.copy()
    driver.stall()
    {
        "lose focus": lambda: driver.post(pygame.WINDOWFOCUSLOST),
        "close": lambda: driver.press(driver.spot("done")),
        "title": driver.app.show_title,
    }[leave]()
    driver.frame(0)
    assert driver.app.display.is_waiting and not look_alike(driver.window, secret)
    assert driver.referee.faults == []
    assert driver.app.display.secret_images.cache.bytes == 0


@pytest.fixture
def watching(driver):
    driver.open(new_match("disguise"))
    next(name for name in play(driver, disguise.step) if isinstance(driver.scene, TapePlayer))
    return driver


def test_the_tape_is_whole_through_a_cut(watching):
    player = watching.scene
    player.time = (cut := player.reel.shots[1].start) - 5
    while player.time < cut + 5:
        watching.frame(1 / 30)
    assert watching.referee.faults == []


def test_the_tapes_clock_and_voices_wait_for_its_pictures(watching, monkeypatch):
    player, held = watching.scene, []
    monkeypatch.setattr(watching.audio, "hold_voice", held.append)
    line = next(cue for cue in player.reel.cues if cue.clip and cue.clip.file and cue.start > player.time + 1)
    player.time = line.start - 0.05
    watching.frame(0.01)
    watching.stall()
    watching.audio.heard.clear()
    for _ in range(20):
        watching.frame(0.1)
    assert player.time == pytest.approx(line.start + 0.06) and watching.audio.heard == [] and held[-1]
    watching.recover()
    watching.frame(0.01)
    assert line.clip.file in watching.audio.heard and not held[-1]


@pytest.mark.parametrize("game", ["cake", "pie"])
def test_the_house_is_painted_during_set_up_and_not_again(game, driver, monkeypatch):
    driver.referee = driver.app.display.images.gallery = None
    painted, paint = [], house.paint_house
    monkeypatch.setattr(house, "paint_house", lambda *arguments: painted.append(arguments) or paint(*arguments))
    driver.click(f"game:{game}")
    while driver.app.stage.coming:
        driver.frame()
    assert len(painted) == 1 and driver.app.match is None
    assert f"music/{game}.ogg" not in driver.audio.heard
    driver.click("start")
    driver.click(*driver.clickable("skip"))
    assert len(painted) == 1 and "roll" in driver.clickable()


def test_a_curtain_has_its_sign_ready_by_the_time_that_it_has_closed(driver):
    driver.open(new_match("cake"))
    driver.press(driver.spot("notebook"))
    driver.frame(0.1)
    wait(driver.app.display.images.on_order)
    assert not driver.scene.opaque
    held = driver.referee.held
    driver.settle()
    assert "open" in driver.clickable() and driver.referee.held == held
