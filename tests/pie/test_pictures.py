"""What lies over what, and what is drawn afresh."""

import math

import pygame
import pytest
from msgspec.structs import replace

from game.scenes.pie.target import RING, face_in_target
from game.storage.paths import ASSETS
from game.ui.area import Area
from game.ui.cache import SurfaceCache
from game.ui.canvas import DESIGN_SIZE, Canvas
from game.ui.images import Images
from game.ui.strokes import paint
from game.ui.targets import Attention
from game.widgets.portrait import Likeness, Smear, figure
from tests.support.screens import new_match
from tools.tour.driver import Driver


@pytest.fixture
def driver():
    driver = Driver(speed="normal")
    driver.open(new_match("pie", 6, preset="quick"))
    driver.click("skip")
    return driver


def blank(images=None):
    return Canvas(DESIGN_SIZE, images or Images(ASSETS, SurfaceCache()), Attention())


def painted(canvas):
    surface = pygame.Surface(DESIGN_SIZE, pygame.SRCALPHA)
    paint(surface, canvas.strokes, surface.get_rect())
    return surface


def test_the_glow_lies_under_every_token(driver, monkeypatch):
    drawn, canvas = [], blank()
    monkeypatch.setattr(canvas, "stretch", lambda picture, *_: drawn.append(picture))
    monkeypatch.setattr("game.widgets.mansion.pawn", lambda *_, **__: drawn.append("pawn"))
    driver.scene.draw(canvas)
    assert drawn[:8] == ["table/glow.svg", "table/halo.svg", *["pawn"] * 6]


def test_no_token_covers_a_rooms_name(driver, monkeypatch):
    board, names = driver.scene, set(driver.scene.mansion.widget.room_names.values())
    canvas, covered = blank(), []

    def note(_canvas, _who, _colour, foot, size, **_):
        covered.append(Area.standing(foot, *size))

    monkeypatch.setattr("game.widgets.mansion.pawn", note)
    for space in board.mansion.board.space:
        canvas = blank(canvas.images)
        board.view = replace(board.view, positions=(space,) * 6)
        board.draw(canvas)
    plates = [writing for writing in canvas.writings if writing.text in names]
    assert len(plates) == 10
    assert not {plate.text for plate in plates for token in covered if all(token.overlap(plate.area)[2:])}


@pytest.mark.parametrize("degrees", range(0, 360, 45))
def test_a_hit_on_the_rings_sticks_to_every_whole_figure(driver, degrees):
    angle, images = math.radians(degrees), Images(ASSETS, SurfaceCache())
    hit = Smear("pie/splat-banana.svg", 0.5 + 0.44 * math.cos(angle), 0.5 + 0.44 * math.sin(angle))
    for character in driver.scene.rules.characters:
        canvas = blank(images)
        figure(canvas, Likeness(character.picture, character.colour, smears=(hit,)), Area(100, 100, 200, 300))
        spot = pygame.Rect(canvas.strokes.pop().box).center
        assert painted(canvas).get_at(spot).a == 255, character.id


@pytest.mark.parametrize("recoil", [0, 26])
def test_a_face_fills_its_target_and_stays_inside_it(driver, recoil):
    corners = tuple(Smear("pie/splat-banana.svg", x, y) for x in (0.05, 0.95) for y in (0.05, 0.95))
    face, canvas, ring = Area(200, 200, 620, 620), blank(), blank()
    face_in_target(canvas, driver.scene.likeness(1)._replace(smears=corners), face, "caught", recoil)
    ring.picture("pie/target.svg", face.inset(-face.w * RING))
    drawn, outside = (pygame.mask.from_surface(painted(each)) for each in (canvas, ring))
    outside.invert()
    assert drawn.overlap_area(outside.connected_component((0, 0)), (0, 0)) == 0
    drawn.invert()
    assert len(drawn.connected_components()) == 1
