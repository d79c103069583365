"""What the released game dealt: its case codes, and its saves of six scenes."""

import lzma
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from game.core.case_code import read_case_code
from game.core.chance import Chance
from game.games import kit_for
from game.match.match import Match
from game.rules.disguise import events as ev
from game.rules.disguise import generator
from game.rules.disguise.kit import KIT
from game.rules.disguise.murders import Murder
from game.storage.saves import decode_save
from tests.disguise.tables import RULES, edition, events, idle, lineup, mystery
from tools.disguise.proof import mystery_for
from tools.storage import old_saves

PINNED = [line.split() for line in Path(__file__).with_name("released_murders.txt").read_text().splitlines()[1:]]


@pytest.mark.parametrize("case", RULES.case)
def test_a_released_case_code_gives_the_same_murders(case):
    pinned = [(read_case_code(code, RULES.case), murders) for code, *murders in PINNED]
    ours = {seed: murders for (id, seed), murders in pinned if id == case}
    assert len(ours) == 4
    for seed, murders in ours.items():
        dealt = Match.begin(KIT, edition(case), lineup(1, 1), seed).state.mystery
        assert dealt.solution == tuple(Murder(*each.split(",")) for each in murders)


@pytest.mark.parametrize("case", ["blue-2", "green-4", "red-6"])
def test_the_murders_owe_nothing_to_what_is_staged(case, monkeypatch):
    usual, stage_tape = mystery(case), generator.stage_tape
    elsewhere = next(each for each in RULES.script.chapter if each != RULES.case[case].chapter)
    moved = mystery_for(RULES, replace(RULES.case[case], chapter=elsewhere), 0)

    def with_other_luck(cast, script, chapter, chance, **options):
        return stage_tape(cast, script, chapter, Chance(Random(chance.below(1000))), **options)

    monkeypatch.setattr(generator, "stage_tape", with_other_luck)
    for other in moved, mystery_for(RULES, RULES.case[case], 0):
        assert other.tape.scenes != usual.tape.scenes
        assert other.solution == usual.solution


def test_the_introduction_belongs_to_the_introductory_game_alone():
    for case in RULES.cases:
        scenes = mystery(case.id).tape.scenes
        assert [each.number for each in scenes] == ([0] if case.id == "blue-1" else [1, 2, 3, 4, 5])
        assert (RULES.script.introduction.id in [each.id for each in scenes]) == (case.id == "blue-1")


def test_a_released_save_goes_on_through_its_six_scenes():
    match = decode_save(lzma.decompress((old_saves.FOLDER / "disguise-format-1.json.xz").read_bytes()), kit_for)
    while match.state.round_number < 7:
        idle(match)
    shown = [each.showing.scene for each in events(match, ev.ShowingBegan) if each.showing.occasion == "first"]
    assert shown == list(match.view(None).shown) == [0, 1, 2, 3, 4, 5]
    assert sum(each.round == "interrogations" for each in events(match, ev.RoundBegan)) == 5
    assert all(end.target for card in match.view(0).sheet.cards for end in card.loose_ends)
