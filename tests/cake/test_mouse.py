import pygame
import pytest
from msgspec.structs import replace

from game.rules.cake.actions import Accuse, EndTurn, Walk
from game.scenes.cake import speech
from game.scenes.cake.board import CakeBoardScene
from game.scenes.cake.peek import PeekScene
from game.scenes.cake.wrong import WrongGuessScene
from game.scenes.detection.accusation import AccusationScene
from game.scenes.table.curtain import Curtain
from game.storage.paths import ASSETS
from game.storage.voices import clip_for
from tests.support.screens import new_match
from tools.tour.cake import one_wrong_guess, step
from tools.tour.driver import Driver
from tools.tour.playing import like_the_computer, play_out
from tools.tour.referee import look_alike

pytestmark = pytest.mark.mouse


def opened(*arguments, **options):
    driver = Driver()
    driver.open(new_match("cake", *arguments, **options))
    return driver


def play_until(driver, condition):
    while not condition():
        step(driver, like_the_computer)


def at_a_walk(driver):
    play_until(driver, lambda: isinstance(driver.scene, CakeBoardScene) and driver.match.state.phase == "walk")
    return driver.match.view(None).routes


def test_a_family_plays_from_the_title_screen_to_the_finale_and_again():
    driver = Driver()
    driver.click("game:cake", "add", "computer-2", "portrait-0", "portrait:panda", "first:1")
    assert driver.clickable("preset:")[0] == "preset:family"
    driver.click("preset:classic", "start")
    first_match = driver.match
    assert [(seat.portrait, seat.computer) for seat in first_match.lineup.seats] == [
        ("panda", None),
        ("dog", None),
        ("fox", "rookie"),
    ]
    assert first_match.actor == 1

    screens = play_out(driver, step)
    assert {"curtain", "peek", "accusation", "check", "cake-finale"} <= set(screens)
    (winner,) = first_match.outcome.winners
    assert f"{first_match.lineup.names[winner]} wins!" in driver.words
    assert all((ASSETS / sound).is_file() for sound in driver.audio.heard)

    driver.click("again")
    assert driver.match.lineup.seats == first_match.lineup.seats
    assert driver.match.state.deal != first_match.state.deal
    assert driver.match.outcome is None


def test_one_person_plays_alone_with_no_curtains_and_hears_the_clues():
    driver = opened(1, 1, preset="family", sealed=False)
    screens = play_out(driver, step, one_wrong_guess)
    assert "peek" in screens
    assert "curtain" not in screens
    assert driver.match.outcome.wrong_accusations == 1
    clues = driver.match.view(0).sheet.seen.values()
    lines = {speech.finding(driver.match.edition.rules, clue) for clue in clues}
    assert {clip_for("narrator", line).file for line in lines} <= set(driver.audio.heard)


def test_playing_together_has_no_curtains_and_the_bell_can_end_it():
    def dawdle(match):
        return EndTurn() if match.state.phase == "decide" else like_the_computer(match)

    driver = opened(2, together=True)
    assert "curtain" not in play_out(driver, step, dawdle)
    assert "The dinner bell got there first!" in driver.words


def test_the_last_player_left_wins():
    def guess_wrong(match):
        wrong = (each for each in match.legal(0) if isinstance(each, Accuse) and each.answer != match.state.deal.answer)
        return next(wrong, None) or like_the_computer(match)

    driver = opened(2)
    while not isinstance(driver.scene, WrongGuessScene):
        step(driver, guess_wrong)
    assert tuple(each.id for each in driver.scene.guess) == driver.match.state.wrong_answers[0].parts
    assert speech.OUT_AND_OVER in driver.words
    play_out(driver, step, guess_wrong)
    assert "Player 2 wins!" in driver.words


def test_set_up_remembers_the_last_players_and_tells_twins_apart():
    driver = Driver()
    driver.click("game:cake", "preset:family", "option:together")
    for field in "name-0", "name-1":
        driver.click(field)
        driver.type("Zoë")
    driver.click("start")
    assert driver.match.lineup.names == ("Zoë", "Zoë 2")

    next_day = Driver()
    next_day.click("game:cake", "start")
    assert next_day.match.lineup.seats == driver.match.lineup.seats
    assert next_day.match.edition.options == driver.match.edition.options
    assert next_day.match.edition.options.together


def test_continue_takes_up_the_game_where_it_stopped():
    driver = opened(2)
    play_until(driver, lambda: driver.match.moves_made >= 7)
    next_day = Driver()
    next_day.click("continue")
    assert next_day.match.state == driver.match.state


def test_a_finished_game_is_not_offered_to_continue():
    driver = opened(0, 2)
    play_out(driver, step)
    driver.click("title")
    assert "continue" not in driver.clickable()


