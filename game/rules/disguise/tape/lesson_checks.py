"""Whether the introduction gives Pry the four descriptions of his lesson (D17). Key paths start at the scene."""

from collections.abc import Iterator
from typing import get_args

from game.core.faults import Flaw
from game.rules.disguise.tape.blocking import guests_use_doors
from game.rules.disguise.tape.cast import Cast
from game.rules.disguise.tape.script import Cue, Part, SceneScript, Script


def lesson_flaws(cast: Cast, script: Script) -> Iterator[Flaw]:
    scene = script.introduction
    for part in get_args(Part):
        if sum(cue.lesson == part for cue in scene.beats) != 1:
            yield Flaw(("beats",), f"the lesson needs one beat for its {part}. Mark exactly one 'lesson: {part}'.")
    for index, cue in enumerate(scene.beats):
        if cue.lesson and (problem := _problem(cast, scene, cue)):
            yield Flaw(("beats", index, "lesson"), problem)


def _problem(cast: Cast, scene: SceneScript, cue: Cue) -> str | None:
    others = [each for each in scene.beats if each is not cue]
    if cue.lesson == "room":
        if not cue.ornaments:
            return "the lesson's room is known by an ornament. Mark a cut that lists one."
        if any(each.cut != cue.cut and cue.ornaments[0] in each.ornaments for each in others):
            return f"'{cue.ornaments[0]}' stands in another room too. Keep it to this one."
        return None
    if not cue.does or cue.who not in cast.suspect or cue.to or cue.joined_by:
        return f"the lesson's {cue.lesson} is known by a deed. Mark a beat where one suspect does something alone."
    if cue.lesson == "weapon":
        if cue.thing not in cast.weapon:
            return "nobody holds a weapon in this beat. Mark one whose thing is a weapon."
        if any(each.thing in cast.weapon and cue.who in (each.who, each.to) for each in others):
            return f"{cue.who} handles a weapon in another beat too. Give that one to someone else."
        return None
    if cue.lesson == "victim" and any(each.lesson == "murderer" and each.who == cue.who for each in others):
        return f"{cue.who} is the lesson's murderer too. Choose another victim."
    if any(each.thing == cue.thing if cue.thing else each.does == cue.does for each in others):
        return "this deed is too like another in the scene to point to one suspect. Change either of them."
    if cue.does == "open-door" and (guests_use_doors(cast, scene) or any(each.business == "door" for each in others)):
        return "other suspects use doors in this scene. Bring them on with cuts, or choose another deed."
    return None
