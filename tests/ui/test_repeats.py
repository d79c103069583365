"""What is repeated, remembered or got ready ahead must look as it would if drawn afresh, and be drawn once."""

import time
from importlib import import_module
from itertools import islice

import pygame
import pytest

from game.games import GAMES
from game.scenes.disguise.tape import backdrop
from game.scenes.disguise.tape.player import TapePlayer
from game.ui.cache import SurfaceCache
from game.ui.canvas import Canvas
from game.ui.easel import Easel
from game.ui.pose import Pose, in_pose
from tests.support.screens import new_match
from tools.tour.driver import Driver
from tools.tour.playing import like_the_computer, play


def steps(driver, game):
    return play(driver, import_module(f"tools.tour.{game}").step, like_the_computer)


def with_patient_easel(driver):
    easel = driver.app.display.images.easel = Easel()

    def wait():
        while easel.drawing:
            time.sleep(0.001)

    driver.on_frame = wait


@pytest.mark.parametrize("game", GAMES)
def test_every_frame_of_some_turns_has_the_strokes_of_one_drawn_afresh(game):
    driver, compared = Driver(speed="normal"), []
    driver.open(new_match(game))

    def compare():
        shown = driver.canvas
        afresh = Canvas(driver.window.size, shown.images, shown.attention)
        driver.app.stage.draw(afresh)
        boxes = [stroke.box for stroke in afresh.strokes]
        assert [stroke.box for stroke in shown.strokes[1 : len(boxes) + 1]] == boxes
        compared.append(bool(afresh.stills))

    driver.on_frame = compare
    list(islice(steps(driver, game), 16))
    assert sum(compared) > 20


def test_a_cache_spares_what_was_got_ready_between_two_frames():
    cache = SurfaceCache(budget=400_000)
    with cache.one_frame():
        cache.put("shown", pygame.Surface((300, 300)))
    cache.put("coming", pygame.Surface((300, 300)))
    with cache.one_frame():
        cache.find("shown")
    assert cache.find("coming")


def watching_the_tape():
    driver = Driver(speed="normal")
    driver.open(new_match("disguise"))
    next(name for name in steps(driver, "disguise") if isinstance(driver.scene, TapePlayer))
    with_patient_easel(driver)
    return driver


def test_a_tape_frame_laid_out_ahead_looks_like_one_drawn_on_the_spot(monkeypatch):
    for allowance in "_SECONDS_A_FRAME", "_SECONDS_FOR_TEXT":
        monkeypatch.setattr(f"game.ui.images.{allowance}", 60)
    ahead, on_the_spot = watching_the_tape(), watching_the_tape()
    on_the_spot.app.display.images.easel = on_the_spot.on_frame = None
    for driver in ahead, on_the_spot:
        driver.scene.time = driver.scene.reel.shots[1].start - 3
    for tick in range(360):
        for driver in ahead, on_the_spot:
            driver.frame(1 / 60)
        if tick > 60 and tick % 15 == 0:
            assert ahead.window.get_buffer().raw == on_the_spot.window.get_buffer().raw, tick


def test_the_set_for_the_next_shot_is_painted_once(monkeypatch):
    driver, painted, paint = watching_the_tape(), [], backdrop._painted
    monkeypatch.setattr(backdrop, "_painted", lambda *arguments: painted.append(arguments) or paint(*arguments))
    driver.app.display._caches["public"].budget = 1
    player = driver.scene
    cut = player.reel.shots[1].start
    player.time = cut - 2
    while player.time < cut + 0.2:
        driver.frame(1 / 60)
    assert 0 < len(painted) == len(set(painted))


def test_a_small_pictures_empty_margins_are_left_out_of_its_clip():
    picture = pygame.Surface((40, 40), pygame.SRCALPHA)
    picture.fill("red", (5, 10, 10, 20))
    assert in_pose(picture, Pose(mirror_x=True)).get_clip() == (25, 10, 10, 20)
