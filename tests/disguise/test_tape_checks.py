"""A script that cannot be staged is refused, with the place and the cure."""

from random import Random

import msgspec
import pytest
import yaml
from msgspec.structs import replace

from game.rules.disguise.tape.beats import Business, Cut, Exit, Place
from game.rules.disguise.tape.checks import cast_flaws, script_flaws
from game.rules.disguise.tape.descriptions import describe_tape, lesson_descriptions
from game.rules.disguise.tape.script import Cue
from tests.support.tape import CAST, CRAFT, SCRIPT, staged

OPENING = "{cut: hall, present: [pry, plum, rose]}"
FIRST_SCENE = SCRIPT.chapters[0].scenes[0]
SCENE_PATH = ("chapters", 0, "scenes", 0)


def with_first_scene(beats):
    paris, *others = SCRIPT.chapters
    scenes = replace(FIRST_SCENE, beats=tuple(beats)), *paris.scenes[1:]
    return replace(SCRIPT, chapters=(replace(paris, scenes=scenes), *others))


def with_introduction(beats):
    return replace(SCRIPT, introduction=replace(SCRIPT.introduction, beats=tuple(beats)))


def written(beats):
    return with_first_scene(msgspec.convert(yaml.safe_load(f"[{beats}]"), list[Cue]))


def only_flaw(script):
    (flaw,) = script_flaws(CAST, script)
    return flaw


PICKS_UP = "{who: plum, does: pick-up, thing: rope}"
UNSTAGEABLE = [
    ("{exit: plum}, {who: plum, does: sniff, thing: rope}", (2, "who"), "plum is not in the hall"),
    ("{who: green, says: Hello.}", (1, "who"), "Have them enter"),
    ("{who: pry, to: green, says: Hello.}", (1, "to"), "green is not in the hall"),
    ("{who: pry, to: pry, says: Hello.}", (1, "who"), "named twice"),
    ("{says: Hello.}", (1, "says"), "Add who"),
    ("{exit: green}", (1, "exit"), "green is not in the hall"),
    ("{enter: plum}", (1, "enter"), "in the room twice"),
    ("{enter: green}, {enter: gray}, {enter: white}", (3, "enter"), "holds 5 people"),
    ("{enter: poirot}", (1, "enter"), "no person 'poirot'"),
    ("{cut: attic}", (1, "cut"), "no room 'attic'"),
    ("{cut: lounge, ornaments: [piano]}", (1, "ornaments"), "no ornament 'piano'"),
    ("{who: plum, does: drop, thing: anvil}", (1, "thing"), "no prop or weapon 'anvil'"),
    ("{who: plum, does: drop}", (1, "does"), "needs 'thing'"),
    ("{who: plum, does: yawn, thing: rope}", (1, "does"), "takes no 'thing'"),
    ("{who: plum, does: drop, thing: rope, joined_by: [rose]}", (1, "joined_by"), "done together"),
    ("{enter: green, exit: plum}", (1,), "exactly one of"),
    ("{enter: green, mood: sad}", (1, "mood"), "Remove it"),
    (PICKS_UP + ", {who: plum, does: sniff, thing: fish}", (2, "thing"), "hands are full"),
    (PICKS_UP + ", {who: rose, does: hand-over, thing: fish, to: plum}", (2, "thing"), "plum's hands are full"),
    (PICKS_UP + ", {exit: plum}, {who: rose, does: drop, thing: rope}", (3, "thing"), "plum is holding 'rope'"),
    (f"{PICKS_UP}, {PICKS_UP}", (2, "thing"), "already"),
    ("{who: plum, does: drop, thing: rope}, {who: plum, does: put-down, thing: rope}", (2, "thing"), "not holding"),
    ("{who: plum, does: pocket, thing: rope}, " + PICKS_UP, (2, "thing"), "pocket for good"),
    ("{who: plum, does: drop, thing: rope}, {cut: lounge, present: [plum]}, " + PICKS_UP, (3, "thing"), "left in"),
    ("{who: plum, does: use, thing: clock}", (1, "thing"), "List it in the cut's ornaments"),
    ("{exit: plum}, {exit: rose}, {business: antic}", (3,), "needs a suspect"),
    ("{exit: plum}, {business: chorus}", (2,), "needs two suspects"),
    (PICKS_UP + ", {exit: rose}, {business: prop}", (3,), "no fixed handling"),
    ("{business: ornament}, " * 4, (0,), "holds 3 ornaments"),
    ("{business: prop}, " * 5, (0,), "table holds 4"),
    ("{business: antic}, " * 7, (), "7 antic gaps"),
]


