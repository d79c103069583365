"""Descriptions and questions, checked by reading their English back against the beats."""

import re
from collections import Counter, defaultdict
from functools import cache

import pytest

from game.rules.disguise.tape.beats import Business, Cut, Enter, Exit, Line, Place, Scene, Tape
from game.rules.disguise.tape.descriptions import describe_tape, lesson_descriptions
from game.rules.disguise.tape.questions import questions_for
from tests.support.tape import CAST, CRAFT, SCRIPT, many_tapes, staged

THINGS = {f"the {each.name.lower()}": each.id for each in (*CAST.weapons, *CRAFT.props, *CRAFT.ornaments)}
NAMES = {id: name for name, id in THINGS.items()}
ROOMS = {f"the {each.name.lower()}": each.id for each in CAST.rooms}
PEOPLE = {each.name: each.id for each in CAST.person.values()}
ANY_HANDLING = ("held", "handled", "hold", "held up", "picked up", "put down")


class Viewer:
    """Takes each phrase in its widest sense, and shares no code with what wrote it."""

    def __init__(self, scene):
        self.acts = set()
        """Who, a verb, its object, and the room."""
        self.contents = defaultdict(set)
        for beat in scene.beats:
            match beat:
                case Cut():
                    room = beat.room
                    self.contents[room] |= {*beat.people, *beat.ornaments, *(each.thing for each in beat.things)}
                    for each in beat.things:
                        if each.at == "hand":
                            self._note(each.who, ANY_HANDLING[:3], each.thing, room)
                case Enter() | Exit():
                    self.contents[room] |= {beat.who, beat.carrying}
                    way = "into" if isinstance(beat, Enter) else "out of"
                    self._note(beat.who, [f"seen walking {way} a room"], "", room)
                    if beat.who != "pry":
                        self._note(beat.who, ["opened the door"], "", room)
                    if beat.carrying:
                        self._note(beat.who, ANY_HANDLING[:3], beat.carrying, room)
                case Line():
                    self._note(beat.who, ["say anything"], "", room)
                case Business():
                    verb = CRAFT.ornament[beat.thing].use if beat.motion == "use" else CRAFT.verbs[beat.motion]
                    for who in (beat.who, *beat.joined_by):
                        self._note(who, (verb.do, verb.did, *(ANY_HANDLING if beat.before else ())), beat.thing, room)
                    if beat.motion == "hand-over":
                        self._note(beat.after.who, ("was handed", *ANY_HANDLING), beat.thing, room)
        self.clauses = defaultdict(set)
        for who, verb, thing, room in self.acts:
            objects = [NAMES[thing], "something", "anything at all"] if thing else [""]
            for each in objects + ["a weapon", "any weapon"] * (thing in CAST.weapon):
                self.clauses[f"{verb} {each}".strip()].add((who, room))

    def _note(self, who, verbs, thing, room):
        self.acts |= {(who, verb, thing, room) for verb in verbs}

    def suspect(self, phrase):
        if phrase in PEOPLE:
            return {PEOPLE[phrase]}
        if phrase in ("somebody", "someone"):
            return set(CAST.person)
        clause, place = re.fullmatch(r"the \w+ who (.+?)(?: in (the room .+))?", phrase).groups()
        return {who for who, room in self.clauses[clause] if not place or room in self.room(place)}

    def room(self, phrase):
        if phrase in ROOMS:
            return {ROOMS[phrase]}
        if found := re.fullmatch(r"the room (?:with|that had) (.+)", phrase):
            return {room for room, contents in self.contents.items() if THINGS[found[1]] in contents}
        found = re.fullmatch(r"the room where (some\w+) (.+)", phrase)
        doer, clause = (found or re.fullmatch(r"the room where (the .+) (held a weapon)", phrase)).groups()
        return {room for who, room in self.clauses[clause] if who in self.suspect(doer)}

    def weapon(self, phrase):
        if found := re.fullmatch(r"the weapon seen in (.+)", phrase):
            return {each for room in self.room(found[1]) for each in self.contents[room] if each in CAST.weapon}
        if found := re.fullmatch(r"the weapon (held|handled) by (.+)", phrase):
            did, doer = found.groups()
        else:
            doer, did = re.fullmatch(rf"the weapon that (some\w+|{'|'.join(PEOPLE)}) (.+)", phrase).groups()
        doers = self.suspect(doer)
        return {thing for who, verb, thing, _ in self.acts if who in doers and verb == did and thing in CAST.weapon}

    def says_yes(self, question):
        asked = re.fullmatch(r"(?:Did|Were) you (.+)\?", question)[1]
        visits = Counter(who for contents in self.contents.values() for who in contents)
        if asked == "appear at all":
            return set(visits)
        if asked == "in more than one room":
            return {who for who in visits if visits[who] > 1}
        if asked.startswith("in "):
            return {who for room in self.room(asked[3:]) for who in self.contents[room]}
        return {who for who, _ in self.clauses[asked]}


