"""The cast and the writing, as shipped."""

import re

import pytest

from game.rules.disguise.tape.beats import Cut, Enter, Line, seconds
from game.rules.disguise.tape.checks import cast_flaws, script_flaws
from game.rules.disguise.tape.script import spoken_lines
from tests.support.tape import CAST, CRAFT, SCRIPT, staged

CHAPTER_SCENES = [scene for chapter in SCRIPT.chapter for scene in staged(chapter, 0).scenes]


def people_in(scene):
    cuts = {who for beat in scene.beats if isinstance(beat, Cut) for who in beat.people}
    return cuts | {beat.who for beat in scene.beats if isinstance(beat, Enter)}


def rooms_in(scene):
    return {beat.room for beat in scene.beats if isinstance(beat, Cut)}


def having(trait):
    return {each.id for each in CAST.suspects if trait in each.traits}


def test_the_shipped_files_have_no_flaws():
    assert [*cast_flaws(CAST), *script_flaws(CAST, SCRIPT)] == []


def test_traits_agree_with_the_rulebook():
    assert having("accent") == {"mustard", "brunette", "rose", "scarlet"}
    assert "mustard" in having("smoking")
    assert not {"brunette", "rose"} & having("smoking")
    assert len({frozenset(each.traits) for each in CAST.suspects}) == 10
    assert len(CAST.traits) == 11
    assert all(2 <= len(having(trait.id)) <= 8 for trait in CAST.traits)


def test_there_are_sixteen_scenes_and_no_two_have_the_same_shape():
    shapes = {tuple((bool(cue.cut), bool(cue.says), cue.business) for cue in scene.beats) for scene in SCRIPT.scenes}
    assert len(shapes) == 16
    assert [(each.id, each.city) for each in SCRIPT.chapters] == [
        ("blue", "Paris"),
        ("green", "Tangiers"),
        ("red", "Rangoon"),
    ]


def test_the_introduction_shows_everyone_and_everywhere_in_about_three_minutes():
    scene = staged("blue", 0, lesson=True).scenes[0]
    assert 165 <= sum(map(seconds, scene.beats)) <= 195
    assert people_in(scene) == {beat.who for beat in scene.beats if isinstance(beat, Line)} == set(CAST.person)
    assert rooms_in(scene) == set(CAST.room)


@pytest.mark.parametrize("scene", CHAPTER_SCENES, ids=lambda scene: scene.id)
def test_a_chapter_scene_is_a_whole_little_play(scene):
    assert 45 <= sum(map(seconds, scene.beats)) <= 90
    assert len(rooms_in(scene)) >= 2
    assert len(people_in(scene) & set(CAST.suspect)) >= 4
    assert sum(isinstance(beat, Line) for beat in scene.beats) >= 10
    assert isinstance(scene.beats[-1], Line), "a scene ends on its punchline"


def test_no_line_names_anything_that_is_cast_afresh():
    names = [each.name for each in (*CAST.weapons, *CRAFT.props, *CRAFT.ornaments)]
    giveaway = re.compile(rf"\b({'|'.join(names)})s?\b", re.IGNORECASE)
    lines = [cue.says for scene in SCRIPT.scenes for cue in scene.beats if cue.says]
    assert [line for line in lines if giveaway.search(line)] == []


def test_every_line_suits_a_speech_synthesiser():
    speakable = re.compile(r"(?!.*\b(pawn|M\.|Sgt))[A-Z][A-Za-z ,.!?']{1,108}[.!?]")
    lines = [line.text for line in spoken_lines(SCRIPT, CAST.host.id)]
    assert len(lines) > 200
    assert [line for line in lines if not speakable.fullmatch(line)] == []


def test_prys_lesson_shows_three_facts_and_replays_each_part_before_marking_it():
    assert [step.fact for step in SCRIPT.lesson if step.fact] == [1, 2, 3]
    order = [(step.replays, step.marks) for step in SCRIPT.lesson]
    for part in ("murderer", "victim", "room", "weapon"):
        assert order.index((part, None)) < order.index((None, part))
