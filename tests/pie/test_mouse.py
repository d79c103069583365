import pygame
import pytest

from game.match.table import Table
from game.rules.pie.actions import Accuse, Draw
from game.rules.pie.schema import ACTION_CARDS
from game.scenes.pie.board import PieBoardScene
from game.scenes.pie.booth import RINGS
from game.scenes.pie.draw import CardDrawScene, RevealScene
from game.scenes.pie.hand import Cause, ChooseCluesScene, ClueScene, HandScene
from game.scenes.pie.pouch import PouchScene
from game.scenes.pie.showdown import ShowdownScene
from game.scenes.pie.splat import AimScene
from game.scenes.table.curtain import Curtain
from game.storage.paths import ASSETS
from game.widgets.card import Subject
from tests.support.screens import caught_up, new_match
from tools.tour.driver import Driver
from tools.tour.pie import one_wrong_guess, step
from tools.tour.playing import like_the_computer, play_out

pytestmark = pytest.mark.mouse


def opened(match, **how):
    driver = Driver(**how)
    driver.open(match)
    driver.click(*driver.clickable("skip"))
    return driver


def fast_forward(match, condition):
    while not condition(match.view(None)):
        match.act(match.actor, like_the_computer(match))
    return caught_up(match)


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
    assert driver.clickable("preset:") == ["preset:caper", "preset:quick", "preset:classic"]
    assert sum(word.startswith("About ") for word in driver.words) == 3
    driver.click("preset:quick", "add", "computer-2", "computer-2", "option:forfeits", "start")
    screens = play_out(driver, step, one_wrong_guess)
    assert {"curtain", "clue", "aim", "accusation", "pouch", "pie-finale"} <= set(screens)
    (winner,) = driver.match.outcome.winners
    assert f"{driver.match.lineup.names[winner]} wins!" in driver.words
    assert all((ASSETS / sound).is_file() for sound in driver.audio.heard)


def test_a_pie_sticks_where_it_is_thrown_and_survives_a_save():
    driver = opened(about_to_draw("splat", 3))
    victim = driver.match.view(None).turn
    thrower = (victim + 2) % 3
    driver.click(f"thrower:{thrower}", "missile:coconut")
    face = next(target.area for target in driver.canvas.targets if target.id == "victim").inset(RINGS)
    driver.press(tuple(round(part * driver.canvas.scale) for part in face.at(0.3, 0.6)))
    driver.settle()

    next_day = Driver()
    next_day.click("continue")
    (splat,) = next_day.match.view(None).splats[victim]
    assert (splat.thrower, splat.missile, splat.x, splat.y) == (thrower, "coconut", 30, 60)
    assert next_day.scene.likeness(victim).smears[0][:3] == ("pie/splat-coconut.svg", 0.3, 0.6)


def test_a_table_in_a_hurry_has_its_pies_thrown_for_it():
    driver = opened(about_to_draw("splat", 3, everyone_throws=True))
    victim = driver.match.view(None).turn
    driver.click("always", "throw-for-us")
    assert not isinstance(driver.scene, AimScene)
    assert len(driver.match.view(None).splats[victim]) == 2


def test_backing_out_of_a_throw_leaves_a_way_back_in():
    driver = opened(about_to_draw("splat"))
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
    assert "pie/hat-worn.svg" in driver.app.stage.scenes[0].likeness(seat).worn
    driver.click("prop:hat")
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
    hand, cause = list(map(Subject.of, board.rules.pies)), Cause("icons/cards.svg", "The showdown")
    choosing = ChooseCluesScene(board.rules, Table(driver.match).notes(0), hand, 2, cause, print)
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
    tip = next(each.tip for each in opened(match).canvas.targets if each.id == f"room:{room}")
    assert f"{match.lineup.names[match.actor]} drew here last" in tip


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
    assert driver.scene.clue.id == clue
    driver.click("done")
    assert not isinstance(driver.scene, Curtain)
    assert clue in match.view(0).secrets.hand
    assert isinstance(driver.scene, PieBoardScene | AimScene)


