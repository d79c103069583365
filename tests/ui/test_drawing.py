import time

import pygame
import pytest

from game.storage.paths import ASSETS
from game.ui.cache import SurfaceCache
from game.ui.easel import Easel
from tests.support.screens import look_alike, new_match
from tools import predraw
from tools.tour.driver import Driver


@pytest.mark.parametrize("picture", predraw.SIZES)
def test_a_picture_drawn_in_advance_is_in_step_with_its_svg(picture):
    assert look_alike(pygame.image.load(ASSETS / f"{picture}.png"), predraw.drawn(picture)), "run tools.predraw"


def test_a_cache_keeps_to_its_budget_but_spares_what_the_frame_used():
    cache = SurfaceCache(budget=400_000)
    for keys in "ab", "bcd":
        with cache.one_frame():
            for key in keys:
                cache.get(key, lambda: pygame.Surface((300, 300)))
    assert [key for key in "abcd" if cache.find(key)] == ["b", "c", "d"]
    cache.trim()
    assert [key for key in "abcd" if cache.find(key)] == ["d"]


@pytest.fixture
def hurried(monkeypatch):
    """A driver with no time to draw any picture within a frame."""
    monkeypatch.setattr("game.ui.images._SECONDS_A_FRAME", -1)
    driver = Driver()
    driver.app.display.images.easel = Easel()
    return driver


def sharpen(driver):
    for _ in range(2000):
        driver.settle()
        if not driver.app.display.images.easel.busy:
            return
        time.sleep(0.01)
    pytest.fail("the pictures never arrived")


def test_stand_ins_give_way_to_the_same_picture_that_patience_draws(hurried):
    patient = Driver()
    patient.open(new_match("pie"))
    hurried.open(new_match("pie"))
    sharpen(hurried)
    assert hurried.app.display.images.stand_ins_given > 20
    assert look_alike(hurried.window, patient.window)


@pytest.mark.privacy
def test_a_curtain_whose_cloth_is_not_drawn_yet_still_hides_what_was_there(hurried):
    hurried.open(new_match("cake"))
    hurried.press(hurried.spot("notebook"))
    hurried.window.fill("magenta")
    hurried.frame(1)
    assert "open" in hurried.clickable()
    assert not pygame.mask.from_threshold(hurried.window, "magenta", (2, 2, 2, 255)).count()