def test_exactly_the_legal_spaces_take_a_click():
    driver = opened(2)
    routes = at_a_walk(driver)
    assert driver.clickable("space:") == []
    for character, ways in routes.items():
        driver.click(f"piece:{character}")
        assert set(driver.clickable("space:")) == {f"space:{space}" for space in ways}


def test_clicking_a_far_room_walks_towards_it():
    driver = opened(2)
    at_a_walk(driver)
    board, before = driver.match.edition.board, driver.match.state.positions["green"]
    from_there = board.shortest_routes(next(s.id for s in board.spaces if (s.kind, s.room) == ("yellow", "ballroom")))
    driver.click("piece:green", "room:ballroom")
    assert len(from_there[driver.match.state.positions["green"]]) < len(from_there[before])


def keep_lifting_the_same(match):
    """Learns as little as it can while still lifting a piece every turn."""
    view, edition = match.view(match.actor), match.edition
    if view.phase == "decide":
        return EndTurn()
    if view.phase == "walk":
        walks = (Walk(who, to) for who, ways in view.routes.items() for to in ways)
        return next(walk for walk in walks if edition.board.space[walk.to].kind == "white")
    return match.legal(match.actor)[0]


def test_clicking_furniture_sends_the_nearest_character_to_look_under_it():
    driver = opened(2)
    at_a_walk(driver)
    before = driver.match.state.positions
    driver.click("visit:piano")
    assert driver.match.state.lifted == "piano"
    assert [who for who, space in driver.match.state.positions.items() if space != before[who]] == ["scarlet"]


def test_a_blocked_room_says_who_is_in_the_way_and_picks_them():
    driver = opened(2)
    at_a_walk(driver)
    driver.click("visit:piano", "open", "end-turn")
    at_a_walk(driver)
    tips = {target.id: target.tip for target in driver.canvas.targets}
    assert tips["blocked:piano"] == "Miss Scarlet is on this room's yellow space, and must move off first"
    moves = driver.match.moves_made
    driver.click("blocked:piano")
    assert (driver.scene.house.walker, driver.match.moves_made) == ("scarlet", moves)
    assert driver.audio.heard[-1] == clip_for("narrator", speech.IN_THE_WAY.spoken()).file
    assert driver.clickable("space:")


def test_arrows_point_only_at_characters_who_can_reach_something_new():
    driver = opened(2)
    routes = at_a_walk(driver)
    view, rules = driver.scene.view, driver.scene.rules
    all_but_green = tuple(each.id for each in (*rules.characters, *rules.furniture) if each.id != "green")
    worth_moving = driver.scene.house.walks.worth_moving
    assert worth_moving(replace(view, looked=(all_but_green,) * 2)) == ["green"]
    assert worth_moving(replace(view, looked=((*all_but_green, "green"),) * 2)) == list(routes)


def test_a_look_with_nothing_new_to_see_still_has_arrows():
    driver = opened(2)
    board, furniture = driver.scene, tuple(each.id for each in driver.scene.rules.furniture)

    def invited(looked):
        view = replace(board.view, phase="look", face="yellow", looked=(looked,) * 2)
        return tuple(piece for piece in furniture if board.house._response(view, piece, board.acting).inviting)

    assert invited(furniture[1:]) == furniture[:1]
    assert invited(furniture) == furniture


def test_a_peek_urges_an_accusation_only_once_all_three_parts_are_known():
    driver, urged = opened(2), {}
    while not isinstance(driver.scene, AccusationScene):
        if isinstance(driver.scene, PeekScene):
            solved = len(driver.match.view(driver.match.actor).sheet.answers) == 1
            buttons = tuple(each for each in driver.canvas.targets if each.id in ("accuse", "end-turn"))
            assert [each.id for each in buttons if each.default] == ["accuse" if solved else "end-turn"]
            assert (speech.GUESS in driver.words) != solved
            urged[solved] = [each.area for each in buttons]
        step(driver, like_the_computer)
    assert urged[True] == urged[False]


def test_the_last_turn_before_the_bell_is_announced_and_urges_a_guess():
    driver = opened(2, together=True)
    while not (isinstance(driver.scene, PeekScene) and driver.match.view(None).turns_to_bell == 1):
        step(driver, keep_lifting_the_same)
    assert [each.id for each in driver.canvas.targets if each.default] == ["accuse"]
    lines = speech.LAST_ROLL.spoken(), speech.LAST_CHANCE
    assert [driver.audio.heard.count(clip_for("narrator", line).file) for line in lines] == [1, 1]
    driver.key(pygame.K_ESCAPE)
    assert isinstance(driver.scene, CakeBoardScene)
    assert [each.id for each in driver.canvas.targets if each.default] == ["accuse"]


