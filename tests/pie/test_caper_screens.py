"""The caper by mouse, and the opening and ending that every preset has."""

from functools import cache
from random import Random

import pygame
import pytest

from game.core.events import EVERYONE
from game.match.match import Match
from game.rules.pie import events as ev
from game.rules.pie.actions import Accuse, EndTurn, LetFly
from game.rules.pie.kit import KIT
from game.rules.pie.schema import HANDICAPS
from game.rules.pie.view import Splat
from game.scenes.pie import story
from game.scenes.pie.contest import ContestScene
from game.scenes.pie.dodging import CONTEST_SECONDS, Dodger
from game.scenes.pie.ending import OpenPouchScene, OwningUpScene
from game.scenes.pie.praise import praise_for
from game.scenes.pie.signposts import signposts
from game.storage.paths import ASSETS
from game.storage.voices import NARRATOR
from game.ui.canvas import Canvas
from tests.pie.rigging import MIDDLE, POUCH, Rig, edition_of
from tests.pie.test_mouse import fast_forward, opened
from tests.support.screens import caught_up, new_match
from tools.tour.driver import Driver
from tools.tour.pie import step, with_contests
from tools.tour.playing import like_the_computer, play_out

pytestmark = pytest.mark.mouse


@cache
def _record_until(condition, people):
    return fast_forward(new_match("pie", people, preset="caper"), condition).record


def caper_until(condition, people=3):
    return opened(Match(KIT, _record_until(condition, people)), painted=False)


def one_in_reach(view):
    return len(view.in_reach) == 1 and view.phase == "roll"


def aiming():
    driver = caper_until(one_in_reach)
    driver.click("throw")
    assert isinstance(driver.scene, ContestScene)
    return driver


def last_move(driver):
    return driver.match.record.moves[-1]


def test_a_whole_caper_from_the_title_screen():
    driver = Driver(painted=False)
    driver.click("game:pie", "add", "start")
    screens = play_out(driver, step, with_contests)
    assert screens[:3] == ["pie-opening"] * 3 and {"contest", "clue", "race-notice", "verdict"} <= set(screens)
    assert screens[-5:] == ["open-pouch", "owning-up", "owning-up", "prize-giving", "pie-finale"]
    assert {ev.Hit, ev.Missed, ev.Dropped} <= set(map(type, driver.match.log))
    assert all((ASSETS / sound).is_file() for sound in driver.audio.heard)


@pytest.mark.parametrize("hit", [True, False])
def test_a_contest_is_won_by_aim_and_its_result_survives_a_save(hit):
    driver = aiming()
    step(driver, lambda _: LetFly(hit))
    assert last_move(driver).action.hit is hit
    next_day = Driver(painted=False)
    next_day.click("continue")
    assert next_day.match.state == driver.match.state


@pytest.mark.parametrize("how", ["button", "enter", "keyboard aim", "waiting"])
def test_a_die_decides_for_whoever_does_not_aim(how):
    driver = aiming()
    if how == "button":
        driver.click("throw-for-us")
    elif how == "waiting":
        driver.frame(CONTEST_SECONDS)
    else:
        for _ in range(2 * (how == "keyboard aim")):
            driver.key(pygame.K_TAB)
        driver.key(pygame.K_RETURN)
    assert last_move(driver).action == LetFly() and last_move(driver).chance


@pytest.mark.parametrize("setting", ["reduced_motion", "throw_for_us"])
def test_some_settings_leave_every_throw_to_the_die(setting):
    driver = caper_until(one_in_reach)
    setattr(driver.app.settings, setting, True)
    driver.click("throw")
    assert last_move(driver).action == LetFly()


def test_a_contest_waits_for_a_player_who_has_left_the_window():
    driver = aiming()
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.frame()
    driver.frame(CONTEST_SECONDS)
    driver.click("errand")
    assert isinstance(driver.scene, ContestScene)


@pytest.mark.parametrize("odds", HANDICAPS)
def test_a_thrower_with_no_eye_for_timing_has_the_dies_odds(odds):
    whim, hits = Random(0), []
    for seed in range(1500):
        dodger, seconds = Dodger(odds, seed), whim.uniform(1, CONTEST_SECONDS - 1)
        if not dodger.ducked(seconds):
            x, y = dodger.face(seconds)
            hits.append(dodger.landing((whim.gauss(x, 25), whim.gauss(y, 25)), seconds) is not None)
    assert sum(hits) / len(hits) == pytest.approx(odds / 6, abs=0.04)


def test_with_several_rivals_in_reach_the_thrower_picks_one_or_thinks_again():
    driver = caper_until(lambda view: len(view.in_reach) > 1 and view.phase == "roll", 6)
    rival = driver.match.view(None).in_reach[-1]
    driver.click("throw", "back", "throw", f"rival:{rival}")
    assert driver.match.view(None).aiming_at == rival


def test_a_room_says_who_would_be_in_reach_from_it():
    driver = caper_until(lambda view: view.vantages)
    room, rivals = next(iter(driver.match.view(None).vantages.items()))
    tip = next(each.tip for each in driver.canvas.targets if each.id == f"room:{room}")
    assert f"In reach: {driver.match.lineup.names[rivals[0]]}" in tip


