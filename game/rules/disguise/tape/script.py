"""The shape of rules/disguise/script.yaml and its scenes. docs/tape.md explains each key."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from game.core.schema import OWN_FILE, Colour, Id, Name, Text
from game.rules.disguise.tape.beats import Line
from game.rules.disguise.tape.stagecraft import Door, Gesture, Mood, Motion, Stagecraft

INTRODUCTION: Final = "introduction"

Gap = Literal["weapon", "prop", "ornament", "antic", "chorus", "door"]
Part = Literal["murderer", "victim", "room", "weapon"]
Speech = Annotated[str, Meta(min_length=1, max_length=160)]
"""As much as fits in a caption."""


class Cue(Struct, frozen=True, omit_defaults=True):
    """One beat as it is written. Exactly one of cut, enter, exit, says, business and does is given."""

    cut: Id | None = None
    present: tuple[Id, ...] = ()
    ornaments: tuple[Id, ...] = ()
    enter: Id | None = None
    exit: Id | None = None
    door: Door = "left"
    who: str = ""
    says: Speech | None = None
    mood: Mood = "calm"
    gesture: Gesture = "none"
    to: str = ""
    business: Gap | None = None
    """A gap that casting fills."""
    does: Motion | None = None
    """Business that the writer has fixed."""
    thing: str = ""
    joined_by: tuple[Id, ...] = ()
    lesson: Part | None = None
    """The part of Pry's murder that this beat gives away."""

    @property
    def line(self) -> Line:
        return Line(self.who, self.says or "", self.mood, self.gesture, self.to)


class SceneScript(Struct, frozen=True):
    id: Id
    title: Name
    beats: Annotated[tuple[Cue, ...], Meta(min_length=1, max_length=200)]


class Chapter(Struct, frozen=True):
    id: Id
    city: Name
    colour: Colour
    scenes: Annotated[tuple[Annotated[SceneScript, OWN_FILE], ...], Meta(min_length=5, max_length=5)]


class LessonStep(Struct, frozen=True, omit_defaults=True):
    """One line of Pry's lesson, and what the screen does meanwhile."""

    says: Speech
    mood: Mood = "calm"
    gesture: Gesture = "none"
    fact: Annotated[int, Meta(ge=1, le=3)] | None = None
    """Which of his three cards is shown."""
    replays: Part | None = None
    """The part whose beat is shown again."""
    marks: Part | None = None
    """The part that he ticks on his factsheet."""


class Script(Struct, frozen=True, dict=True):
    stagecraft: Annotated[Stagecraft, OWN_FILE]
    home: Text
    """Where the introduction is set."""
    introduction: Annotated[SceneScript, OWN_FILE]
    lesson: tuple[LessonStep, ...]
    chapters: Annotated[tuple[Chapter, ...], Meta(min_length=1, max_length=9)]

    @cached_property
    def chapter(self) -> dict[str, Chapter]:
        return {each.id: each for each in self.chapters}

    @property
    def scenes(self) -> tuple[SceneScript, ...]:
        return (self.introduction, *(scene for chapter in self.chapters for scene in chapter.scenes))


def spoken_lines(script: Script, host: str) -> Iterator[Line]:
    """Everything that needs a voice. Lines are the same in every staging."""
    for scene in script.scenes:
        yield from (cue.line for cue in scene.beats if cue.says)
    for step in script.lesson:
        yield Line(host, step.says, step.mood, step.gesture)
