"""Names as people type or paste them."""

import pygame
import pytest

from game.ui import fonts
from game.ui.text import lay_out
from tools.tour.driver import Driver

pytestmark = pytest.mark.access

NO_FONT = "This computer has no font for that letter. Try another spelling."


@pytest.fixture
def driver():
    driver = Driver(painted=False)
    driver.click("game:cake", "name-0")
    return driver


def field(driver):
    return driver.scene.roster.players[0].name


@pytest.mark.parametrize(
    ("pasted", "name"),
    [
        ("Zoe\u0308", "Zoë"),
        ("Łukasz", "Łukasz"),
        ("Дима", "Дима"),
        ("  Ann \t\r\n Lee\xa0", "Ann Lee"),
        ("\ufeffS\u200ba\u202em\x00\x08", "Sam"),
        ("\u3164\u2800\u200d\ufe0f", "Cat"),
        ("", "Cat"),
        ("x" * 1500, "x" * 24),
        ("{name} <b>%s", "{name} <b>%s"),
        ("../../CON:", "../../CON:"),
        ("dog", "dog"),
    ],
    ids=lambda text: ascii(text[:12]),
)
def test_a_pasted_name_reaches_the_table_as_plain_text(pasted, name, driver, monkeypatch, home):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: pasted)
    driver.key(pygame.K_v, pygame.KMOD_CTRL)
    driver.click("first:0", "start")
    names = driver.match.lineup.names
    assert names[0] == name
    assert names[0].casefold() != names[1].casefold()
    assert f"{name}'s turn" in driver.words
    assert not [path for path in home.rglob("*") if name in path.name]


def test_the_caret_moves_and_edits_where_it_stands(driver):
    driver.type("Ana")
    driver.key(pygame.K_LEFT)
    driver.type("n")
    assert field(driver).text == "Anna"
    driver.key(pygame.K_HOME)
    driver.key(pygame.K_DELETE)
    driver.type("Joa")
    driver.key(pygame.K_END)
    driver.key(pygame.K_BACKSPACE)
    assert field(driver).text == "Joann"
    box = next(target.area for target in driver.canvas.targets if target.id == "name-0")
    driver.press(tuple(round(part * driver.canvas.scale) for part in (box.x + 12, box.centre[1])))
    driver.type("St ")
    assert field(driver).text == "St Joann"
    driver.key(pygame.K_a, pygame.KMOD_CTRL)
    driver.type("Bo")
    assert field(driver).text == "Bo"


def test_a_letter_too_many_is_refused_with_a_reason(driver):
    driver.type("x" * 25)
    assert "There is room for only 24 letters." in driver.words


def test_a_letter_that_no_font_has_is_refused_at_once(driver, only_our_fonts):
    driver.type("Li 小明")
    assert field(driver).text == "Li "
    assert NO_FONT in driver.words
    driver.type("Ming")
    assert NO_FONT not in driver.words


def test_a_letter_that_our_fonts_lack_is_borrowed(driver):
    letters = [each for each in "小明אבաბก" if not fonts._has(fonts._file("bold"), each) and fonts.can_draw(each)]
    if len(letters) < 2:
        pytest.skip("this system has no font with letters that ours lack")
    driver.type("".join(letters))
    assert field(driver).text == "".join(letters)
    one, other = (fonts.font("bold", 40).render(each, "#000000") for each in letters[:2])
    # Two missing letters would be the same empty box.
    assert pygame.image.tobytes(one, "RGBA") != pygame.image.tobytes(other, "RGBA")


def test_a_word_wider_than_its_box_is_broken_and_not_lost():
    block = lay_out("Wolfeschlegelsteinhausen", "bold", 24, 18, 130, 50)
    assert not block.cut_off
    assert "".join(block.lines) == "Wolfeschlegelsteinhausen"
