from random import Random

import pygame
import pytest

from game.storage.paths import ASSETS
from game.ui.cache import SurfaceCache
from game.ui.strokes import Blit, Patch, paint
from game.ui.text import lay_out
from tools import predraw
from tools.tour.referee import look_alike


@pytest.mark.parametrize("picture", predraw.SIZES)
def test_a_picture_drawn_in_advance_is_in_step_with_its_svg(picture):
    assert look_alike(pygame.image.load(ASSETS / f"{picture}.png"), predraw.drawn(picture)), "run tools.predraw"


@pytest.mark.parametrize("seed", range(20))
def test_sparing_what_is_covered_paints_the_same_pixels(seed):
    pygame.display.set_mode((1, 1))
    luck, strokes = Random(seed), []
    for _ in range(25):
        box = (*(luck.randrange(-50, 500) for _ in "xy"), *(luck.randrange(40, 600) for _ in "wh"))
        colour = f"#{luck.randrange(2**24):06x}"
        picture = pygame.Surface(box[2:], luck.choice([0, pygame.SRCALPHA]))
        picture.fill(f"{colour}90")
        patch = Patch(box, box, colour, luck.choice([0, 9, 20]), luck.choice([1, 1, 0.4]))
        strokes.append(luck.choice([patch, patch, Blit(box, picture, box[:2])]))
    spared, plain = pygame.Surface((700, 700)), pygame.Surface((700, 700))
    paint(spared, strokes, spared.get_rect())
    for stroke in strokes:
        stroke.paint(plain)
    assert pygame.image.tobytes(spared, "RGB") == pygame.image.tobytes(plain, "RGB")


def test_a_title_stays_with_its_name_in_a_sentence():
    pygame.display.set_mode((1, 1))
    for width in range(150, 400, 10):
        lines = lay_out("We all saw Mrs. White and Sgt. Gray there", "sans", 28, 28, width, 999).lines
        assert not [line for line in lines if line.endswith(".")]
    assert lay_out("Mrs. Peacock", "sans", 28, 28, 110, 999).lines == ("Mrs.", "Peacock")


def picture():
    return pygame.Surface((300, 300))


@pytest.mark.privacy
def test_borrowing_from_a_cache_does_not_change_what_it_lets_go():
    public = SurfaceCache(budget=400_000)
    for key in "ab":
        public.put(key, picture())
    public.trim()
    assert SurfaceCache(lender=public).find("a")
    public.trim()
    assert [key for key in "ab" if public.find(key)] == ["b"]


def test_a_cache_keeps_to_its_budget_but_spares_what_the_frame_used():
    cache = SurfaceCache(budget=400_000)
    for keys in "ab", "bcd":
        for key in keys:
            cache.find(key) or cache.put(key, picture())
        cache.trim()
    assert [key for key in "abcd" if key in cache.keys()] == ["b", "c", "d"]  # noqa: SIM118
    cache.trim()
    assert [key for key in "abcd" if cache.find(key)] == ["d"]
