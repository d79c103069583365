from random import Random

import pygame
import pytest

from game.core.chance import Chance
from game.rules.cake.actions import Accuse, Answer, EndTurn
from game.rules.cake.dealing import deal_for
from game.rules.cake.state import CakeDeal
from game.scenes.cake import speech
from game.scenes.cake.board import CakeBoardScene
from game.scenes.cake.peek import PeekScene
from game.scenes.table.curtain import Curtain
from game.ui.scene import Tween
from tests.cake.rigging import edition_of
from tests.support.privacy import (
    first_difference,
    plant_on_the_easel_path,
    plant_secrets_in_the_public_cache,
    public_record,
    twin,
)
from tests.support.screens import new_match
from tools.tour.cake import step
from tools.tour.driver import Driver
from tools.tour.playing import like_the_computer
from tools.tour.referee import look_alike

pytestmark = pytest.mark.privacy

PIECES = "scarlet mustard white green peacock plum plant pool-table piano desk dining-table armchair"
ONE = "crumbs two three four five blank lemonade apple-juice chocolate-milk cola blank blank"
OTHER = "one crumbs blank two three four blank blank water lemonade apple-juice chocolate-milk"
DEALS = [
    CakeDeal(time, drink, dict(zip(PIECES.split(), clues.split(), strict=True)))
    for time, drink, clues in (("one", "water", ONE), ("five", "cola", OTHER))
]
WRONG_IN_BOTH = Answer("scarlet", "one", "cola")


def records(turns, deals=DEALS, **options):
    """Plays the same public moves on both deals: some turns, a look at the notebook, and a wrong accusation."""
    rehearsal = twin(new_match("cake", 3, **options), deals[0])
    for turn in range(turns):
        while rehearsal.state.phase != "decide":
            rehearsal.act(rehearsal.actor, like_the_computer(rehearsal))
        rehearsal.act(rehearsal.actor, Accuse(WRONG_IN_BOTH) if turn == turns - 1 else EndTurn())
    while rehearsal.state.sealed:
        deciding = rehearsal.state.phase == "decide"
        rehearsal.act(rehearsal.actor, EndTurn() if deciding else like_the_computer(rehearsal))
    moves = rehearsal.record.moves

    def play(driver):
        while driver.match.moves_made < len(moves) or not isinstance(driver.scene, CakeBoardScene):
            step(driver, lambda match: moves[match.moves_made].action)
        driver.click("notebook", "open", "done", "history", "done", "menu", "resume")
        for piece in PIECES.split():
            driver.point_at(f"piece:{piece}")
            driver.settle()

    return [public_record(twin(new_match("cake", 3, **options), deal), play) for deal in deals]


@pytest.mark.parametrize("preset", ["classic", "family"])
def test_public_frames_and_sounds_do_not_depend_on_the_deal(preset):
    one, other = records(7, preset=preset)
    assert first_difference(one, other) is None
    assert one.count(("secret",)) >= 7
    assert len({entry for entry in one if entry[0] == "frame"}) > 60
    assert ("sound", "sounds/wrong.ogg") in one


def test_public_frames_and_sounds_do_not_depend_on_the_riddles():
    deals = [deal_for(edition_of("riddles"), Chance(Random(seed))) for seed in (1, 2)]
    assert len({WRONG_IN_BOTH, *(deal.answer for deal in deals)}) == 3
    one, other = records(2, deals, preset="riddles")
    assert first_difference(one, other) is None
    assert one.count(("secret",)) >= 3


def test_public_frames_and_sounds_do_not_depend_on_a_sealed_guess():
    def sealing(guess):
        def play(driver):
            driver.click("accuse", "open", *(f"entry:{part}" for part in guess.parts), "confirm", "history")
            assert driver.match.state.sealed == {0: guess}

        return public_record(twin(new_match("cake", 3, preset="family"), DEALS[0]), play)

    assert first_difference(sealing(DEALS[0].answer), sealing(DEALS[1].answer)) is None


def last_clue(scene):
    seen = scene.host.match.view(0).sheet.seen
    return next(reversed(seen.values()), "")