@pytest.mark.parametrize(("beats", "where", "message"), UNSTAGEABLE, ids=[each[2] for each in UNSTAGEABLE])
def test_a_beat_that_cannot_be_staged_is_refused(beats, where, message):
    flaw = only_flaw(written(f"{OPENING}, {beats}"))
    assert flaw.where == (*SCENE_PATH, "beats", *where)
    assert message in flaw.message


def test_a_scene_must_open_on_a_room():
    assert "Put a cut first" in only_flaw(written("{enter: pry}")).message


def test_fixed_business_carries_a_thing_from_room_to_room():
    script = written(
        f"{OPENING}, {PICKS_UP}, {{exit: plum}}, {{cut: lounge, present: [plum, green, peach, mustard]}},"
        "{who: plum, does: put-down, thing: rope}, {business: antic}"
    )
    assert list(script_flaws(CAST, script)) == []
    _, _, leaves, cut, puts_down, _ = staged("blue", 0, script=script).scene(1).beats
    held = Place("rope", "hand", "plum")
    assert leaves == Exit("plum", "left", "rope")
    assert isinstance(cut, Cut)
    assert cut.things == (held,)
    assert puts_down == Business("plum", "put-down", "rope", held, Place("rope", "table"))


def test_a_chapter_must_give_cards_something_to_say_about_everything():
    paris = SCRIPT.chapters[0]
    scenes = tuple(replace(FIRST_SCENE, id=f"again-{number}", beats=FIRST_SCENE.beats[:3]) for number in range(5))
    flaws = list(script_flaws(CAST, replace(SCRIPT, chapters=(replace(paris, scenes=scenes),))))
    assert {flaw.where for flaw in flaws} == {("chapters", 0)}
    for message in ("too little business for rose", "'bedroom' is never seen", "Add 5 more of 'business: weapon'"):
        assert any(message in flaw.message for flaw in flaws)


def test_the_lesson_needs_its_four_beats_and_they_must_be_unmistakable():
    beats = SCRIPT.introduction.beats
    unmarked = [replace(cue, lesson=None) if cue.lesson == "victim" else cue for cue in beats]
    assert "'lesson: victim'" in only_flaw(with_introduction(unmarked)).message
    assert "other suspects use doors" in only_flaw(with_introduction([*beats, Cue(exit="white")])).message


def test_stagecraft_must_have_words_and_playable_motions():
    verbs = {motion: verb for motion, verb in CRAFT.verbs.items() if motion != "yawn"}
    assert only_flaw(replace(SCRIPT, stagecraft=replace(CRAFT, verbs=verbs))).where == ("stagecraft", "verbs")
    timid = replace(CRAFT, weapon_motions=("pick-up",))
    assert only_flaw(replace(SCRIPT, stagecraft=timid)).where == ("stagecraft", "weapon_motions")


def test_suspects_need_known_traits_and_a_set_of_their_own():
    first, second, third, *rest = CAST.suspects
    suspects = first, replace(second, traits=first.traits), replace(third, traits=("wig",)), *rest
    assert [flaw.where for flaw in cast_flaws(replace(CAST, suspects=suspects))] == [
        ("suspects", 1, "traits"),
        ("suspects", 2, "traits", 0),
    ]


def test_any_edit_that_passes_the_checks_can_be_staged_and_described():
    whim = Random(0)
    stock = [cue for scene in SCRIPT.scenes for cue in scene.beats if not cue.says]
    passed = 0
    for seed in range(80):
        scene, rebuild = whim.choice([(FIRST_SCENE, with_first_scene), (SCRIPT.introduction, with_introduction)])
        beats = list(scene.beats)
        start = whim.randrange(len(beats))
        beats[start : start + whim.randrange(2)] = whim.sample(stock, whim.randrange(3))
        script = rebuild(beats)
        if not any(True for _ in script_flaws(CAST, script)):
            passed += 1
            targets = {each.target for each in describe_tape(CAST, script, staged("blue", seed, script=script))}
            assert targets == {*CAST.suspect, *CAST.room, *CAST.weapon}
            assert lesson_descriptions(CAST, script, staged("blue", seed, lesson=True, script=script)).room.target
    assert 15 < passed < 75
