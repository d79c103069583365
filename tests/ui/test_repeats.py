"""What is repeated or remembered must look, pixel for pixel, as it would if drawn afresh."""

from importlib import import_module
from itertools import islice

import pygame
import pytest

from game.games import GAMES
from game.ui.pose import Pose, in_pose
from game.ui.scene import Scene
from tests.support.screens import new_match
from tools.tour.driver import Driver
from tools.tour.playing import like_the_computer, play
from tools.tour.referee import Referee


def watched(**options):
    driver = Driver((640, 360), **options)
    driver.referee = Referee(driver.app.display)
    return driver


@pytest.mark.parametrize("game", GAMES)
def test_every_frame_of_some_turns_looks_like_one_drawn_afresh(game):
    driver = watched(speed="normal")
    driver.open(new_match(game))
    list(islice(play(driver, import_module(f"tools.tour.{game}").step, like_the_computer), 24))
    assert driver.referee.complete > 40
    assert driver.referee.faults == []


class Changeable(Scene):
    """It claims to depend on nothing."""

    def __init__(self, way):
        self.way, self.colour, self.picture = way, "#b23a48", "icons/tick.svg"

    def draw(self, canvas):
        area = canvas.bounds.middle(200)
        if self.way == "repeat":
            canvas.repeat(self._draw, area)
        else:
            canvas.memo("always", area, lambda inside: self._draw(canvas, inside))

    def _draw(self, canvas, area):
        canvas.fill(area, self.colour)
        canvas.picture(self.picture, area)


@pytest.mark.parametrize("way", ["repeat", "memo"])
@pytest.mark.parametrize("change", [{"colour": "#14707a"}, {"picture": "icons/cross.svg"}])
def test_a_stale_colour_or_picture_is_seen(way, change):
    driver = watched()
    driver.app.stage.push(scene := Changeable(way))
    driver.settle()
    assert driver.referee.faults == []
    vars(scene).update(change)
    driver.post(pygame.WINDOWEXPOSED)
    driver.frame()
    assert driver.referee.faults == ["Changeable"]


def test_a_small_pictures_empty_margins_are_left_out_of_its_clip():
    picture = pygame.Surface((40, 40), pygame.SRCALPHA)
    picture.fill("red", (5, 10, 10, 20))
    assert in_pose(picture, Pose(mirror_x=True)).get_clip() == (25, 10, 10, 20)
