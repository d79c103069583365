"""A stereo loop on which a score is played. What rings past the end comes round to the start."""

from collections.abc import Iterator
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np

from tools.sounds.instruments import Instrument
from tools.sounds.notation import Chord, hertz_of, read_harmony, read_tune
from tools.sounds.waves import RATE, Wave, samples

LEAD_IN = 0.03
"""Seconds before the first beat, so that the seam falls in a lull and not on an attack."""


class Player(NamedTuple):
    instrument: Instrument
    level: float
    pan: float = 0
    """From -1, left, to 1, right."""
    legato: float = 0.9
    """How much of its written length a note is held for."""


class Loop:
    def __init__(self, harmony: str, steps_per_bar: int, beats_per_minute: int, steps_per_beat: int, swing: float = 0):
        """`swing` delays every second step by that fraction of a step."""
        self._chords = read_harmony(harmony, steps_per_bar)
        self._steps_per_bar = steps_per_bar
        seconds = len(self._chords) / steps_per_beat * 60 / beats_per_minute
        # The tempo bends by a thousandth to reach a length whose FFT is quick.
        length = round(seconds * RATE / 4096) * 4096
        self._step_seconds = length / RATE / len(self._chords)
        self._swing = swing
        self._unevenness = Random(0)
        self.wave: Wave = np.zeros((2, length))

    def chord_at(self, step: int) -> Chord:
        return self._chords[step]

    def each(self, bars: range, *offsets: int) -> Iterator[tuple[int, Chord]]:
        """The given steps of each bar, with the chord that holds there."""
        for bar in bars:
            for offset in offsets:
                step = bar * self._steps_per_bar + offset
                yield step, self.chord_at(step)

    def tune(self, player: Player, first_bar: int, text: str, octave: int = 0) -> None:
        for note in read_tune(text, self._steps_per_bar):
            self.play(player, first_bar * self._steps_per_bar + note.step, note.length, note.key + 12 * octave)

    def play(self, player: Player, step: int, length: int, *keys: int) -> None:
        held = round((self._seconds(step + length) - self._seconds(step)) * player.legato, 3)
        for key in keys:
            self.hit(_note(player.instrument, key, held), step, player.level, player.pan)

    def hit(self, wave: Wave, step: int, level: float, pan: float = 0) -> None:
        """Slightly uneven in time and touch, and stronger on the first beat, as a person plays."""
        start = samples(LEAD_IN + self._seconds(step) + self._unevenness.uniform(-0.006, 0.006))
        touch = self._unevenness.uniform(0.85, 1) * (1.12 if step % self._steps_per_bar == 0 else 1)
        angle = (pan + 1) * np.pi / 4
        stereo = np.outer((np.cos(angle), np.sin(angle)), wave * level * touch)
        self.wave[:, (start + np.arange(len(wave))) % self.wave.shape[1]] += stereo

    def _seconds(self, step: int) -> float:
        return (step + self._swing * (step % 2)) * self._step_seconds


@cache
def _note(instrument: Instrument, key: int, held: float) -> Wave:
    return instrument(hertz_of(key), held)
