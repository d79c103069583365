"""The shipped cast and script, and tapes staged from them."""

import os
from functools import cache
from random import Random

from msgspec.structs import replace

from game.core.chance import Chance
from game.rules.disguise.tape.beats import Tape
from game.rules.disguise.tape.cast import Cast
from game.rules.disguise.tape.script import Script
from game.rules.disguise.tape.staging import stage_tape
from tests.support.editions import shipped

_RULES = shipped("disguise").rules
CAST: Cast = _RULES.cast
SCRIPT: Script = _RULES.script
CRAFT = SCRIPT.stagecraft
REMARKS = _RULES.remarks
STORIES = {each.id: (each.scenes, *_RULES.stories[each.id]) for each in SCRIPT.chapters}
SCENES = (SCRIPT.introduction, *(scene for stories in STORIES.values() for story in stories for scene in story))
CASTINGS = int(os.environ.get("TAPE_CASTINGS", "25"))


def staged(chapter: str, seed: int, *, lesson: bool = False, script: Script | None = None) -> Tape:
    """Unless a script is given, the seeds take the chapter's stories in turn."""
    story = STORIES[chapter][seed % len(STORIES[chapter])]
    script = script or replace(SCRIPT, chapters=(replace(SCRIPT.chapter[chapter], scenes=story),))
    return stage_tape(CAST, script, chapter, Chance(Random(f"{chapter}/{seed}")), lesson=lesson, remarks=REMARKS)


@cache
def many_tapes() -> tuple[Tape, ...]:
    """Castings of every chapter, and of the lesson."""
    chapters = [staged(chapter, seed) for chapter in SCRIPT.chapter for seed in range(CASTINGS)]
    return (*chapters, *(staged("blue", seed, lesson=True) for seed in range(CASTINGS)))
