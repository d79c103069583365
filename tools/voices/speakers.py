"""How each speaker sounds."""

from typing import NamedTuple

from game.storage.voices import NARRATOR

JOHN = "en_US-john-medium"
LINDA = "en_US-ljspeech-medium"
CORI = "en_GB-cori-high"
"""Swallows syllables unless it is slowed a long way."""


class Voice(NamedTuple):
    model: str
    pitch: float
    """The median, in hertz."""
    formants: float
    """Below 1 sounds like a bigger person, above 1 a smaller one."""
    melody: float
    """How far the pitch roams, against the model's own."""
    length: float
    """Above 1 is slower."""
    brightness: float = 0
    """Decibels of treble."""


VOICES = {
    "pry": Voice(JOHN, pitch=117, formants=1.0, melody=1.3, length=1.0),
    "mustard": Voice(JOHN, pitch=86, formants=0.9, melody=1.3, length=1.08, brightness=2),
    "plum": Voice(JOHN, pitch=160, formants=1.13, melody=1.5, length=0.96),
    "green": Voice(JOHN, pitch=136, formants=1.05, melody=1.4, length=0.9, brightness=4),
    "brunette": Voice(JOHN, pitch=101, formants=0.95, melody=1.6, length=0.95, brightness=-2),
    "gray": Voice(JOHN, pitch=101, formants=1.08, melody=0.7, length=1.14),
    "rose": Voice(CORI, pitch=225, formants=1.0, melody=1.3, length=1.65),
    "scarlet": Voice(CORI, pitch=160, formants=0.95, melody=0.9, length=1.5),
    "peacock": Voice(LINDA, pitch=208, formants=0.99, melody=1.25, length=1.14),
    "peach": Voice(LINDA, pitch=262, formants=1.09, melody=1.05, length=0.98, brightness=1),
    "white": Voice(LINDA, pitch=172, formants=0.93, melody=0.8, length=1.05),
    NARRATOR: Voice(LINDA, pitch=205, formants=1.0, melody=1.0, length=1.3, brightness=-1),
}