def test_the_news_names_a_card_only_once_it_has_been_turned_over():
    driver = Driver(painted=False, speed="normal")
    driver.app.play(about_to_draw("splat"))
    board, news = driver.app.stage.scenes[0], []
    driver.on_frame = lambda: isinstance(driver.scene, CardDrawScene) and news.append(board.show.news)
    driver.settle()
    assert set(news) == {""}
    assert driver.match.edition.rules.action_cards["splat"].name.lower() in board.show.news.lower()


def test_a_throw_at_the_rings_catches_the_edge_of_the_face():
    driver = opened(about_to_draw("splat"))
    victim = driver.match.view(None).turn
    target = next(target.area for target in driver.canvas.targets if target.id == "victim")
    driver.press(tuple(round(part * driver.canvas.scale) for part in target.at(0.97, 0.5)))
    driver.settle()
    (splat,) = driver.match.view(None).splats[victim]
    assert (splat.x, splat.y) == (94, 50)


def test_clicking_away_to_hurry_the_game_does_not_open_the_curtain():
    match = about_to_draw("splat")
    while match.view(None).phase != "decide" or match.state.decks[match.state.here][0] in ACTION_CARDS:
        match.act(match.actor, like_the_computer(match))
    driver = Driver(speed="normal")
    driver.app.play(match)
    while "open" not in driver.clickable():
        driver.frame()
    for _ in range(10):
        driver.press(driver.spot("open"))
        for _ in range(4):
            driver.frame(0.1)
        assert isinstance(driver.scene, Curtain)
    assert "Not so fast! Are their eyes shut?" in driver.words
    driver.settle()
    driver.click("open")
    assert isinstance(driver.scene, ClueScene)


def test_escape_calls_off_a_look_at_the_notebook():
    driver = opened(new_match("pie", 2, preset="quick"))
    driver.click("notebook")
    driver.key(pygame.K_ESCAPE)
    assert "roll" in driver.clickable()


def test_enter_walks_into_a_room_with_a_card_and_it_is_drawn_at_once():
    def choice_of_rooms(view):
        return {view.decks[stop].refusal for stop in view.routes if stop in view.decks} >= {None, "empty"}

    match = fast_forward(new_match("pie", preset="quick"), choice_of_rooms)
    driver = opened(match)
    moves = match.moves_made
    driver.key(pygame.K_RETURN)
    assert match.record.moves[moves + 1].action == Draw()


def test_after_the_last_clue_the_only_signpost_is_to_the_pouch():
    match = fast_forward(new_match("pie", preset="quick"), lambda view: (view.stage, view.phase) == ("finale", "walk"))
    assert opened(match).clickable("signpost:") == ["signpost:accusation-room"]


def test_whoever_stands_by_the_last_cards_is_told_to_step_out_and_come_back():
    def by_the_last_cards(view):
        stocked = [room for room, deck in view.decks.items() if deck.size]
        return view.phase == "roll" and stocked == [view.positions[view.turn]]

    matches = (
        fast_forward(new_match("pie", seed=seed, preset="quick"), lambda view: by_the_last_cards(view) or view.showdown)
        for seed in range(40)
    )
    driver = opened(next(match for match in matches if not match.view(None).showdown))
    advice = "The last cards are here. Step out, and come back."
    assert advice in driver.words
    driver.click("roll")
    assert advice in driver.words


def test_walking_into_an_empty_room_says_why_the_turn_ends():
    def empty_rooms(view):
        rooms = (stop for stop in view.routes if stop in view.decks and stop != "accusation-room")
        return [room for room in rooms if view.decks[room].refusal == "empty"]

    match = fast_forward(new_match("pie", preset="quick"), empty_rooms)
    name, driver = match.lineup.names[match.actor], opened(match)
    driver.click(f"room:{empty_rooms(match.view(None))[0]}")
    assert f"{name} finds no cards here." in driver.words


def test_a_reveal_drawn_with_no_clues_says_so_at_once():
    match = about_to_draw("reveal")
    name, driver, said = match.lineup.names[match.actor], Driver(), set()
    driver.on_frame = lambda: isinstance(driver.scene, CardDrawScene) and said.add(driver.scene.about)
    driver.open(match)
    assert said == {f"{name} has no clue to show."}


