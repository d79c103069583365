"""Help levels, pencil marks, hints and the review, by mouse."""

import pytest

from game.match.match import Match
from game.match.simulation import play_out
from game.match.table import Table
from game.rules.cake.actions import Accuse
from game.scenes.detection.accusation import AccusationScene
from game.scenes.disguise.factsheet.marks import Marks
from game.scenes.table.finale import FinaleScene
from tests.detectives.games import PRESETS, begin, marks_of, true_marks
from tests.support.privacy import first_difference, public_record
from tests.support.screens import caught_up, new_match
from tools.tour import cake
from tools.tour.detection import read_hint, set_help
from tools.tour.driver import Driver
from tools.tour.playing import like_the_computer

pytestmark = pytest.mark.mouse

BOOKS = {"cake": ("notebook", "entry:"), "pie": ("notebook", "entry:"), "disguise": ("factsheet", "mark:")}


def under_way(game, turns=10, **options):
    long_enough = {"case": "green-1"} if game == "disguise" else {}
    match = begin(game, **long_enough | options)
    while match.state.turns_taken < turns or match.state.phase not in ("roll", "turn"):
        match.act(match.actor, like_the_computer(match))
    return caught_up(match)


def at_the_table(match):
    driver = Driver()
    driver.open(caught_up(match))
    return driver


def tip_on(driver, id):
    driver.point_at(id)
    driver.frame()
    return next(target.tip for target in driver.canvas.targets if target.id == id)


def automatic(driver, prefix):
    return [target.id for target in driver.canvas.targets if target.id.startswith(prefix) and not target.on_click]


@pytest.mark.parametrize(
    ("game", "clicks", "levels"),
    [("cake", ["help-0"], ["manual", "deduce"]), ("disguise", ["help-1"], ["manual", "record"])],
)
def test_set_up_gives_each_seat_its_level_and_remembers_it(game, clicks, levels):
    driver, way_in = Driver(), [f"game:{game}", *["onward"] * (game == "disguise")]
    driver.click(*way_in, *clicks, "start")
    assert [driver.match.help(seat) for seat in (0, 1)] == levels
    driver.app.show_title()
    driver.settle()
    driver.click(*way_in, "start")
    assert [driver.match.help(seat) for seat in (0, 1)] == levels


@pytest.mark.parametrize("game", PRESETS)
def test_each_level_marks_more_and_every_automatic_mark_says_why(game):
    driver, (book, prefix), marked = at_the_table(under_way(game, 14)), BOOKS[game], []
    for level in "manual", "record", "deduce":
        set_help(driver, level)
        driver.click(book, "open")
        marked.append(set(automatic(driver, prefix)))
        if level != "deduce":
            driver.click("done")
    assert set() == marked[0] < marked[1] <= marked[2]
    notes = Table(driver.match).notes(driver.match.actor)
    for id in sorted(marked[2])[:6]:
        assert tip_on(driver, id) == notes.known(id.removeprefix(prefix)).why != ""


def test_pencil_marks_go_round_and_look_unlike_known_facts():
    driver = at_the_table(under_way("cake"))
    match, seat = driver.match, driver.match.actor
    driver.click("notebook", "open")
    id = next(id for id, mark in marks_of(Table(match).notes(seat)).items() if mark == "cross")
    known = next(entry for row in driver.scene.rows for entry in row.entries if entry.subject.id == id)
    driver.click("done")
    set_help(driver, "manual")
    driver.click("notebook", "open", f"entry:{id}")
    guess = next(entry for row in driver.scene.rows for entry in row.entries if entry.subject.id == id)
    assert (known.mark, known.pencilled, guess.mark, guess.pencilled) == ("cross", False, "cross", True)
    for marks in {id: "ring"}, {}:
        driver.click(f"entry:{id}")
        assert match.marks(seat) == marks
    assert not match.marks(1 - seat)


@pytest.mark.parametrize("game", PRESETS)
def test_a_hint_comes_in_steps_behind_the_curtain_and_can_be_pencilled_in(game):
    driver = at_the_table(under_way(game))
    set_help(driver, "manual")
    driver.click(BOOKS[game][0], "open")
    hint = Table(driver.match).notes(driver.match.actor).hint()
    parts = hint.nudge, hint.facts[-1].text, hint.conclusion.text
    driver.click("hint")
    driver.click(*driver.clickable("hint:tape"))
    for step, _ in enumerate(read_hint(driver, "hint")):
        assert driver.app.stage.shows_secret
        assert [part in driver.words for part in parts] == [True, step >= 1, step == 2]
    key, mark = hint.settles
    assert driver.match.marks(driver.match.actor)[key] == mark == true_marks(driver.match, driver.match.actor)[key]


def test_taking_down_every_hint_fills_the_draft_as_deduce_does():
    match = under_way("disguise", 16)
    marks, solution = Marks.of(Table(match), Table(match).notes(match.actor)), match.state.mystery.solution

    def draft():
        return {
            tuple(marks.drafted(line, part) for part in ("victim", "murderer", "weapon", "room")) for line in range(3)
        }

    match.set_help(match.actor, "deduce")
    deduced = {line for line in draft() if any(line[1:])}
    true_lines = [(each.victim, each.murderer, each.weapon, each.room) for each in solution]
    assert deduced and all(any(set(line) <= {"", *true} for true in true_lines) for line in deduced)
    match.set_help(match.actor, "manual")
    assert draft() == {("",) * 4}
    for _ in range(150):
        if settles := marks.hint().settles:
            marks.take_down(*settles)
    assert marks.hint().settles is None and deduced <= draft()


