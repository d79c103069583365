"""By mouse: brisk turns, envelopes, riddles, the puppy, and how a game opens and ends."""

import pytest
from msgspec.structs import replace

from game.core.events import EVERYONE
from game.rules.cake import events as ev
from game.rules.cake.actions import EndTurn
from game.rules.cake.riddles import Riddles
from game.scenes.cake import praise, speech
from game.scenes.cake.board import CakeBoardScene
from game.scenes.cake.envelopes import EnvelopesScene
from game.scenes.cake.peek import PeekScene
from game.scenes.cake.puppy import PUPPY
from game.scenes.cake.riddle_book import RiddleScene
from game.scenes.cake.sheet import stakes
from game.scenes.table.curtain import Curtain
from game.scenes.table.finale import FinaleScene
from game.ui.canvas import Canvas
from tests.cake.rigging import DEAL, RIGHT, TRAIL, WRONG, Rig, edition_of
from tests.support.privacy import twin
from tests.support.screens import new_match
from tools.cake import played
from tools.tour.cake import step
from tools.tour.detection import set_help
from tools.tour.driver import Driver
from tools.tour.playing import like_the_computer, play_out

pytestmark = pytest.mark.mouse


def opened(match, **settings):
    driver = Driver(painted=False, **settings)
    driver.open(match)
    return driver


def play_until(driver, scene):
    while not isinstance(driver.scene, scene):
        step(driver, like_the_computer)


@pytest.fixture
def spoken(monkeypatch):
    lines = []
    monkeypatch.setattr(speech, "say", lambda audio, line: lines.append(line))
    return lines


@pytest.mark.parametrize("preset", ["family", "riddles", "together-medium"])
def test_following_the_arrows_a_turn_takes_three_clicks_besides_opening_the_curtain(preset):
    driver = opened(new_match("cake", 3, preset=preset))
    board, match = driver.scene, driver.match
    for turn in range(9):
        clicks = 0
        while match.state.turns_taken == turn:
            if isinstance(driver.scene, Curtain):
                driver.click("open")
            if driver.scene is board and board.view.phase != "roll":
                offers = {each: board.house._response(board.view, each, board.acting) for each in DEAL.under}
                driver.click(next(f"{offer.kind}:{piece}" for piece, offer in offers.items() if offer.inviting))
                if board.house.walker:
                    clicks += 1
                    driver.click(next(id for id in driver.clickable("space:")))
            else:
                driver.click("roll" if driver.scene is board else "end-turn")
            clicks += 1
        assert clicks <= 3


def test_the_opening_is_told_in_full_and_costs_no_click():
    driver = opened(new_match("cake"))
    assert set(speech.OPENING) <= set(driver.words)
    driver.click("roll")
    assert not set(speech.OPENING) & set(driver.words)


def test_a_guess_stays_sealed_until_everyone_has_had_a_chance():
    driver = opened(twin(new_match("cake", 2, preset="family"), DEAL))
    play_until(driver, PeekScene)
    driver.click("end-turn", "accuse", "open", *(f"entry:{part}" for part in WRONG.parts), "confirm")
    assert "It is your last chance to guess." in driver.words
    driver.click("open", *(f"entry:{part}" for part in RIGHT.parts), "confirm")
    assert isinstance(driver.scene, EnvelopesScene)
    assert [(each.name, each.right) for each in driver.scene.envelopes] == [("Player 2", False), ("Player 1", True)]
    driver.click("onward", "onward")
    assert {"Player 1 wins!", praise.FIRST_RIGHT.words, praise.CLOSE.words} <= set(driver.words)


def test_the_bases_turn_over_and_then_the_culprit_owns_up(spoken):
    turned = set()
    driver = Driver(painted=False)
    driver.on_frame = lambda: turned.update(each.id for each in driver.canvas.targets if each.id.startswith("base:"))
    driver.open(new_match("cake", 1, 1, preset="together-easy"))
    play_until(driver, FinaleScene)
    assert len(turned) == 14
    for _ in range(6):
        driver.frame()
    excuse = speech.excuse(driver.match.edition.rules, driver.match.state.deal.answer.culprit)
    assert f"“{excuse}”" in driver.words
    assert spoken[-3:] == [excuse, "Cat", driver.scene.praise[0].words]


