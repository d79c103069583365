"""Cards that are fair to read, and that the checks of it can fail."""

from collections import defaultdict

import pytest
from msgspec.structs import replace

from game.rules.disguise.cards import Fact
from game.rules.disguise.forms import Forms, lists_of, shape_of
from game.rules.disguise.murders import PARTS
from game.rules.disguise.tape.beats import Cut
from game.rules.disguise.tape.checks import script_flaws
from game.rules.disguise.tape.descriptions import Description
from game.rules.disguise.tape.script import Cue
from game.rules.disguise.tape.stagecraft import MOST_ORNAMENTS
from game.rules.disguise.wording import Mention, print_card
from tests.disguise.tables import RULES, mystery
from tests.support.tape import CAST, SCRIPT, many_tapes, staged
from tools.disguise.proof import faults_of, mystery_for
from tools.disguise.reading import answers_without_the_tape, card_faults, refurnished_rooms, two_faced_phrases

SEEDS = range(6)
CASES = "blue-1", "blue-2", "green-4", "red-6"


def card_of(form, **blanks):
    """Each blank is an id, or an id with a phrase and its scene."""
    shape = shape_of("ties", form)
    things = {blank: each if isinstance(each, str) else each[0] for blank, each in blanks.items()}
    mentions = {
        blank: Mention(Description("", each[2], "suspect", each[0], (each[1],), 1, ()), each[1])
        for blank, each in blanks.items()
        if not isinstance(each, str)
    }
    return print_card(0, form, Fact(shape, tuple(things[blank] for blank in shape.blanks)), mentions, CAST)


def furniture_of(tape):
    furniture = defaultdict(set)
    for beat in (beat for scene in tape.scenes for beat in scene.beats if isinstance(beat, Cut)):
        furniture[beat.room].add(beat.ornaments)
    return furniture


@pytest.mark.parametrize("case", CASES)
def test_no_card_is_long_nests_twice_tells_itself_or_lacks_a_scene_number(case):
    for card in (card for seed in SEEDS for card in mystery(case, seed).cards):
        assert list(card_faults(RULES, card)) == [], card.text


@pytest.mark.parametrize("case", CASES)
def test_a_phrase_means_one_thing_in_a_deck(case):
    for seed in SEEDS:
        assert two_faced_phrases(RULES, mystery(case, seed)) == []


def test_a_scenes_number_follows_its_phrase():
    card = card_of(
        "{murderer} murdered {victim}.",
        murderer=("plum", "the guest who danced", 4),
        victim=("rose", "the guest who yawned", 2),
    )
    assert card.text == "The guest who danced [4] murdered the guest who yawned [2]."
    assert list(card_faults(RULES, card)) == []
    assert list(card_faults(RULES, replace(card, text=card.text.replace("[4]", "[2]")))) == [
        "a phrase lacks its scene's number"
    ]


def test_the_checks_notice_unfair_cards():
    def faults(form, **blanks):
        return list(card_faults(RULES, card_of(form, **blanks)))

    where = "hall", "the room where somebody dropped the teapot", 1
    who = "plum", "the person who dropped the teapot", 1
    assert faults("In {room}, {murderer} struck.", room=where, murderer=who) == ["it tells itself"]
    held = "rope", "the weapon that Miss Peach held", 1
    assert faults("{murderer} used {weapon}.", murderer="peach", weapon=held) == ["it tells itself"]
    nested = {
        "murderer": ("plum", "the guest who sniffed something in the room with the harp", 1),
        "weapon": ("rope", "the weapon held by the man who danced", 1),
    }
    assert faults("{murderer} used {weapon}.", **nested) == ["more than one description is nested"]
    assert faults("{murderer} once used {weapon}.", **nested)[0] == "too long"
    twins = (
        card_of("{murderer} used {weapon}.", murderer="plum", weapon=each) for each in (held, ("knife", held[1], 2))
    )
    assert two_faced_phrases(RULES, replace(mystery(), cards=tuple(twins))) == [held[1]]
    spliced = replace(mystery().tape, scenes=(*mystery().tape.scenes, *mystery(seed=1).tape.scenes))
    assert refurnished_rooms(replace(mystery(), tape=spliced))


def test_a_room_keeps_its_furniture_and_shares_none():
    for tape in many_tapes():
        furniture = furniture_of(tape)
        assert {len(seen) for seen in furniture.values()} == {1}
        everything = [each for (standing,) in furniture.values() for each in standing]
        assert len(everything) == len(set(everything))


@pytest.mark.parametrize("listed", [[("gong",)], [("gong", "harp"), ("safe", "globe")]])
def test_what_a_writer_puts_in_a_room_stays_there_as_far_as_the_room_holds_it(listed):
    paris, *others = SCRIPT.chapters
    scenes = list(paris.scenes)
    without_hall = [n for n, scene in enumerate(scenes) if all(cue.cut != "hall" for cue in scene.beats)]
    for number, ornaments in zip(without_hall, listed, strict=False):
        cut = Cue(cut="hall", present=("pry",), ornaments=ornaments)
        scenes[number] = replace(scenes[number], beats=(*scenes[number].beats, cut))
    script = replace(SCRIPT, chapters=(replace(paris, scenes=tuple(scenes)), *others))
    assert list(script_flaws(CAST, script)) == []
    for seed in SEEDS:
        seen = furniture_of(staged(paris.id, seed, script=script))["hall"]
        assert all(any(set(ornaments) <= set(each) for each in seen) for ornaments in listed)
        assert max(map(len, seen)) <= MOST_ORNAMENTS
        assert (len(seen) == 1) == (len(listed) == 1)


def test_half_of_each_murder_in_the_introductory_game_needs_the_tape():
    case = RULES.case["blue-1"]
    for made in (mystery("blue-1", seed) for seed in range(12)):
        named = {thing for card in made.cards for thing in card.named}
        for murder in set(made.solution) - {RULES.lesson.murder}:
            assert sum(murder.part(part) not in named for part in PARTS) >= 2
        assert answers_without_the_tape(RULES, case, made) <= 4
    outright = replace(made, cards=tuple(replace(card, loose_ends=()) for card in made.cards))
    assert answers_without_the_tape(RULES, case, outright) == 8


def test_a_players_own_long_sentences_still_take_descriptions():
    wordy = {sort: tuple(f"{'Well, ' * 20}{form}" for form in forms) for sort, forms in lists_of(RULES.forms).items()}
    rules, case = replace(RULES, forms=Forms(**wordy)), RULES.case["blue-2"]
    assert all("too long" in fault for fault in faults_of(rules, case, mystery_for(rules, case, 0)))
