"""Tunes and chords as text.

A tune is `A4 - D5:2 | ...`: a note or a rest (`-`), with its length in steps after a colon if not one.
Harmony is `Dm | Gm C7 | ...`: the chords of a bar share it equally.
"""

from collections.abc import Iterator
from typing import NamedTuple

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m6": (0, 3, 7, 9),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "m7b5": (0, 3, 6, 10),
    "dim7": (0, 3, 6, 9),
}


class Note(NamedTuple):
    step: int
    length: int
    key: int
    """MIDI numbering: middle C is 60."""


class Chord(NamedTuple):
    root: int
    intervals: tuple[int, ...]

    def tone(self, degree: int, lowest: int) -> int:
        """The root (0), third (1), fifth (2) or seventh (3), in the octave that starts at `lowest`."""
        return lowest + (self.root + self.intervals[degree] - lowest) % 12

    def voicing(self, lowest: int) -> list[int]:
        """Three notes within one octave, so that chords move by small steps. A seventh leaves its root to the bass."""
        return sorted(self.tone(degree, lowest) for degree in (-3, -2, -1))


def hertz_of(key: int) -> float:
    return float(440 * 2 ** ((key - 69) / 12))


def key_of(name: str) -> int:
    semitone, octave = _split_pitch(name)
    return semitone + 12 * (int(octave) + 1)


def read_tune(text: str, steps_per_bar: int) -> Iterator[Note]:
    step = 0
    for number, bar in enumerate(text.split("|"), 1):
        for word in bar.split():
            name, _, written = word.partition(":")
            length = int(written or 1)
            if name != "-":
                yield Note(step, length, key_of(name))
            step += length
        if step != number * steps_per_bar:
            raise ValueError(f"bar {number} ({bar.strip()}) is not {steps_per_bar} steps long")


def read_harmony(text: str, steps_per_bar: int) -> list[Chord]:
    """The chord that holds at each step."""
    chords: list[Chord] = []
    for bar in text.split("|"):
        names = bar.split()
        for step in range(steps_per_bar):
            root, quality = _split_pitch(names[step * len(names) // steps_per_bar])
            chords.append(Chord(root, QUALITIES[quality]))
    return chords


def _split_pitch(name: str) -> tuple[int, str]:
    accidental = {"#": 1, "b": -1}.get(name[1:2], 0)
    return SEMITONES[name[0]] + accidental, name[1 + abs(accidental) :]
