import pygame
import pytest

from game.match.table import Table
from game.rules.disguise import actions as act
from game.rules.disguise.view import Showing
from game.scenes.disguise.factsheet.marks import Marks
from game.scenes.disguise.parlour.announcements import SuspenseScene
from game.scenes.disguise.parlour.lesson import LessonScene
from game.scenes.disguise.parlour.scene import ParlourScene
from game.scenes.disguise.setup.guest_list import GuestList
from game.scenes.table.curtain import Curtain
from game.storage import file_manager
from game.storage.progress import load_progress
from game.ui.canvas import Canvas
from tests.disguise.tables import RULES, cards_with, do, idle, mystery, right, start, until
from tests.storage.houses import edited
from tools.tour.disguise import fill_in, in_a_hurry, step
from tools.tour.driver import Driver
from tools.tour.playing import like_the_computer, play, play_out

pytestmark = pytest.mark.mouse

SMALL = 640, 360
"""The layout is the same at any size, and a small window paints quickly."""


def at_the_table(match):
    """Past whatever the game opens with."""
    driver = Driver(SMALL)
    driver.open(match)
    while not isinstance(driver.scene, ParlourScene):
        driver.click(next(id for id in ("open", "onward", "done") if id in driver.clickable()))
    return driver


def test_a_newcomer_starts_the_introductory_game_in_three_clicks_and_finishes_it():
    driver = Driver(SMALL)
    driver.click("game:disguise", "onward", "start")
    assert driver.match.edition.options.case == "blue-1"
    said = []
    for _ in play(driver, step, lambda match: in_a_hurry(match, turns=3)):
        said += driver.words if isinstance(driver.scene, LessonScene) else []
    assert all(line.says in said for line in RULES.script.lesson)
    assert sum(sound.startswith("voices/pry/") for sound in driver.audio.heard) >= len(RULES.script.lesson)
    assert driver.match.state.ending.victory == "solved"
    assert load_progress().solved_cases == ["blue-1"]
    driver.click("casebook")
    assert "Solved" in driver.words
    assert driver.scene.offered.id == "blue-2"


def test_a_full_game_against_the_computer_needs_no_curtain():
    driver = Driver(SMALL)
    driver.click("game:disguise", "case:blue-2", "people:1", "preset:classic", "start")
    screens = play_out(driver, step)
    assert "curtain" not in screens
    assert {"tape-player", "answer", "factsheet", "reveal", "denouement"} <= set(screens)
    assert f"{driver.match.lineup.names[driver.match.outcome.winners[0]]} wins!" in driver.words
    driver.click("again")
    assert driver.match.moves_made == 0


def test_twelve_people_are_seated_in_four_teams_and_told_their_identities_in_thirteen_clicks():
    driver = Driver(SMALL)
    driver.click("game:disguise", "case:blue-2", "people:12", "start", "onward")
    assert [len(seat.members) for seat in driver.match.lineup.seats] == [3, 3, 3, 3]
    for seat in range(4):
        driver.click("open")
        shown = {suspect.id for suspect in RULES.cast.suspects if suspect.name in driver.words}
        assert shown == set(driver.match.view(seat).sheet.identities.values())
        driver.click("done")
    assert "watch" in driver.clickable()
    play_out(driver, step, lambda match: in_a_hurry(match, turns=1))
    assert driver.match.state.ending.victory == "unmasked"
    seats = driver.match.lineup.seats
    driver.click("casebook", "onward", "start")
    assert driver.match.lineup.seats == seats


@pytest.mark.parametrize(("slips", "victory", "winner"), [(1, "unmasked", 1), (3, "first-to-solve", 0)])
def test_a_slip_starts_the_final_suspense_round(slips, victory, winner):
    driver = at_the_table(until(start(), "decide"))
    said = [driver.words for _ in play(driver, step, lambda match: in_a_hurry(match, turns=0, slips=slips))]
    assert any("The Final Suspense Round" in words for words in said)
    assert (driver.match.state.ending.victory, driver.match.outcome.winners) == (victory, (winner,))


def test_with_own_answers_people_answer_menu_questions_and_spoken_ones():
    driver = at_the_table(until(start(own_answers=True), "ask"))
    driver.click("interrogate", "person:2", "question:trait:hat", "ask")
    assert "answer:declined" not in driver.clickable()
    driver.click("factsheet", "open")
    assert "C, you are secretly…" in driver.words
    driver.click("done", "answer:unsure", "interrogate", "person:1", "tab:aloud")
    driver.type("Are you rich?")
    driver.click("ask", "answer:yes", "record")
    heard = [(each.asked.name, each.text, each.reply) for each in driver.match.view(None).interrogations]
    assert heard == [("C", "Do you wear a hat, cap or turban?", "unsure"), ("B", "Are you rich?", "yes")]
    assert "Are you rich?" in driver.words


