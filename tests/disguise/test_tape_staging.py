"""Casting, and the continuity of what it stages."""

from collections import defaultdict

import msgspec

from game.rules.disguise.tape.beats import Business, Cut, Enter, Exit, Line, Place, Tape
from game.rules.disguise.tape.captions import caption, tape_notes
from game.rules.disguise.tape.stagecraft import MOST_ON_STAGE, MOST_ON_TABLE, MOST_ORNAMENTS, MOTIONS
from tests.support.tape import CAST, CRAFT, SCRIPT, many_tapes, staged


def business_of(tapes):
    return [beat for tape in tapes for scene in tape.scenes for beat in scene.beats if isinstance(beat, Business)]


def play(scene):
    """Acts a scene from its beats alone, as the tape player must."""
    left_behind, room, people, ornaments, things = {}, None, [], (), {}
    for beat in scene.beats:
        match beat:
            case Cut():
                left_behind[room] = ornaments, {each for each in things.values() if each.at in ("table", "floor")}
                room, people, ornaments = beat.room, list(beat.people), beat.ornaments
                things = {each.thing: each for each in beat.things}
                lying = {each for each in beat.things if each.at != "hand"}
                assert left_behind.get(room, (ornaments, lying)) == (ornaments, lying)
            case Enter():
                assert beat.who not in people
                people.append(beat.who)
                if beat.carrying:
                    things[beat.carrying] = Place(beat.carrying, "hand", beat.who)
            case Exit():
                people.remove(beat.who)
                if beat.carrying:
                    assert things.pop(beat.carrying) == Place(beat.carrying, "hand", beat.who)
            case Line():
                assert {beat.who, beat.to or beat.who} <= set(people)
            case Business():
                assert {beat.who, *beat.joined_by} <= set(people)
                assert beat.motion != "use" or beat.thing in ornaments
                if beat.before:
                    assert things.pop(beat.thing) == beat.before
                    assert beat.who not in [each.who for each in things.values()], "the doer's hand is free"
                    if beat.after.at != "pocket":
                        things[beat.thing] = beat.after
        carriers = [each.who for each in things.values() if each.at == "hand"]
        assert len(set(carriers)) == len(carriers)
        assert set(carriers) <= set(people)
        assert len(people) <= MOST_ON_STAGE
        assert len(ornaments) <= MOST_ORNAMENTS
        assert sum(each.at == "table" for each in things.values()) <= MOST_ON_TABLE


def test_every_casting_can_be_acted_with_no_inference():
    for tape in many_tapes():
        assert [scene.number for scene in tape.scenes] == ([0] if tape.lesson else [1, 2, 3, 4, 5])
        for scene in tape.scenes:
            play(scene)


def test_a_seed_gives_one_tape_and_it_survives_a_save():
    tape = staged("red", 1)
    assert tape == staged("red", 1) != staged("red", 2)
    assert msgspec.json.decode(msgspec.json.encode(tape), type=Tape) == tape


def test_lines_never_change_and_all_business_does():
    seen = defaultdict(list)
    for tape in many_tapes():
        for scene in () if tape.lesson else tape.scenes:
            for index, beat in enumerate(scene.beats):
                seen[scene.id, index].append(beat)
    for where, beats in seen.items():
        match beats[0]:
            case Line():
                assert len(set(beats)) == 1, where
            case Business():
                assert len({beat.who for beat in beats}) > 1, where
            case Cut():
                assert len({beat.ornaments for beat in beats}) > 10, where


def test_d17_the_lesson_always_has_its_four_beats():
    for tape in (each for each in many_tapes() if each.lesson):
        deeds = {(beat.who, beat.motion, beat.thing) for beat in business_of([tape])}
        assert {("peacock", "open-door", ""), ("plum", "hold-aloft", "papers")} <= deeds
        assert ("brunette", "hold-aloft", "candlestick") in deeds
        cuts = [beat for beat in tape.scenes[0].beats if isinstance(beat, Cut)]
        assert {cut.room for cut in cuts if "bird-cage" in cut.ornaments} == {"lounge"}


def test_the_whole_vocabulary_gets_used():
    beats = business_of(many_tapes())
    assert {beat.motion for beat in beats} == set(MOTIONS)
    assert {beat.thing for beat in beats} == {"", *CAST.weapon, *CRAFT.prop, *CRAFT.ornament}


def test_captions_put_silent_beats_into_words():
    things = Place("rope", "table"), Place("cake", "floor"), Place("fish", "hand", "plum")
    handed = Place("fish", "hand", "plum"), Place("fish", "hand", "rose")
    captions = {
        Cut("dining-room", ("plum", "rose"), ("clock", "armour"), things): (
            "Professor Plum and Madam Rose are in the dining room, with the clock and the suit of armour; "
            "on the table, the rope; on the floor, the cake; Professor Plum carries the fish."
        ),
        Business("plum", "hand-over", "fish", *handed): "Professor Plum hands over the fish to Madam Rose.",
        Business("gray", "use", "clock"): "Sgt. Gray winds the clock.",
        Business("rose", "bow", joined_by=("plum",)): "Madam Rose and Professor Plum take a bow.",
        Exit("rose", "left", "fish"): "Madam Rose walks out, carrying the fish.",
        Enter("pry", "left"): "Inspector Pry comes in.",
    }
    assert {beat: caption(CAST, SCRIPT, beat) for beat in captions} == captions


def test_tape_notes_list_the_silent_beats_and_the_speakers():
    tape = staged("blue", 0, lesson=True)
    *notes, speakers = tape_notes(CAST, SCRIPT, tape, 0)
    assert len(notes) == sum(not isinstance(beat, Line) for beat in tape.scenes[0].beats)
    assert notes[1] == "Mrs. Peacock opens the door."
    assert all(each.name in speakers for each in CAST.suspects)