def test_riddles_are_spoken_to_one_player_who_makes_every_mark(spoken):
    driver = opened(new_match("cake", 1, 1, preset="riddles"))
    rules = driver.match.edition.rules
    play_until(driver, RiddleScene)
    driver.frame()
    riddle = Riddles(rules).read(driver.scene.found[driver.scene.piece])
    assert spoken == Riddles(rules).sentences(riddle)
    assert not any(entry.mark for row in driver.scene.rows for entry in row.entries)

    answer = driver.match.state.deal.answer.parts
    driver.click(*(id for id in driver.clickable("entry:") if id.removeprefix("entry:") not in answer))
    assert [each.id for each in driver.canvas.targets if each.default] == ["accuse"]
    driver.click("accuse", "confirm")
    play_out(driver, step)
    assert 0 in driver.match.outcome.winners


def test_a_riddle_says_whether_it_is_locked_or_has_work_in_it_unless_help_is_manual():
    match = new_match("cake", 1, 1, preset="riddles")
    under = match.state.deal.under | {"desk": "drink has fruit", "plum": "drink has fruit then who lacks hat"}
    match.state = replace(match.state, looked=(("desk", "plum"), ()), deal=replace(match.state.deal, under=under))
    driver = opened(match)
    driver.click("notebook")
    assert "Locked, until the key is true" in driver.words
    driver.click("hint", "hint-tell-me", "hint-pencil")
    assert set(match.marks(0)) == {"water", "chocolate-milk", "cola"}
    assert "Cross out what does not fit" in driver.words
    driver.click("riddle:desk")
    assert "Nothing to cross out" in driver.words
    driver.click("done")
    set_help(driver, "manual")
    driver.click("notebook")
    assert "Cross out what does not fit" not in driver.words


def test_a_roll_after_an_envelope_says_that_it_is_the_last():
    driver = opened(twin(new_match("cake", 2, preset="family"), DEAL))
    driver.click("accuse", "open", *(f"entry:{part}" for part in WRONG.parts), "confirm")
    assert speech.SEALED_ROLL.aside in driver.words
    assert speech.SEALED_ROLL.spoken("Dog") == speech.ROLL.spoken("Dog")


@pytest.mark.parametrize("turns_taken", range(5, 10))
def test_a_team_is_told_exactly_when_a_wrong_guess_would_end_the_game(turns_taken):
    rig = Rig(preset="together-hard").arrange(turns_taken=turns_taken)
    warned = "the game is over" in stakes(rig.edition, rig.game.view(rig.state, 0))
    assert warned == bool(rig.accuse(WRONG).state.ending)


def test_the_notebook_shows_which_clues_the_puppy_took(monkeypatch):
    match = new_match("cake", 2, preset="together-hard")
    match.state = replace(match.state, lost=match.state.trail[:2], trail=match.state.trail[2:])
    driver = opened(match)
    driver.click("notebook")
    drawn, draw = [], Canvas.picture
    monkeypatch.setattr(
        Canvas, "picture", lambda *given, **named: drawn.append((given[0].live, *given[1:3])) or draw(*given, **named)
    )
    driver.point_at("hint")
    puppies = [area.centre for on_top, picture, area in drawn if on_top and picture == PUPPY]
    marked = {each.id for each in driver.canvas.targets if any(map(each.area.contains, puppies))}
    assert {id for id in marked if id.startswith("entry:")} == {f"entry:{piece}" for piece in match.state.lost}


def test_no_tip_points_away_from_the_puppy():
    match = new_match("cake", 2, preset="together-hard")
    match.state = replace(match.state, trail=TRAIL[::-1], phase="look", face="white")
    driver = opened(match, coaching=True)
    driver.app.settings.tips_seen.append("cake:puppy")
    tip, target = driver.scene.coach.due(driver.canvas, driver.scene.view)
    assert (tip.id, target.id) == ("white", "piece:plum")


