"""Turns the script into one mystery's tape."""

from collections.abc import Iterator

from game.core.chance import Chance
from game.rules.disguise.tape.beats import Beat, Business, Cut, Enter, Exit, Scene, Tape
from game.rules.disguise.tape.blocking import moments
from game.rules.disguise.tape.cast import Cast
from game.rules.disguise.tape.casting import cast_business
from game.rules.disguise.tape.continuity import Continuity
from game.rules.disguise.tape.script import INTRODUCTION, SceneScript, Script
from game.rules.disguise.tape.stagecraft import HANDLINGS


def stage_tape(cast: Cast, script: Script, chapter: str, chance: Chance, *, lesson: bool) -> Tape:
    """The chapter's five scenes or, for Pry's lesson (D17), the introduction alone."""
    if lesson:
        written, first, setting, city = [script.introduction], 0, INTRODUCTION, script.home
    else:
        place = script.chapter[chapter]
        written, first, setting, city = list(place.scenes), 1, place.id, place.city
    filled = enumerate(cast_business(cast, script.stagecraft, written, chance), start=first)
    scenes = (Scene(number, each.id, each.title, setting, city, tuple(_act(each))) for number, each in filled)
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