def test_a_roll_that_reaches_no_card_offers_a_throw():
    def only_a_throw(view):
        cards = [room for room, deck in view.decks.items() if room in view.routes and not deck.refusal]
        return view.stage == "hunt" and view.vantages and not cards

    driver = caper_until(only_a_throw, 4)
    view, names = driver.match.view(None), driver.match.lineup.names
    rival = view.vantages[view.leads[0]][0]
    assert f"Go and splat {names[rival]}" in driver.words
    driver.key(pygame.K_RETURN)
    assert driver.match.view(None).in_reach[0] == rival and "throw" in driver.clickable()


def test_no_two_signposts_make_the_same_walk():
    view = Rig(3, "caper").roll(1, 4).view(None)
    stops = [post.stop for post in signposts(view, MIDDLE)]
    assert len(view.leads) > len(stops) and sorted(stops) == sorted(set(map(view.stop_for, view.leads)))


def test_the_table_says_what_a_splat_would_spill():
    driver = caper_until(lambda view: view.haul == 2 and view.phase == "decide")
    assert any("A Splat would spill 2 clues." in words for words in driver.words)


def test_an_accusation_gives_no_sign_of_its_verdict_until_the_drum_stops():
    def frames(*, right):
        driver = caper_until(lambda view: view.phase == "roll")
        driver.app.stage.speed = 1
        driver.app.stage.push(driver.scene.show.caper.verdict(0, POUCH, right=right))
        for _ in range(70):
            driver.frame(0.05)
            yield list(driver.words), list(driver.audio.heard)

    right, wrong = list(frames(right=True)), list(frames(right=False))
    assert right[:50] == wrong[:50] and "And that is…" in right[49][0]
    assert "Right!" in right[-1][0] and "Wrong!" in wrong[-1][0]


def test_a_culprit_who_is_somebodys_character_is_told_so_by_name():
    rules = edition_of().rules
    driver = caper_until(lambda view: view.phase == "roll")
    for name, is_told in ("Kai", True), ("Professor Plum", False), ("", False):
        driver.app.stage.push(OwningUpScene(driver.audio, [], rules, POUCH, driver.scene.likeness(0), name))
        driver.settle()
        assert any(words.startswith(f"It was you all along, {name}!") for words in driver.words) == is_told
        driver.click("onward", "onward")


def test_a_haul_is_read_behind_one_curtain():
    driver = caper_until(lambda view: view.haul == 2 and view.phase == "decide")
    seat, haul = driver.match.actor, driver.match.state.haul
    step(driver, lambda _: EndTurn())
    driver.click("open")
    assert tuple(clue.id for clue in driver.scene.clues) == haul
    driver.click("done")
    assert "open" not in driver.clickable() and driver.match.view(seat).secrets.hand[-2:] == haul


def test_the_clues_shown_to_all_can_be_read_and_opened_out():
    driver = caper_until(lambda view: view.revealed and view.phase == "roll")
    shown = driver.match.view(None).revealed
    name = driver.match.edition.rules.thing[shown[0].clue].name
    assert name.lower() in map(str.lower, driver.words)
    driver.click("shelf")
    assert [laid.clue.id for laid in driver.scene.laid] == [each.clue for each in shown]


@pytest.mark.parametrize("preset", ["caper", "quick"])
def test_the_winning_pouch_opens_in_front_of_everyone_and_the_culprit_says_why(preset, monkeypatch):
    match = new_match("pie", 2, preset=preset)
    while not isinstance(action := like_the_computer(match), Accuse):
        match.act(match.actor, action)
    driver, pouch = opened(caught_up(match), painted=False), match.state.pouch
    driver.click("accuse", "open")
    pictures, draw = [], Canvas.picture
    monkeypatch.setattr(Canvas, "picture", lambda *given, **named: pictures.append(given[1]) or draw(*given, **named))
    step(driver, lambda _: Accuse(pouch))
    assert isinstance(driver.scene, OpenPouchScene) and not driver.app.stage.shows_secret
    assert [each for each in pictures if each.startswith("pie/pouch")][-1] == "pie/pouch-empty.svg"
    driver.click("onward")
    assert match.edition.rules.confessions[pouch.culprit] in driver.words
    driver.click("onward", "onward")
    assert {*match.lineup.names, "Top detective"} <= set(driver.words)


def test_a_character_with_no_confession_has_one_that_the_narrator_reads():
    rules = edition_of().rules
    assert story.confession(rules, "aunt-maud")[0] == NARRATOR
    assert story.confession(rules, "aunt-maud") in story.every_line(rules)


def test_praise_is_earned_and_no_two_players_share_it_if_that_can_be_helped():
    hits = [ev.Hit(EVERYONE, 1, 2, Splat(1, "banana", 50, 50), 6)] * 3
    finds = [ev.FoundClue(EVERYONE, seat, "hall", 1) for seat in (0, 1, 2, 2, 2, 2, 3, 3, 3, 3, 3)]
    assert praise_for([*hits, *finds, ev.Ended(EVERYONE, (0,), POUCH, True)], 5) == [
        ("Top detective", "Cracked the case."),
        ("Deadeye", "Landed 3 pies."),
        ("Good sport", "Took 3 pies, and smiled."),
        ("Bloodhound", "Sniffed out 5 clues."),
        ("Most patient", "Waited nicely for a turn."),
    ]