def test_every_riddle_that_is_dealt_has_its_lines_listed_for_recording():
    rules = edition_of().rules
    riddles, lines = Riddles(rules), set(speech.every_line(rules))
    for match, _ in played("riddles", ["sleuth"] * 2, 12):
        for riddle in riddles.among(match.state.deal.under.values()):
            assert set(riddles.sentences(riddle)) <= lines


def test_the_house_says_where_the_puppy_is_and_what_it_took():
    driver = opened(new_match("cake", 2, preset="together-hard"))
    while not (driver.match.state.lost and isinstance(driver.scene, CakeBoardScene)):
        step(driver, lambda match: EndTurn() if match.state.phase == "decide" else match.legal(match.actor)[0])
    view, tips = driver.match.view(None), {each.id: each.tip for each in driver.canvas.targets}
    assert tips[f"piece:{view.lost[0]}"].endswith("the puppy took this clue")
    assert tips[f"piece:{view.dog.piece}"].endswith("takes this clue after this turn")
    assert tips[f"piece:{view.dog.next_piece}"].endswith("comes here next")


@pytest.mark.parametrize(
    ("looked", "words"),
    [
        (("scarlet", "mustard", "white", "green"), "You need the drink too."),
        (("plant", "pool-table", "piano", "desk"), "You need the time too."),
        ((), "You need the time and the drink too."),
    ],
)
def test_the_crumbs_ask_only_for_what_is_not_yet_known(looked, words):
    match = twin(new_match("cake", 1, 1), DEAL)
    match.state = replace(match.state, looked=(looked, ()), phase="look", face="white")
    driver = opened(match)
    driver.click("story", "piece:plum")
    assert any(each.endswith(words) for each in driver.words)


def test_each_child_gets_the_tips_even_if_the_parent_skips_them():
    driver = opened(new_match("cake", 2), coaching=True)
    driver.click("skip-tips")
    while driver.match.actor == 0:
        step(driver, like_the_computer)
    assert driver.scene.coach.showing.id == "roll"
    driver.app.settings.tips_seen.append("cake:roll")  # As it was stored when tips were for the whole table.
    driver.open(new_match("cake", 3))
    assert driver.scene.coach.showing is None


def test_praise_is_for_what_each_player_did_and_differs_where_it_can():
    events = [
        *(ev.Lifted(EVERYONE, seat, piece) for seat, piece in enumerate(("desk", "plum", "plum", "piano"))),
        ev.Lifted(EVERYONE, 2, "green"),
        ev.DogShooed(EVERYONE, 3, "piano"),
        ev.Accused(EVERYONE, 0, RIGHT),
        ev.Ended(EVERYONE, (0,), RIGHT, True),
    ]
    earned = [praise.FIRST_RIGHT, praise.CRUMBS, praise.MOST_LOOKS, praise.SAVED, praise.STAYED]
    assert praise.praise_for_each(edition_of(), events, 5) == earned


def test_a_player_with_two_deeds_leaves_the_shared_one_to_a_player_with_no_other():
    events = [
        ev.DogShooed(EVERYONE, 0, "piano"),
        ev.DogShooed(EVERYONE, 1, "desk"),
        ev.Accused(EVERYONE, 0, WRONG),
        ev.Ended(EVERYONE, (), RIGHT, False),
    ]
    assert praise.praise_for_each(edition_of(), events, 2) == [praise.CLOSE, praise.SAVED]


def test_the_tip_about_riddles_waits_until_the_player_has_one():
    driver = opened(new_match("cake", 2, preset="riddles"), coaching=True)
    while not ((tip := getattr(driver.scene, "coach", None) and driver.scene.coach.showing) and tip.id == "riddle"):
        step(driver, like_the_computer)
    assert len(driver.match.state.looked[driver.match.actor]) == 1
