import pygame
import pytest

from game.rules.pie.actions import Draw
from game.scenes.curtain import Curtain
from game.scenes.pie.board import PieBoardScene
from game.scenes.pie.draw import CardDrawScene
from game.scenes.pie.secrets import ChooseCluesScene
from game.scenes.pie.splat import AimScene
from game.storage.paths import ASSETS
from game.widgets.card import Subject
from tests.support.screens import new_match
from tools.tour.driver import Driver
from tools.tour.pie import one_wrong_guess, step
from tools.tour.playing import like_the_computer, play_out

pytestmark = pytest.mark.mouse


def opened(match):
    driver = Driver()
    driver.open(match)
    return driver


def fast_forward(match, condition):
    while not condition(match.view(None)):
        match.act(match.actor, like_the_computer(match))
    return match


def about_to_draw(card, people=2, **options):
    """A game whose first draw will be `card`."""
    for seed in range(200):
        match = new_match("pie", people, seed=seed, preset="quick", **options)
        if fast_forward(match, lambda view: view.phase == "decide").state.decks[match.state.here][:1] == (card,):
            return match
    raise LookupError(card)


def test_a_whole_quick_game_from_the_title_screen():
    driver = Driver()
    driver.click("game:pie")
    assert driver.clickable("preset:") == ["preset:quick", "preset:classic"]
    assert sum(word.startswith("About ") for word in driver.words) == 2
    driver.click("add", "computer-2", "computer-2", "option:forfeits", "start")
    screens = play_out(driver, step, one_wrong_guess)
    assert {"curtain", "clue", "aim", "accusation", "pouch", "pie-finale"} <= set(screens)
    (winner,) = driver.match.outcome.winners
    assert f"{driver.match.lineup.names[winner]} wins!" in driver.words
    assert all((ASSETS / sound).is_file() for sound in driver.audio.heard)


def test_a_pie_sticks_where_it_is_thrown_and_survives_a_save():
    driver = opened(about_to_draw("splat", 3))
    victim = driver.match.actor
    thrower = (victim + 2) % 3
    driver.click("draw", f"thrower:{thrower}", "missile:coconut")
    face = next(target.area for target in driver.canvas.targets if target.id == "victim")
    driver.press(tuple(round(part * driver.canvas.scale) for part in face.at(0.3, 0.6)))
    driver.settle()

    next_day = Driver()
    next_day.click("continue")
    (splat,) = next_day.match.view(None).splats[victim]
    assert (splat.thrower, splat.missile, splat.x, splat.y) == (thrower, "coconut", 30, 60)
    assert next_day.scene.likeness(victim).smears[0][:3] == ("pie/splat-coconut.svg", 0.3, 0.6)


def test_a_table_in_a_hurry_has_its_pies_thrown_for_it():
    driver = opened(about_to_draw("splat", 3, everyone_throws=True))
    victim = driver.match.actor
    driver.click("draw", "always", "throw-for-us")
    assert not isinstance(driver.scene, AimScene)
    assert len(driver.match.view(None).splats[victim]) == 2


def test_backing_out_of_a_throw_leaves_a_way_back_in():
    driver = opened(about_to_draw("splat"))
    driver.click("draw")
    driver.key(pygame.K_ESCAPE)
    driver.click("errand")
    assert isinstance(driver.scene, AimScene)


def test_a_notebook_opened_by_mistake_stays_shut():
    driver = opened(new_match("pie", 2, preset="quick"))
    assert f"{driver.match.lineup.names[driver.match.actor]}'s notebook" in driver.words
    driver.click("notebook", "back")
    assert "roll" in driver.clickable()


def test_a_forfeit_takes_the_prop_off_the_portrait():
    driver = opened(about_to_draw("forfeit", forfeits=True))
    seat = driver.match.actor
    assert "pie/hat-worn.svg" in driver.scene.likeness(seat).worn
    driver.click("draw", "prop:hat")
    assert len(driver.scene.likeness(seat).worn) == 3
    assert "pie/hat-worn.svg" not in driver.scene.likeness(seat).worn


def test_the_showdown_needs_one_hand_over_at_most():
    match = fast_forward(new_match("pie", 4, preset="quick"), lambda view: view.stage == "showdown")
    showdown, driver, curtains = match.view(None).showdown, opened(match), []
    while match.view(None).stage == "showdown":
        if isinstance(driver.scene, Curtain):
            curtains.append(driver.scene.name)
        step(driver, like_the_computer)
    assert curtains == [match.lineup.names[showdown.keeper]]
    assert sum(match.view(None).hand_sizes) == match.view(None).hand_sizes[showdown.keeper] == showdown.keeps