def test_any_side_keeps_its_factsheet_by_mouse_and_a_resumed_game_has_it():
    driver = at_the_table(until(start(tape_notes=True), "ask"))
    driver.click(
        "seat:1", "open", "mark:murderer:plum", "mark:room:hall", "mark:room:hall", "slot:1:weapon", "pick:gun"
    )
    driver.click("tab:rivals", "identity:0:" + driver.match.state.identities[0], "tab:tape", "tab:notes")
    driver.type("Plum lied")
    again = Driver(SMALL)
    again.click("continue")
    assert isinstance(again.scene, ParlourScene)
    marks = Marks.of(again.scene.table, Table(again.match).notes(1))
    assert (marks.on("murderer", "plum"), marks.on("room", "hall"), marks.drafted(1, "weapon")) == (
        "tick",
        "cross",
        "gun",
    )
    assert (marks.on_identity(0, again.match.state.identities[0]), marks.note(0)) == ("tick", "Plum lied")
    assert not again.match.marks(0)


def cards_on_show(driver):
    assert not [each.text for each in driver.canvas.writings if each.cut_off]
    return {card.id for card in driver.match.view(0).sheet.cards if card.text in driver.words}


def test_the_factsheet_shows_eight_cards_at_once_or_those_of_one_scene():
    longest_first = sorted(mystery("red-6").cards, key=lambda card: (-len(card.loose_ends), -len(card.text)))
    match = start((1, 1), "red-6", top=[card.id for card in longest_first])
    for _ in range(9):
        do(until(match, "turn", 0), act.Draw())
    driver = at_the_table(until(match, "turn", 0))
    cards = match.view(0).sheet.cards
    driver.click("factsheet", "open")
    assert cards_on_show(driver) == {card.id for card in cards[-8:]}
    driver.click("cards:next")
    assert cards_on_show(driver) == {card.id for card in cards[:4]}
    driver.click("spread")
    assert len(cards_on_show(driver)) == 12
    for scene in range(1, 6):
        driver.click(f"of-scene:{scene}")
        assert cards_on_show(driver) == {card.id for card in cards if scene in card.scenes}
    driver.click("letter:W")
    assert cards_on_show(driver) == {card.id for card in cards if 5 in card.scenes and "W" in card.tags}
    driver.app.settings.text_scale = 1.5
    driver.app.settings_changed()
    driver.click("letter:")
    assert len(cards_on_show(driver)) == 8


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080)])
def test_no_name_is_too_long_for_its_pin(size):
    kinds = "suspect", "weapon", "room"
    top = [
        next(card for card in mystery().cards if card.loose_ends and card.loose_ends[0].kind == each) for each in kinds
    ]
    match = start(top=[card.id for card in top])
    while match.state.scenes_shown < 5:
        idle(match)
    driver = at_the_table(until(match, "turn", 0))
    driver.resize(size)
    driver.click("factsheet", "open")
    for card, kind in zip(top, kinds, strict=True):
        longest = max(RULES.things.of_kind(kind), key=lambda id: len(id.split("-")[0]))
        driver.click(f"pin:{card.id}:{card.loose_ends[0].blank}", f"pick:{longest}")
    assert len(cards_on_show(driver)) == 3


def test_a_click_means_the_same_on_every_page_of_the_factsheet():
    driver = at_the_table(until(start(), "turn"))
    driver.click("factsheet", "open")
    marks, suspect = driver.scene.facts.marks, driver.match.state.identities[1]
    for mark in "tick", "cross", "":
        driver.click("tab:facts", "mark:victim:plum", "tab:rivals", f"identity:1:{suspect}")
        assert marks.on("victim", "plum") == marks.on_identity(1, suspect) == mark


def test_a_loose_end_shows_only_what_the_player_pinned_to_it():
    driver = at_the_table(until(start(case="blue-1"), "turn"))
    card = next(card for card in reversed(driver.match.view(0).sheet.cards) if card.loose_ends)
    end = card.loose_ends[0]
    mistake = next(each for each in RULES.things.of_kind(end.kind) if each != end.target)
    driver.click("factsheet", "open", f"pin:{card.id}:{end.blank}", f"pick:{mistake}")
    assert driver.scene.facts.marks.pinned(end) == mistake
    driver.click(f"pin:{card.id}:{end.blank}", "clear")
    assert driver.scene.facts.marks.pinned(end) == ""