def test_a_missed_turn_is_said_aloud_and_the_finale_tells_the_answer():
    driver = opened(2, second_chance=True)
    play_out(driver, step, one_wrong_guess)
    for _ in range(3):
        driver.frame()
    missed = [clip_for("narrator", speech.RESTING.spoken(animal=animal)).file for animal in ("Cat", "Dog")]
    assert sum(map(driver.audio.heard.count, missed)) == 1
    told = speech.revelation(driver.match.edition.rules, driver.match.state.deal.answer)
    clips = [clip_for("narrator", line).file for line in told]
    assert [each for each in driver.audio.heard if each in clips] == clips


def test_whatever_cannot_be_clicked_in_the_sidebar_says_why():
    driver = opened(2)
    at_a_walk(driver)
    tips = {target.id: target.tip for target in driver.canvas.targets if not target.on_click}
    assert tips["end-turn"] == "Make your move in the house first"
    assert tips["accuse"] == "You can say so at the end of your turn"


def test_an_accusation_warns_of_a_contradiction_and_can_be_taken_back():
    driver = opened(1, 1)
    play_until(driver, lambda: driver.match.state.phase == "decide" and len(driver.match.view(0).sheet.times) < 5)
    driver.click("accuse")
    assert isinstance(driver.scene, AccusationScene)
    ruled_out = next(
        each for each in driver.match.edition.rules.times if not driver.match.view(0).sheet.allows(each.id)
    )
    moves = driver.match.moves_made
    driver.click(f"entry:{ruled_out.id}")
    assert f"Careful! Your notebook rules out: {ruled_out.name}" in driver.words
    driver.click("cancel")
    assert driver.match.moves_made == moves
    assert "end-turn" in driver.clickable()


def test_a_notebook_opened_by_mistake_can_stay_shut():
    driver = opened(2)
    driver.click("notebook", "back")
    assert isinstance(driver.scene, CakeBoardScene)


def test_an_accusation_follows_a_peek_behind_the_same_curtain_and_hides_like_any_secret():
    driver = opened(2)
    play_until(driver, lambda: isinstance(driver.scene, PeekScene))
    driver.click("accuse")
    assert isinstance(driver.scene, AccusationScene)
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.settle()
    assert isinstance(driver.scene, Curtain)
    driver.click("open")
    driver.click(*(f"entry:{part}" for part in driver.match.view(0).sheet.answers[0].parts))
    assert "This is only a guess! If you are wrong, you are out." in driver.words
    driver.click("cancel")
    assert "end-turn" in driver.clickable()


def test_a_seat_goes_to_the_computer_from_behind_the_curtain_and_comes_back():
    driver = opened(3)
    play_until(driver, lambda: isinstance(driver.scene, Curtain))
    driver.click("menu", "seat-0:sleuth", "resume")
    assert isinstance(driver.scene, CakeBoardScene)
    assert driver.match.actor == 1
    driver.click("menu", "seat-0:None", "resume")
    assert driver.match.lineup.seats[0].computer is None


def test_history_shows_what_happened_since_my_last_turn():
    driver = opened(1, 2)
    play_until(driver, lambda: driver.match.state.turns_taken == 3)
    driver.click("history")
    news = [each.text.split(" rolls")[0] for each in driver.scene.happenings if each.is_news]
    assert news == ["Player 2", "Player 3"]


def test_a_click_finishes_an_animation():
    driver = Driver(speed="slow")
    driver.open(new_match("cake"))
    driver.press(driver.spot("roll"))
    driver.frame(0.05)
    assert driver.app.stage.animating
    driver.press((5, 5))
    driver.frame(0.01)
    assert not driver.app.stage.animating


def test_a_still_board_repaints_nothing_and_a_hover_repaints_little():
    driver = opened(2)
    assert [driver.frame() for _ in range(20)] == [[]] * 20
    driver.post(pygame.MOUSEMOTION, pos=driver.spot("notebook"))
    repainted = sum(rect.w * rect.h for rect in driver.frame())
    assert 0 < repainted < 0.03 * driver.window.width * driver.window.height


def test_repainting_only_the_changes_gives_the_same_picture_as_painting_it_all():
    driver = Driver(speed="normal", frame_seconds=0.25)
    driver.open(new_match("cake"))
    play_until(driver, lambda: driver.match.moves_made >= 8)
    patched = driver.window.copy()
    driver.window.fill("magenta")
    driver.post(pygame.WINDOWEXPOSED)
    driver.frame(0)
    assert look_alike(driver.window, patched)