def test_a_planted_pixel_is_caught(monkeypatch):
    draw = CakeBoardScene.draw

    def leaky(scene, canvas):
        draw(scene, canvas)
        canvas.fill(canvas.bounds.cut_left(2)[0].cut_top(2)[0], f"#0000{len(last_clue(scene)):02x}")

    monkeypatch.setattr(CakeBoardScene, "draw", leaky)
    assert first_difference(*records(1))[1][0] == "frame"


def test_a_planted_spoken_secret_is_caught(monkeypatch):
    def leaky(peek):
        speech.say(peek.audio, speech.finding(peek.rules, peek.clue))
        peek.audio.play(peek.clue)
        yield from ()

    monkeypatch.setattr(PeekScene, "unfold", leaky)
    assert first_difference(*records(1))[1][0] == "sound"


def test_a_planted_difference_in_timing_is_caught(monkeypatch):
    animate = CakeBoardScene.animate

    def leaky(scene, event):
        yield from animate(scene, event)
        yield Tween(0.1 + 0.2 * len(last_clue(scene)))

    monkeypatch.setattr(CakeBoardScene, "animate", leaky)
    assert first_difference(*records(1)) is not None


@pytest.fixture
def driver():
    """At the first curtain of a two-player game."""
    driver = Driver()
    driver.open(new_match("cake"))
    while not isinstance(driver.scene, Curtain):
        step(driver, like_the_computer)
    return driver


def pixels(driver):
    driver.rest_pointer()
    return driver.window.copy()


def test_the_curtain_names_who_may_look(driver):
    assert "Only Player 1 may look" in driver.words


def test_losing_focus_drops_the_secret_and_leaves_no_pixel_of_it(driver):
    curtain = pixels(driver)
    driver.click("open")
    assert not look_alike(pixels(driver), curtain)
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.frame(0)
    assert look_alike(pixels(driver), curtain)
    driver.settle()
    driver.click("open")
    assert isinstance(driver.scene, PeekScene)


def test_losing_focus_during_a_resize_drops_the_secret_at_once(driver):
    curtain = pixels(driver)
    driver.click("open")
    size = pixels(driver).size
    for driver.window in pygame.Surface((1100, 700)), pygame.Surface(size):
        driver.frame(0)
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.frame(0)
    assert look_alike(driver.window, curtain)


def test_escape_leaves_the_secret_before_it_pauses(driver):
    driver.click("open")
    driver.key(pygame.K_ESCAPE)
    driver.key(pygame.K_ESCAPE)
    assert "Paused" in driver.words
    assert not driver.app.stage.shows_secret


def test_a_game_left_with_a_secret_open_resumes_at_the_curtain(driver):
    driver.click("open")
    again = Driver()
    again.click("continue")
    assert isinstance(again.scene, Curtain)


@pytest.mark.parametrize("gap", [0, 0.1, 0.25, 0.45])
def test_a_double_click_never_falls_through_the_curtain(gap):
    driver = Driver()
    driver.open(new_match("cake"))
    driver.click("notebook")
    opener = driver.spot("open")
    driver.click("open", "done")
    # A click that brings the curtain down, with the pointer just where its button will be.
    driver.press(opener)
    driver.scene.on_click(lambda seat: driver.scene.visit("notebook", seat))()
    driver.frame(0.01)
    driver.frame(gap)
    assert isinstance(driver.scene, Curtain)
    driver.press(opener)
    driver.frame(0)
    driver.settle()
    assert isinstance(driver.scene, Curtain)


def test_a_look_costs_two_clicks_and_ends_the_turn(driver):
    driver.click("open", "end-turn")
    assert isinstance(driver.scene, CakeBoardScene)
    assert driver.match.actor == 1


def test_a_secret_drawn_only_when_there_is_an_easel_is_caught(monkeypatch):
    plant_on_the_easel_path(monkeypatch, CakeBoardScene, lambda match: "".join(match.view(0).sheet.seen.values()))
    assert first_difference(*records(1))[1][0] == "frame"


def test_secret_pictures_in_the_public_cache_are_caught(monkeypatch):
    plant_secrets_in_the_public_cache(monkeypatch)
    assert first_difference(*records(1))[1][0] == "kept"
