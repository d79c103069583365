"""Everything that is said aloud. To voice something new, add its source to `_SOURCES`."""

from collections.abc import Iterator
from typing import NamedTuple

from game.games import kit_for
from game.rules.disguise.tape.script import spoken_lines
from game.scenes.cake.speech import every_line
from game.storage.editions import load_rules
from game.storage.voices import NARRATOR


class Line(NamedTuple):
    speaker: str
    text: str
    """As it is captioned, and as `clip_for` is asked for it."""


def all_lines() -> list[Line]:
    return list(dict.fromkeys(line for source in _SOURCES for line in source()))


def _tape() -> Iterator[Line]:
    rules = load_rules(kit_for("disguise"))
    return (Line(line.who, line.text) for line in spoken_lines(rules.script, rules.cast.host.id))


def _cake() -> Iterator[Line]:
    return (Line(NARRATOR, text) for text in every_line(load_rules(kit_for("cake"))))


_SOURCES = (_cake, _tape)