@pytest.mark.parametrize("level", ["manual", "deduce"])
def test_the_accusation_form_knows_only_what_the_level_and_the_pencil_give_it(level):
    match = begin("cake")
    while len(match.view(match.actor).sheet.answers) > 1:
        match.act(match.actor, like_the_computer(match))
    seat, answer = match.actor, match.state.deal.answer
    innocent = next(each.id for each in match.edition.rules.characters if each.id != answer.culprit)
    match.set_help(seat, level)
    match.mark(seat, answer.time, "ring")
    driver = at_the_table(match)
    while not isinstance(driver.scene, AccusationScene):
        assert level == "deduce" or not any("know it all" in words for words in driver.words)
        cake.step(driver, like_the_computer)
    assert driver.scene.picks == (list(answer.parts) if level == "deduce" else ["", answer.time, ""])
    driver.click(f"entry:{innocent}")
    assert any("Careful" in words for words in driver.words) == (level == "deduce")


@pytest.mark.privacy
@pytest.mark.parametrize("game", PRESETS)
def test_nothing_public_depends_on_the_help_level_or_on_taking_a_free_hint(game):
    def watch(level):
        def play(driver):
            driver.click(BOOKS[game][0], "open")
            if level == "manual":
                driver.click("hint")
                driver.click(*driver.clickable("hint:cards"))
                list(read_hint(driver, "hint"))
            driver.click("done")
            for _ in range(8 if game == "cake" else 0):
                cake.step(driver, like_the_computer)

        match = under_way(game)
        for seat in 0, 1:
            match.set_help(seat, level)
        return public_record(match, play)

    assert first_difference(watch("manual"), watch("deduce")) is None


def test_a_covered_step_of_a_hint_opens_when_it_is_clicked():
    driver = at_the_table(under_way("pie"))
    driver.click("notebook", "open", "hint", "hint-uncover:2")
    assert driver.scene.hints.hint.conclusion.text in driver.words
    assert not driver.clickable("hint-uncover")


def test_the_pause_menu_changes_a_computers_level_and_keeps_it_for_the_seat():
    driver = at_the_table(under_way("cake"))
    seat = 1 - driver.match.actor
    driver.click("menu", f"seat-{seat}:sleuth", f"level-{seat}:master", f"seat-{seat}:None", f"seat-{seat}:master")
    assert driver.match.lineup.seats[seat].computer == "master"


def test_the_review_says_that_a_winner_who_guessed_was_not_sure():
    match = begin("cake")
    while not (guess := [each for each in match.legal(match.actor) if isinstance(each, Accuse)]):
        match.act(match.actor, like_the_computer(match))
    winner = match.actor
    match.act(winner, next(each for each in guess if each.answer == match.state.deal.answer))
    driver = at_the_table(match)
    driver.click("review")
    assert [driver.words.count(words) for words in ("Won without being sure", "Needed more clues")] == [1, 1]
    driver.click(f"knew:{winner}")
    assert driver.scene.number == 1


@pytest.mark.parametrize("game", PRESETS)
def test_the_review_steps_through_the_game_and_jumps_to_when_the_winner_knew(game):
    match = play_out(begin(game, 0, 2))
    (winner,) = match.outcome.winners
    driver = at_the_table(match)
    driver.click("review")
    scene = driver.scene
    knew, last = scene.review.first_knew(winner), len(scene.review.turns) - 1
    assert f"Could know on turn {knew}" in driver.words and "back" not in driver.clickable()
    driver.click("onward", "onward", "back")
    assert f"Turn 1 of {last}" in driver.words
    driver.click("next-clue")
    assert any(progress[scene.number] > progress[1] for progress in scene.review.progress)
    driver.click(f"knew:{winner}")
    assert scene.number == knew
    assert not any(writing.cut_off for writing in driver.canvas.writings)
    if game == "cake":
        assert tip_on(driver, f"base:{match.state.deal.answer.culprit}") == "the crumbs"
    elif game == "pie":
        assert {f"clue:{id}" for id in true_marks(match, 0)} <= {target.id for target in driver.canvas.targets}
    else:
        assert match.edition.rules.cast.mention(match.state.identities[1]) in tip_on(driver, "cards-of:1")
    driver.click("done")
    assert isinstance(driver.scene, FinaleScene)


@pytest.mark.parametrize(("game", "preset"), [("cake", "riddles"), ("cake", "together-hard"), ("pie", "caper")])
def test_every_kind_of_hint_that_a_game_gives_can_be_drawn(game, preset):
    driver, match, nudges = Driver(painted=False), new_match(game, 3, preset=preset), set()
    while match.outcome is None:
        hint = Table(match).notes(match.actor).hint()
        if hint.nudge not in nudges and match.state.phase in ("roll", "decide"):
            nudges.add(hint.nudge)
            driver.open(caught_up(Match(match.kit, match.record)))
            driver.click(*driver.clickable("skip"), "notebook")
            driver.click(*driver.clickable("open"), "hint")
            while steps := driver.clickable("hint-step"):
                driver.click(*steps)
            assert driver.scene.hints.hint == hint
        match.act(match.actor, like_the_computer(match))
    assert len(nudges) > 1