def test_a_double_click_picks_a_clue_and_a_later_click_puts_it_back():
    driver = opened(new_match("pie", 2, preset="quick"))
    board = driver.scene
    clue = board.rules.pies[0]
    choosing = ChooseCluesScene(board.rules, board.table.notes(0), [Subject.of(clue)], 2)
    driver.app.stage.push(choosing)
    driver.settle()
    driver.press(driver.spot(f"card:{clue.id}"))
    driver.click(f"card:{clue.id}")
    assert choosing.picked == [clue.id]
    driver.click(f"card:{clue.id}")
    assert choosing.picked == []


def test_an_all_reveal_draws_the_curtain_only_for_those_with_a_choice():
    def mixed_hands(view):
        return view.phase == "all-reveal" and 1 in view.hand_sizes and max(view.hand_sizes) > 1

    match = fast_forward(new_match("pie", 4, preset="quick", all_reveal_cards=200), mixed_hands)
    sizes, driver, choosers = match.view(None).hand_sizes, opened(match), []
    while match.view(None).phase == "all-reveal":
        if isinstance(driver.scene, ChooseCluesScene):
            choosers.append(match.actor)
        step(driver, like_the_computer)
    assert sorted(choosers) == [seat for seat, size in enumerate(sizes) if size > 1]


def test_exactly_the_legal_squares_glow_and_a_far_room_is_walked_towards():
    driver = opened(new_match("pie", preset="quick"))
    driver.click("roll")
    view, board = driver.match.view(None), driver.match.edition.board
    squares = {space for space in view.routes if board.space[space].kind != "room"}
    assert set(driver.clickable("space:")) == {f"space:{square}" for square in squares}
    driver.click("room:conservatory")
    assert driver.match.view(None).positions[0] == view.towards["conservatory"]


def test_a_passage_is_clicked_on_the_board():
    match = fast_forward(new_match("pie", preset="quick"), lambda view: view.passage)
    view, driver = match.view(None), opened(match)
    driver.click("hatch")
    assert match.view(None).positions[view.turn] == view.passage


def test_a_room_says_why_its_deck_is_barred():
    def barred(view):
        return view.phase == "roll" and any(deck.refusal == "drew-here-last" for deck in view.decks.values())

    match = fast_forward(new_match("pie", preset="quick"), barred)
    room = next(room for room, deck in match.view(None).decks.items() if deck.refusal == "drew-here-last")
    assert "You drew here last" in next(each.tip for each in opened(match).canvas.targets if each.id == f"room:{room}")


def test_the_zoomed_board_is_dragged_without_moving_and_still_takes_true_clicks():
    driver = opened(new_match("pie", preset="quick"))
    driver.click("roll", "zoom-in", "zoom-in")
    square = driver.clickable("space:")[0]
    x, y = driver.spot(square)
    driver.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=pygame.BUTTON_LEFT)
    driver.post(pygame.MOUSEMOTION, pos=(x + 20, y))
    driver.post(pygame.MOUSEBUTTONUP, pos=(x + 20, y), button=pygame.BUTTON_LEFT)
    driver.settle()
    assert driver.match.view(None).phase == "walk"
    assert driver.spot(square) == (x + 20, y)
    driver.click(square)
    assert f"space:{driver.match.view(None).positions[0]}" == square


def test_one_person_reads_a_clue_with_no_curtain():
    match = fast_forward(new_match("pie", 1, 1, preset="quick"), lambda view: view.phase == "decide" and not view.turn)
    while match.state.decks[match.state.here][0] in match.edition.rules.action_cards:
        match.act(0, Draw())
        fast_forward(match, lambda view: view.phase == "decide" and not view.turn)
    clue, driver = match.state.decks[match.state.here][0], opened(match)
    driver.click("draw")
    assert driver.scene.clue.id == clue
    driver.click("done")
    assert not isinstance(driver.scene, Curtain)
    assert clue in match.view(0).secrets.hand
    assert isinstance(driver.scene, PieBoardScene | AimScene)


def test_the_news_names_a_card_only_once_it_has_been_turned_over():
    driver = Driver(painted=False, speed="normal")
    driver.open(about_to_draw("splat"))
    board, news = driver.scene, []
    driver.on_frame = lambda: isinstance(driver.scene, CardDrawScene) and news.append(board.show.news)
    driver.click("draw")
    assert set(news) == {""}
    assert driver.match.edition.rules.action_cards["splat"].name.lower() in board.show.news.lower()
