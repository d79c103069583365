"""How long a case is likely to take. docs/reference/disguise.md gives the working."""

from game.rules.disguise.cases import Case
from game.rules.disguise.tape.beats import BUSINESS_SECONDS, CUT_SECONDS, WALK_SECONDS, Line, seconds
from game.rules.disguise.tape.script import Cue, Script

_TURN_SECONDS, _QUESTION_SECONDS = 60, 30
_TURNS_A_MURDER, _MORE_FOR_EACH_SIDE = 3, 1.5
_NEAREST_MINUTES = 5


def likely_minutes(script: Script, case: Case, sides: int, askers: int | None = None) -> int:
    """`askers` put a question in each round of interrogations: one for each side, unless told."""
    scenes = (script.introduction,) if case.introductory else script.chapter[case.chapter].scenes
    tape = sum(_cue_seconds(cue) for scene in scenes for cue in scene.beats)
    lesson = sum(seconds(Line("", step.says)) for step in script.lesson) if case.introductory else 0
    turns = (case.murders - case.introductory) * (_TURNS_A_MURDER + _MORE_FOR_EACH_SIDE * sides)
    # A round of questions follows every scene but the last.
    total = (
        tape
        + lesson
        + turns * _TURN_SECONDS
        + (len(scenes) - 1) * (sides if askers is None else askers) * _QUESTION_SECONDS
    )
    return _NEAREST_MINUTES * max(1, round(total / 60 / _NEAREST_MINUTES))


def _cue_seconds(cue: Cue) -> float:
    if cue.says:
        return seconds(cue.line)
    return CUT_SECONDS if cue.cut else WALK_SECONDS if cue.enter or cue.exit else BUSINESS_SECONDS
