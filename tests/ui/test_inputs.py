import pygame
import pytest

from game.scenes.table.curtain import Curtain
from tests.support.screens import new_match
from tools.tour import cake
from tools.tour.driver import Driver
from tools.tour.playing import like_the_computer


@pytest.mark.mouse
def test_a_double_click_on_a_switch_counts_once():
    driver = Driver(painted=False)
    driver.click("game:pie")
    for _ in range(2):
        driver.press(driver.spot("option:forfeits"))
        driver.frame(0.12)
    driver.settle()
    driver.click("start")
    assert driver.match.edition.options.forfeits


def test_a_tip_under_a_forgotten_pointer_goes_when_the_keyboard_takes_over():
    driver = Driver(painted=False)
    driver.open(new_match("pie"))
    driver.click("skip")
    driver.point_at("history")
    assert driver.app.display.inputs.wants_tip
    driver.key(pygame.K_RETURN)
    assert not driver.app.display.inputs.wants_tip
    driver.point_at("menu")
    assert driver.app.display.inputs.wants_tip


def test_the_click_that_focuses_the_window_counts():
    driver = Driver(painted=False)
    driver.post(pygame.WINDOWFOCUSGAINED)
    driver.click("game:cake")
    assert "start" in driver.clickable()


@pytest.mark.privacy
@pytest.mark.parametrize("hold", [False, True])
@pytest.mark.parametrize("press_comes_first", [False, True])
def test_the_click_that_focuses_the_window_never_opens_a_curtain(hold, press_comes_first):
    driver = Driver(painted=False)
    driver.app.settings.hold_to_peek = hold
    driver.open(new_match("cake"))
    while not isinstance(driver.scene, Curtain):
        cake.step(driver, like_the_computer)
    shown = []
    driver.on_frame = lambda: shown.append(driver.app.stage.shows_secret)
    events = [pygame.WINDOWFOCUSGAINED, pygame.MOUSEBUTTONDOWN]
    for kind in reversed(events) if press_comes_first else events:
        driver.post(kind, pos=driver.spot("open"), button=pygame.BUTTON_LEFT)
    driver.settle()
    driver.let_go()
    assert not any(shown)

    driver.hold("open")
    driver.let_go()
    assert any(shown)


def test_a_swipe_of_a_trackpad_is_a_few_steps_and_each_notch_of_a_wheel_is_one(monkeypatch):
    driver, steps = Driver(painted=False), []
    monkeypatch.setattr(driver.scene, "on_wheel", lambda notches, at: steps.append(notches))

    def turn(notches, seconds):
        for y in notches:
            driver.post(pygame.MOUSEWHEEL, y=y)
            driver.frame(seconds)

    turn([0, *[1] * 30], 0.01)
    assert steps == [1, 1]
    turn([-1] * 3, 0.25)
    assert steps[2:] == [-1] * 3


@pytest.fixture
def composing():
    """The first name is "Al", with an unfinished "ni" at the caret between its letters."""
    driver = Driver(painted=False)
    driver.click("game:cake", "name-0")
    driver.type("Al")
    driver.key(pygame.K_LEFT)
    driver.post(pygame.TEXTEDITING, text="ni\0")
    driver.settle()
    return driver


def test_a_word_being_composed_shows_at_the_caret_until_it_is_typed(composing):
    assert "Anil" in composing.words
    assert composing.scene.roster.players[0].name.text == "Al"
    composing.type("ñ")
    assert "Añl" in composing.words


def test_keys_belong_to_the_input_method_while_it_composes(composing):
    for key in pygame.K_BACKSPACE, pygame.K_RETURN, pygame.K_ESCAPE:
        composing.key(key)
    assert "Anil" in composing.words
    composing.post(pygame.TEXTEDITING, text="")
    composing.key(pygame.K_BACKSPACE)
    assert composing.scene.roster.players[0].name.text == "l"


@pytest.mark.parametrize("by", ["name-1", "case-code", None])
def test_an_unfinished_word_does_not_follow_the_player_out_of_its_field(composing, by):
    composing.click(by) if by else composing.post(pygame.WINDOWFOCUSLOST)
    composing.settle()
    assert not {"ni", "Anil"} & set(composing.words)
    assert not composing.app.display.inputs.attention.composing


def test_the_field_being_typed_in_is_known_in_pixels(composing):
    inputs = composing.app.display.inputs
    assert inputs.field_pixels.collidepoint(composing.spot("name-0"))
    assert not inputs.field_pixels.collidepoint(composing.spot("name-1"))
    composing.click("back")
    assert inputs.field_pixels is None


def test_a_rooms_tip_goes_with_the_click_that_walks_there():
    driver = Driver(painted=False)
    driver.open(new_match("pie", preset="caper"))
    driver.click("skip", "roll")
    driver.click(room := driver.clickable("room:")[0])
    inputs = driver.app.display.inputs
    assert inputs.attention.hovered == room and not inputs.wants_tip
