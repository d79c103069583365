"""How long a line lasts, and what the mouth does meanwhile."""

from typing import NamedTuple

from game.rules.disguise.tape.beats import Line
from game.storage.voices import MOUTH_RATE, Clip, clip_for

_BREATH = 0.15
_LETTERS_A_SECOND = 18
"""A comfortable speed for reading captions."""
_GLANCE = 0.35


class Speech(NamedTuple):
    clip: Clip
    """Has no file if the line was never recorded."""
    seconds: float


def speech_for(line: Line) -> Speech:
    clip = clip_for(line.who, line.text) or _mimed(line.text)
    return Speech(clip, max(clip.seconds + _BREATH, _GLANCE + len(line.text) / _LETTERS_A_SECOND))


def _mimed(text: str) -> Clip:
    seconds = len(text) / _LETTERS_A_SECOND
    letters = (text[shape * _LETTERS_A_SECOND // MOUTH_RATE].lower() for shape in range(int(seconds * MOUTH_RATE)))
    return Clip("", seconds, "".join("2" if each in "aeiou" else "1" if each.isalpha() else "0" for each in letters))
