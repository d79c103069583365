"""Each case's story and opening, and what they cost a save and a start."""

from itertools import pairwise
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from game.built_in import rules_for_setup
from game.core.chance import Chance
from game.core.faults import BadInput
from game.core.seats import Lineup, Seat
from game.games import kit_for
from game.match.match import Match
from game.rules.disguise.kit import KIT
from game.rules.disguise.programme import opening_for, script_for
from game.rules.disguise.tape.beats import Business
from game.scenes.disguise.parlour.briefing import BriefingScene
from game.scenes.disguise.parlour.opening import OpeningScene
from game.scenes.disguise.parlour.scene import ParlourScene
from game.scenes.disguise.tape.director import direct
from game.scenes.disguise.tape.player import TapePlayer
from game.storage.editions import built_in_rules, load_rules
from game.storage.paths import ASSETS
from game.storage.paths import RULES as RULES_FOLDER
from game.storage.saves import decode_save, encode_save
from game.ui.canvas import Canvas
from tests.support.editions import shipped
from tools.tour import disguise
from tools.tour.driver import Driver

EDITION = shipped("disguise")
RULES = EDITION.rules
LINEUP = Lineup((Seat("Ann", "cat"), Seat("Ben", "dog")))
NUMBERS = "Murders", "Murderers", "Murderers also killed", "Different rooms", "Different weapons", "Innocent survivors"


def begin(case, rules=RULES, **options):
    return Match.begin(
        KIT, replace(EDITION, rules=rules, options=replace(EDITION.options, case=case, **options)), LINEUP, 1
    )


def at_the_table(match):
    driver = Driver(painted=False)
    driver.app.play(match)
    driver.settle()
    return driver


def go_on_to(driver, kind):
    while not isinstance(driver.scene, kind):
        disguise.step(driver, lambda match: match.legal(match.actor)[0])


def without_the_new_keys(folder):
    lines = built_in_rules(KIT).read_text("utf-8").splitlines()
    path = folder / "mine.yaml"
    path.write_text("\n".join(line for line in lines if not line.startswith(KIT.keys_for_play)), "utf-8")
    return load_rules(KIT, path)


def test_cases_that_follow_each_other_tell_different_stories_and_all_nine_are_told():
    stories = [script_for(RULES, case).chapters[0].scenes for case in RULES.cases if not case.introductory]
    assert all(not set(one) & set(other) for one, other in pairwise(stories))
    assert len(set(stories)) == 9
    assert [scene.id for scene in begin("blue-3").record.deal.mystery.tape.scenes] == [each.id for each in stories[1]]


@pytest.mark.parametrize("case", RULES.cases, ids=lambda case: case.id)
def test_each_case_has_half_a_minute_of_opening_and_a_picture_of_its_own(case):
    assert 20 <= direct(RULES.script.stagecraft, opening_for(RULES, case)).seconds <= 42
    assert (ASSETS / f"disguise/exhibits/{case.exhibit}.svg").exists()
    assert [each.exhibit for each in RULES.cases].count(case.exhibit) == 1


def test_a_game_begins_with_its_opening_and_the_numbers_can_be_found_again():
    driver = at_the_table(begin("blue-3"))
    scene, said = driver.scene, []
    assert isinstance(scene, OpeningScene)
    while scene.playing:
        assert not set(NUMBERS) & set(driver.words)
        said += driver.words
        driver.frame(0.5)
    assert {cue.says for cue in RULES.openings["blue-3"][1:]} <= set(said)
    assert set(NUMBERS) <= set(driver.words)
    go_on_to(driver, ParlourScene)
    driver.click("case")
    assert set(NUMBERS) <= set(driver.words)
    driver.click("again")
    assert driver.scene.playing