@cache
def described(tape):
    return describe_tape(CAST, SCRIPT, tape)


def misfits(tape):
    viewers = {scene.number: Viewer(scene) for scene in tape.scenes}
    return [
        phrase
        for each in described(tape)
        for phrase in each.phrases
        if getattr(viewers[each.scene], each.kind)(phrase) != {each.target}
    ]


def test_d2_every_description_fits_exactly_its_target():
    for tape in many_tapes():
        assert misfits(tape) == []


def test_descriptions_have_ids_of_their_own_and_point_to_silent_beats():
    for tape in many_tapes():
        assert len({each.id for each in described(tape)}) == len(described(tape))
        for each in described(tape):
            assert each.beats
            assert not any(isinstance(tape.scene(each.scene).beats[index], Line) for index in each.beats)


def test_the_introduction_and_every_chapter_describe_everything_at_least_twice():
    everything = {*CAST.suspect, *CAST.room, *CAST.weapon}
    for tape in many_tapes():
        offered = described(tape)
        ways = Counter(each.target for each in offered)
        assert {target for target in everything if ways[target] < 2} == set()
        assert {each.target for each in offered if each.depth == 1} == everything
        assert {each.kind for each in offered if each.depth == 2} == {"suspect", "room", "weapon"}


def test_every_scene_offers_ten_separate_things_to_notice():
    for tape in many_tapes():
        for scene in tape.scenes:
            direct = [each for each in described(tape) if each.scene == scene.number and each.depth == 1]
            ornaments = {each.id for each in direct if ":with:" in each.id}
            deeds = {index for each in direct for index in each.beats if isinstance(scene.beats[index], Business)}
            assert len(ornaments) + len(deeds) >= 10


def test_what_two_people_did_describes_neither():
    table, hand = Place("rope", "table"), Place("rope", "hand", "rose")
    beats = (
        Cut("hall", ("pry", "plum", "rose"), ("clock",), (table,)),
        Business("plum", "sniff", "rope", table, table),
        Business("rose", "pick-up", "rope", table, hand),
        Business("plum", "sneeze"),
        Business("pry", "sneeze"),
        Business("plum", "open-door", door="left"),
        Exit("rose", "left", "rope"),
        Cut("lounge", ("rose",), ("clock",), (hand,)),
    )
    tape = Tape("blue", False, (Scene(0, "test", "Test", "blue", "Paris", beats),))
    assert [each.phrases[0] for each in described(tape) if each.kind == "suspect"] == ["the guest who sniffed the rope"]
    assert not any("clock" in each.phrases[0] for each in described(tape))
    assert misfits(tape) == []


def test_d17_the_lesson_has_its_four_descriptions():
    for tape in (each for each in many_tapes() if each.lesson):
        assert [(each.target, each.phrases[0]) for each in lesson_descriptions(CAST, SCRIPT, tape)] == [
            ("peacock", "the guest who opened the door"),
            ("plum", "the guest who held up the papers"),
            ("lounge", "the room with the bird cage"),
            ("candlestick", "the weapon that M. Brunette held"),
        ]
    with pytest.raises(ValueError, match="not staged for the lesson"):
        lesson_descriptions(CAST, SCRIPT, staged("blue", 0))


def test_d9_every_question_fits_those_who_would_truthfully_say_yes():
    for tape in many_tapes():
        viewers = {scene.number: Viewer(scene) for scene in tape.scenes}
        questions = questions_for(CAST, SCRIPT, tape)
        assert len({each.id for each in questions}) == len({(each.scene, each.text) for each in questions})
        assert len({each.id for each in questions}) == len(questions)
        for each in questions:
            if each.scene is None:
                assert set(each.fits) == {suspect.id for suspect in CAST.suspects if each.topic in suspect.traits}
            else:
                assert set(each.fits) == viewers[each.scene].says_yes(each.text) & set(CAST.suspect), each
                pictures = {"room": CAST.room, "weapon": CAST.weapon, "prop": CRAFT.prop, "ornament": CRAFT.ornament}
                assert each.topic in pictures[each.topic_kind]


def test_every_scene_offers_several_different_ways_to_split_the_cast():
    for tape in many_tapes()[::5]:
        questions = questions_for(CAST, SCRIPT, tape)
        for scene in tape.scenes:
            assert len({each.fits for each in questions if each.scene == scene.number and len(each.fits) > 1}) >= 3
