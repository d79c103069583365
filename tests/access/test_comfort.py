"""Reduced motion, instant speed, and holding to peek."""

from itertools import groupby

import pygame
import pytest

from game.scenes.cake.board import CakeBoardScene
from game.scenes.cake.peek import PeekScene
from game.scenes.detection.accusation import AccusationScene
from game.scenes.disguise.tape.player import TapePlayer
from game.scenes.table.curtain import Curtain
from game.storage.settings import load_settings
from tests.support.screens import new_match
from tools.tour import cake, disguise
from tools.tour.driver import Driver
from tools.tour.playing import like_the_computer, screen_name

pytestmark = pytest.mark.access


def driver_with(*choices, **options):
    driver = Driver(**{"painted": False, **options})
    driver.click("settings", *choices, "done")
    return driver


def play_until(driver, kind, step=cake.step):
    while not isinstance(driver.scene, kind):
        step(driver, like_the_computer)


def test_the_settings_are_remembered():
    driver_with("reduced_motion:True", "hold_to_peek:True", "text_scale:1.5", "voice:0.25")
    again = load_settings()
    assert (again.reduced_motion, again.hold_to_peek, again.text_scale, again.voice) == (True, True, 1.5, 0.25)


def test_with_reduced_motion_nothing_moves_within_a_roll_a_lift_or_a_curtain():
    def pictures(choice):
        driver = driver_with(choice, speed="normal", frame_seconds=0.03, painted=True)
        driver.open(new_match("cake"))
        frames = []
        driver.on_frame = lambda: frames.append(driver.canvas.strokes)
        start = driver.app.display.inputs.now
        play_until(driver, PeekScene)
        return len(list(groupby(frames))), driver.app.display.inputs.now - start

    (still, still_seconds), (moving, moving_seconds) = pictures("reduced_motion:True"), pictures("reduced_motion:False")
    assert still <= 14 < 60 <= moving
    assert still_seconds == pytest.approx(moving_seconds, rel=0.1), "everything stays up as long"


def test_reduced_motion_reaches_the_tape():
    driver = driver_with("reduced_motion:True")
    driver.open(new_match("disguise"))
    play_until(driver, TapePlayer, disguise.step)
    assert driver.scene._projector._calm


def test_at_instant_speed_a_card_stays_up_long_enough_to_read():
    driver = Driver(painted=False)
    driver.app.play(new_match("pie", 0, 3, preset="quick", forfeits=True))
    driver.frame()
    driver.post(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0)  # Past the opening.
    names = []
    while len(names) < 900 and not ({"card-draw", "flight"} <= set(names) and names[-1].startswith("pie-board")):
        driver.frame(0.1)
        names.append(screen_name(driver))
    stays = [(name, len(list(frames))) for name, frames in groupby(names)][:-1]
    passing = [(name, frames) for name, frames in stays if not name.startswith("pie-board")]
    assert {"card-draw", "flight"} <= {name for name, _ in passing}
    assert [each for each in passing if each[1] < 8] == []


def test_at_instant_speed_a_computers_turn_can_still_be_read():
    driver = Driver(painted=False)
    driver.app.play(new_match("cake", 0, 2))
    said = []
    for _ in range(60):
        driver.frame(0.1)
        said.append(next((words for words in driver.words if "looks under" in words), ""))
    stays = [len(list(frames)) for words, frames in groupby(said) if words][:-1]
    assert stays
    assert min(stays) >= 10


@pytest.fixture
def at_curtain():
    driver = driver_with("hold_to_peek:True")
    driver.open(new_match("cake"))
    play_until(driver, Curtain)
    return driver


def test_a_held_secret_shows_only_while_the_button_is_down(at_curtain):
    driver = at_curtain
    driver.click("open")
    assert isinstance(driver.scene, Curtain)
    assert "done" not in driver.clickable(), "a mere click was no look"
    driver.hold("open")
    assert isinstance(driver.scene, PeekScene)
    driver.let_go()
    assert isinstance(driver.scene, Curtain)
    driver.click("done")
    assert isinstance(driver.scene, CakeBoardScene)
    assert {"end-turn", "accuse"} <= set(driver.clickable())


def test_letting_go_over_a_button_presses_it(at_curtain):
    driver, turn = at_curtain, at_curtain.match.actor
    driver.hold("open")
    driver.point_at("end-turn")
    driver.let_go()
    assert driver.match.actor != turn
    assert not driver.app.stage.shows_secret


def test_a_key_holds_a_secret_open_too(at_curtain):
    driver = at_curtain
    for _ in range(3):
        driver.post(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)
        driver.settle()
        assert isinstance(driver.scene, PeekScene)
    driver.post(pygame.KEYUP, key=pygame.K_SPACE, mod=0)
    driver.settle()
    assert isinstance(driver.scene, Curtain)
    driver.key(pygame.K_RETURN)
    assert isinstance(driver.scene, CakeBoardScene)


def test_a_secret_that_needs_choices_stays_open(at_curtain):
    driver = at_curtain
    driver.hold("open")
    driver.let_go()
    driver.click("done", "accuse", "open")
    assert isinstance(driver.scene, AccusationScene)
    driver.click(driver.clickable("entry:")[0])
    assert driver.scene.picks[0]