def test_the_form_warns_of_a_contradiction_and_the_filter_works_without_dragging():
    driver = at_the_table(until(start(), "decide"))
    murders = right(driver.match).murders
    driver.click("factsheet", "open", *[f"mark:room:{murders[0].room}"] * 2, "accuse")
    assert "confirm" not in driver.clickable()
    fill_in(driver, murders)
    assert f"Careful! Your factsheet crosses out: {RULES.cast.room[murders[0].room].name}" in driver.words
    driver.click("confirm")
    assert driver.app.stage.shows_secret
    assert "Every murder is right!" not in driver.words
    driver.key(pygame.K_RETURN)
    assert "Every murder is right!" in driver.words


def test_notes_are_written_by_mouse_and_enter_goes_to_the_next_line_without_ending_the_turn():
    driver = at_the_table(until(start(), "decide"))
    driver.click("factsheet", "open", "tab:notes", "write:plum", "word:had", "write:gun", "rub-out", "write:rope")
    driver.key(pygame.K_RETURN)
    driver.type("Ask Rose")
    marks = driver.scene.facts.marks
    assert [marks.note(line).strip() for line in range(3)] == ["Plum had Rope", "Ask Rose", ""]
    assert driver.match.state.phase == "decide"


def test_the_card_handed_over_is_one_that_is_in_sight():
    match = start((1, 1), top=cards_with("M")[:10])
    for _ in range(4):
        do(until(match, "turn"), act.Draw())
    driver = at_the_table(until(match, "turn", 0))
    driver.click("request", "request:1:M", "back", "give", "open")
    assert "A card about a murderer, please!" in driver.words
    driver.click("cards:next")
    (in_sight,) = driver.clickable("card:")
    driver.click("give")
    assert f"card:{match.view(0).sheet.cards[-1].id}" == in_sight


def test_the_sofa_the_curtain_and_the_result_name_the_members_of_a_team():
    driver = at_the_table(until(start((3, 2)), "ask"))
    assert {"A1, A2 and A3", "B1 and B2"} <= set(driver.words)
    driver.click("seat:1")
    assert "B1 and B2: It is time to read your factsheet." in driver.words
    driver.click("back")
    play_out(driver, step, lambda match: in_a_hurry(match, turns=0))
    assert {"A wins!", "A1, A2 and A3"} <= set(driver.words)


def test_the_final_suspense_round_gives_the_order_of_tries_and_who_wins_if_all_fail():
    driver = at_the_table(until(start(), "decide", 1))
    while not isinstance(driver.scene, SuspenseScene):
        step(driver, lambda match: in_a_hurry(match, turns=0, slips=1))
    assert [words for words in driver.words if len(words) == 1] == ["C", "1", "A", "2"]
    assert "B wins after all, for solving the murders first." in driver.words


def test_unmasking_shows_what_the_table_has_already_heard():
    match = do(until(start((1, 1, 1, 1)), "ask"), act.Ask(2, "trait:hat"))
    identities = match.state.identities
    do(until(match, "decide"), right(match), act.Unmask(2, identities[2]), act.Unmask(3, identities[0]))
    driver = at_the_table(do(match, right(match)))
    driver.click("unmask", "person:3")
    assert not {f"pick:{identities[0]}", f"pick:{identities[2]}", "confirm"} & set(driver.clickable())
    driver.click("person:2")
    assert "Do you wear a hat, cap or turban?" in driver.words
    driver.click("confirm")
    assert (match.state.guesses[-1].seat, match.state.guesses[-1].right) == (1, True)


def test_pry_welcomes_a_party_back_once_and_says_when_the_tape_has_run_out():
    match = until(start(), "turn")
    while match.view(None).showing != Showing(5, "first"):
        idle(match)
    driver = at_the_table(match)
    assert any(words.startswith("Welcome back!") for words in driver.words)
    driver.click("watch", "skip", "skip-yes")
    assert any(words.startswith("That was the last scene.") for words in driver.words)


def test_the_introductory_game_is_offered_as_a_short_one_with_no_questions():
    driver = Driver(SMALL)
    driver.click("game:disguise", "case:blue-1")
    assert "About 15 minutes" in driver.words and "option:own_answers" not in driver.clickable()
    driver.click("back", "case:red-5")
    assert "About 40 minutes" in driver.words and "option:own_answers" in driver.clickable()


