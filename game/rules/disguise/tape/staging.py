"""Turns the script into one mystery's tape."""

from collections.abc import Iterator

from game.core.chance import Chance
from game.rules.disguise.tape.beats import Beat, Business, Cut, Enter, Exit, Scene, Tape
from game.rules.disguise.tape.blocking import moments, without_lesson
from game.rules.disguise.tape.cast import Cast
from game.rules.disguise.tape.casting import cast_business
from game.rules.disguise.tape.continuity import Continuity
from game.rules.disguise.tape.script import INTRODUCTION, SceneScript, Script
from game.rules.disguise.tape.stagecraft import HANDLINGS


def stage_tape(cast: Cast, script: Script, chapter: str, chance: Chance, *, lesson: bool) -> Tape:
    """The introduction and the chapter's five scenes or, for Pry's lesson (D17), the introduction alone."""
    written = script.introduction if lesson else without_lesson(cast, script.introduction)
    (opening,) = cast_business(cast, script.stagecraft, [written], chance)
    scenes = [Scene(0, opening.id, opening.title, INTRODUCTION, script.home, tuple(_act(opening)))]
    if not lesson:
        place = script.chapter[chapter]
        for number, scene in enumerate(cast_business(cast, script.stagecraft, place.scenes, chance), start=1):
            scenes.append(Scene(number, scene.id, scene.title, place.id, place.city, tuple(_act(scene))))
    return Tape(chapter, lesson, tuple(scenes))


def _act(scene: SceneScript) -> Iterator[Beat]:
    """One beat for each cue, so that an index means the same in the script and on the tape."""
    things = Continuity(scene)
    for moment in moments(scene):
        cue = moment.cue
        if cue.cut:
            yield Cut(cue.cut, cue.present, cue.ornaments, things.in_view(moment))
        elif cue.enter:
            yield Enter(cue.enter, cue.door, things.carried_by(cue.enter))
        elif cue.exit:
            yield Exit(cue.exit, cue.door, things.carried_by(cue.exit))
        elif cue.does is None:
            yield cue.line
        elif cue.does in HANDLINGS:
            yield Business(cue.who, cue.does, cue.thing, *things.handle(moment))
        else:
            door = cue.door if cue.does == "open-door" else None
            yield Business(cue.who, cue.does, cue.thing, door=door, joined_by=cue.joined_by)