def test_the_showdown_is_one_screen_and_the_keeper_picks_what_to_keep():
    match = fast_forward(new_match("pie", 4, preset="quick"), lambda view: view.stage == "showdown")
    keeper, before = match.view(None).showdown.keeper, len(match.view(None).revealed)
    driver, scenes = opened(match), set()
    driver.on_frame = lambda: scenes.add(type(driver.scene))
    driver.click("open")
    assert driver.scene.keeping
    kept = driver.clickable("card:")[-driver.scene.count :]
    driver.click(*kept, *["confirm"] * (len(kept) > 1))
    assert {f"card:{clue}" for clue in match.view(keeper).secrets.hand} == set(kept)
    assert isinstance(driver.scene, ShowdownScene) and RevealScene not in scenes
    on_the_table = {laid.clue.id for laid in driver.scene.laid if laid.clue}
    assert on_the_table == {shown.clue for shown in match.view(None).revealed[before:]}


def test_the_slip_and_the_pouch_share_one_curtain():
    match = new_match("pie", 3, preset="quick")
    while not isinstance(action := like_the_computer(match), Accuse):
        match.act(match.actor, action)
    driver = opened(match)
    driver.click("accuse", "open")
    step(driver, one_wrong_guess)
    assert isinstance(driver.scene, PouchScene) and driver.scene.secret
    driver.click("done", "onward")
    assert "Retired" in driver.words


def test_a_resumed_game_opens_on_the_latest_news():
    match = fast_forward(new_match("pie", preset="quick"), lambda view: view.clues_found)
    assert any("finds clue 1 of 18" in words for words in opened(match).words)


def test_the_review_counts_a_deck_whose_clues_lie_face_up():
    driver = opened(fast_forward(new_match("pie", preset="quick"), lambda view: view.ending))
    driver.click("review")
    tips = [target.tip for target in driver.canvas.targets if target.id.startswith("room:")]
    assert sum(tip.endswith("Cards to draw: 4") for tip in tips) == 9


def test_the_review_bars_no_deck_for_a_player_who_has_yet_to_move():
    driver = opened(fast_forward(new_match("pie", preset="quick"), lambda view: view.ending))
    driver.click("review")
    while not any(deck.refusal == "drew-here-last" for deck in driver.scene.view.decks.values()):
        driver.click("onward")
    assert not any("drew here last" in target.tip for target in driver.canvas.targets)


@pytest.mark.parametrize(
    ("phase", "own_turn", "words"),
    [
        ("reveal", True, "You drew the Reveal card."),
        ("all-reveal", False, "{name} drew the All Reveal card."),
        ("showdown", None, "The last clue is found, so this is the showdown."),
    ],
)
def test_choosing_what_to_show_names_its_cause(phase, own_turn, words):
    def must_choose(view):
        if view.phase != phase or phase == "showdown":
            return view.phase == phase
        return view.hand_sizes[match.actor] > 1 and (match.actor == view.turn) == own_turn

    match = new_match("pie", 4, preset="quick", **({"all_reveal_cards": 200} if phase == "all-reveal" else {}))
    driver = opened(fast_forward(match, must_choose))
    driver.click("open")
    assert words.format(name=match.lineup.names[match.view(None).turn]) in driver.words


def during_a_computers_turn(people):
    match = fast_forward(new_match("pie", people, 2, preset="quick"), lambda view: view.turn == people)
    driver = Driver(speed="normal")
    driver.app.play(match)
    driver.frame()
    assert driver.scene.waiting_for is None
    return driver


def test_a_lone_person_reads_their_notebook_while_the_computer_waits():
    driver = during_a_computers_turn(1)
    moves = driver.scene.table.moves_made
    driver.click("notebook")
    assert isinstance(driver.scene, HandScene)
    assert [clue.id for clue in driver.scene.hand] == list(driver.match.view(0).secrets.hand)
    driver.frame(5)
    board = driver.app.stage.scenes[-2]
    assert board.table.moves_made == moves
    driver.click("done")
    assert board.table.moves_made > moves


def test_no_notebook_opens_on_a_computers_turn_while_curtains_are_due():
    clickable = during_a_computers_turn(2).clickable()
    assert "menu" in clickable and "notebook" not in clickable