def test_the_likely_length_follows_the_case_and_the_number_of_sides():
    driver = Driver(SMALL)
    driver.click("game:disguise", "case:blue-2")
    assert "About 25 minutes" in driver.words
    driver.click("people:4")
    assert "About 35 minutes" in driver.words


def test_a_spoken_question_is_not_invited_for_a_computer():
    match = until(start(own_answers=True), "ask")
    match.hand_over(2, "sleuth")
    driver = at_the_table(match)
    driver.click("interrogate", "tab:aloud")
    assert "Put any yes-or-no question to B out loud." in driver.words
    driver.click("person:2")
    assert any(words.startswith("The computer cannot hear you.") for words in driver.words)
    driver.click("ask", "onward")
    assert any(words.startswith("Not sure?") for words in driver.words)


@pytest.mark.parametrize("notice", [lambda driver: driver.frame(2), lambda driver: driver.click("onward")])
def test_the_open_casebook_takes_back_rules_once_they_are_mended(monkeypatch, notice):
    folders = []
    monkeypatch.setattr(file_manager, "open_folder", folders.append)
    driver = Driver(SMALL)
    driver.click("game:disguise", "files", "make", "onward", "done")
    rules = edited(folders[0] / "my-rules-1.yaml", folders[0], ("hand: 3", "hand: x"), ("Dire Straits", "Our Own"))
    driver.click("back", "game:disguise", "onward")
    assert "Dire Straits" in driver.words
    edited(rules, folders[0], ("hand: x", "hand: 3"))
    notice(driver)
    driver.settle()
    assert "Our Own" in driver.words


def test_the_open_casebook_follows_edits_to_faultless_rules_and_keeps_the_party(monkeypatch):
    folders = []
    monkeypatch.setattr(file_manager, "open_folder", folders.append)
    driver = Driver(SMALL)
    driver.click("game:disguise", "files", "make", "onward", "done", "case:red-1", "people:5", "back")
    edited(folders[0] / "my-rules-1.yaml", folders[0], ("Dire Straits", "Our Own"))
    driver.frame(2)
    driver.settle()
    assert "Our Own" in driver.words
    driver.click("onward", "start")
    assert (driver.match.lineup.size, driver.match.edition.options.case) == (5, "red-1")


def test_frames_that_repeat_their_still_parts_are_the_frames_drawn_afresh(monkeypatch):
    def frames():
        driver, seen = at_the_table(until(start(), "turn")), []
        driver.app.stage.speed = 1
        driver.on_frame = lambda: seen.append(hash(pygame.image.tobytes(driver.window, "RGB")))
        driver.click("draw", "open")
        return seen

    repeated = frames()
    monkeypatch.setattr(Canvas, "still", lambda self, key, draw, unless=False: draw())
    assert frames() == repeated and len(set(repeated)) > 6


def test_a_click_on_the_wrong_seat_can_be_taken_back():
    driver = at_the_table(until(start(), "ask"))
    driver.click("seat:2")
    assert isinstance(driver.scene, Curtain)
    driver.click("back")
    assert "interrogate" in driver.clickable()


@pytest.mark.parametrize(("free", "phase"), [(False, "decide"), (True, "turn")])
def test_a_replay_uses_up_the_move_unless_replays_are_free(free, phase):
    driver = at_the_table(until(start(free_replays=free), "turn"))
    driver.click("replay", "scene:1")
    assert ("rewind" in driver.clickable()) == free
    step(driver, like_the_computer)
    assert driver.match.state.phase == phase


def test_the_table_and_the_factsheet_redraw_nothing_while_still():
    driver = at_the_table(do(until(start(), "turn"), act.Draw()))
    for clicks in (), ("factsheet", "open"):
        driver.click(*clicks)
        canvas = driver.canvas
        assert not any(driver.frame() for _ in range(20))
        assert driver.canvas is canvas


@pytest.mark.parametrize("people", range(1, 21))
def test_every_party_that_set_up_allows_is_one_that_the_rules_allow(people):
    party = GuestList(RULES, ())
    party.invite(people)
    for sides in filter(party.may_split_into, range(1, 10)):
        party.split_into(sides)
        party.computers += ["rookie"] * (party.most_computers - len(party.computers))
        party.guests[0].name.text = party.guests[-1].name.text = "Dog"
        seats = party.seats()
        names = [name for seat in seats for name in seat.members or (seat.name,)]
        assert 2 <= len(seats) <= 9
        assert len(set(names)) == len(names) <= 20
        assert GuestList(RULES, seats).seats() == seats