def test_an_opening_ends_with_a_faceless_figure_for_each_victim(monkeypatch):
    driver, drawn, stretch = at_the_table(begin("green-6")), [], Canvas.stretch
    monkeypatch.setattr(Canvas, "stretch", lambda self, file, *rest: (drawn.append(file), stretch(self, file, *rest)))
    for time, victims in (4, 0), (driver.scene.reel.seconds - 1, 5):
        driver.scene.time = time
        driver.frame(0.1)
        assert "tape/table.svg" in drawn
        assert drawn.count("tape/somebody.svg") == victims * drawn.count("tape/table.svg")
        drawn.clear()


def test_a_player_may_keep_only_some_cases_without_touching_the_openings():
    assert not list(KIT.rules_flaws(replace(RULES, cases=RULES.cases[:3])))


@pytest.mark.parametrize(
    ("case", "option", "lit"), [("blue-2", False, True), ("blue-3", False, False), ("blue-3", True, True)]
)
def test_easy_cases_and_the_switch_turn_the_spotlight_on(case, option, lit):
    driver = at_the_table(begin(case, spotlight=option))
    go_on_to(driver, TapePlayer)
    deed = next(cue for cue in driver.scene.reel.cues if isinstance(cue.beat, Business) and cue.beat.thing)
    driver.scene.time = deed.shown.start
    driver.frame(0.1)
    assert (
        deed.beat.thing.replace("-", " ") in " ".join(each for each in driver.words if len(each) < 16).lower()
    ) == lit


def test_no_preset_has_the_spotlight_and_a_save_that_never_heard_of_it_does():
    assert not any(preset.options.spotlight for preset in RULES.presets.values())
    assert msgspec.json.decode('{"case": "red-6"}', type=KIT.options_type).spotlight


def test_a_save_holds_only_its_own_story_and_can_deal_its_case_again():
    match = begin("green-3")
    saved = encode_save(match.record)
    assert b"tangiers-c1" in saved
    assert not any(other in saved for other in (b"tangiers-1", b"tangiers-b1", b"paris-", b"rangoon-"))
    assert RULES.script.introduction.beats[1].says.encode() not in saved
    assert len(saved) < 90_000
    whole = replace(EDITION, options=match.edition.options)
    again = KIT.game(decode_save(saved, kit_for).edition).deal(LINEUP, Chance(Random(5)))
    assert again == KIT.game(whole).deal(LINEUP, Chance(Random(5)))


def test_set_up_opens_on_rules_that_lack_only_what_a_match_needs():
    assert rules_for_setup("disguise") == replace(RULES, stories={}, openings={}, remarks={}, denouement=None)


def test_rules_with_one_story_and_no_openings_or_remarks_still_play(tmp_path):
    driver = at_the_table(begin("blue-3", without_the_new_keys(tmp_path)))
    assert isinstance(driver.scene, BriefingScene)
    assert set(NUMBERS) <= set(driver.words)
    go_on_to(driver, TapePlayer)
    assert driver.scene.reel.scene.id == "paris-1"


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("scenes/paris-b1.yaml", "who: pry", "who: pyr", "there is no person 'pyr'"),
        ("scenes/paris-b1.yaml", "id: paris-b1", "id: paris-1", "is used twice"),
        ("stories.yaml", "blue:", "bleu:", "there is no chapter 'bleu'"),
        ("openings.yaml", "present: [pry]", "present: [pry, plum]", "only 'pry' present"),
        ("openings.yaml", "blue-3:", "bleu-3:", "give it to a case that has none: blue-3."),
        ("openings.yaml", "cut: hall", "cut: attic", "there is no room 'attic'"),
    ],
)
def test_a_slip_in_a_story_or_an_opening_is_found_in_its_own_file(tmp_path, file, old, new, complaint):
    own = tmp_path / "disguise" / file
    own.parent.mkdir(parents=True)
    own.write_text((RULES_FOLDER / "disguise" / file).read_text("utf-8").replace(old, new, 1), "utf-8")
    (tmp_path / "mine.yaml").write_bytes(built_in_rules(KIT).read_bytes())
    with pytest.raises(BadInput) as refusal:
        load_rules(KIT, tmp_path / "mine.yaml")
    (fault,) = refusal.value.faults
    assert (fault.file, complaint in fault.message) == (str(own), True)
