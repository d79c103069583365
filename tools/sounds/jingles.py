"""Effects that are little pieces of music."""

from collections.abc import Sequence

import numpy as np

from tools.sounds.instruments import (
    Instrument,
    brass,
    celesta,
    cello,
    hand_bell,
    harpsichord,
    horn,
    marimba,
    pizzicato,
    timpani,
    vibrato,
)
from tools.sounds.materials import cymbal, knock, snare, whoosh
from tools.sounds.notation import hertz_of, key_of
from tools.sounds.waves import Wave, contour, faded, layer, noise, phase


def refuse() -> Wave:
    return layer((0, _damped("E4")), (0.12, _damped("C#4")))


def select() -> Wave:
    return _play(marimba, "D5 A5", gap=0.06)


def turn() -> Wave:
    return layer((0, _play(celesta, "G5 D6", gap=0.14)), (0, 0.4 * _play(marimba, "G4")))


def peek() -> Wave:
    """Whole tones sound neither glad nor sorry, so the table learns nothing from them."""
    return _play(celesta, "D6 F#6 E6 G#6", gap=0.05)


def clue() -> Wave:
    return layer((0, _play(marimba, "C5 E5 G5", gap=0.07)), (0.21, 0.7 * _play(celesta, "C6 E6 G6", gap=0.035)))


def accuse() -> Wave:
    hits = ((0, "D3 D4 F4", "D3", 0.13), (0.22, "Bb2 Bb3 D4", "Bb2", 0.13), (0.48, "G#3 B3 D4 F4", "G#2", 0.58))
    horns = [(time, _play(horn, chord, held)) for time, chord, _, held in hits]
    drums = [(time, _play(timpani, drum, held)) for time, _, drum, held in hits]
    return layer(*horns, *drums)


def drumroll() -> Wave:
    strokes = [(index * 0.04, (0.2 + 0.02 * index) * (1 - index % 2 * 0.2) * snare(index)) for index in range(23)]
    return layer(*strokes, (0.94, 1.1 * snare()), (0.94, 0.25 * cymbal(0.12)))


def wrong() -> Wave:
    return layer((0, _wah("D4", 0.24)), (0.25, _wah("C#4", 0.24)), (0.5, _wah("C4", 0.62)))


def win() -> Wave:
    call = (
        (0, "G4", 0.08),
        (0.13, "C5", 0.08),
        (0.26, "E5", 0.08),
        (0.39, "C4 E4 G5", 0.3),
        (0.78, "F4 A4 F5", 0.14),
        (0.98, "G4 B4 D5", 0.14),
        (1.2, "C4 G4 E5 C5", 0.9),
    )
    return layer(
        *((time, _play(horn, chord, held)) for time, chord, held in call),
        (0.39, 0.7 * _play(timpani, "C3")),
        (0.98, 0.7 * _play(timpani, "G2")),
        (1.2, _play(timpani, "C3", 0.6)),
        (1.2, 0.15 * cymbal(0.25)),
        (1.2, 0.4 * _play(celesta, "C5 E5 G5 C6 E6 G6 C7", 0.2, gap=0.07)),
    )


def bell() -> Wave:
    swings = ((0, 1), (0.15, 0.6), (0.31, 0.9), (0.45, 0.55), (0.62, 0.8))
    return layer(*((time, level * _play(hand_bell, "D6", 0.7)) for time, level in swings))


def forfeit() -> Wave:
    """A slide whistle: a little way up, then all the way down."""
    seconds = 0.64
    angle = phase(contour(seconds, (850, 1250, 1180, 930, 700, 520, 400, 340)) * vibrato(seconds, 0.025))
    breath = 1 + 0.12 * noise(seconds, 40, 500)
    tone = np.sin(angle) * breath + 0.1 * np.sin(3 * angle) + 0.03 * noise(seconds, 900, 3500)
    return faded(tone, 0.05, 0.15)


def unmask() -> Wave:
    """The disguise is whisked off: ta-da."""
    return layer(
        (0, 0.4 * whoosh(0.22, (500, 2600))),
        (0.17, 0.7 * _play(pizzicato, "A3 E4 C#5")),
        (0.3, 0.7 * _play(pizzicato, "D4 F#4 A4")),
        (0.3, 0.5 * _play(celesta, "D5 A5 F#6", gap=0.02)),
    )


def gasp() -> Wave:
    """A sharp breath in, and a chord that jumps out of its skin."""
    return layer(
        (0, 0.35 * whoosh(0.2, (600, 1200, 2400))),
        (0.16, 0.6 * _play(pizzicato, "B3 F4 G#4")),
        (0.16, 0.5 * _play(horn, "F4 B4 D5", 0.3)),
        *((0.16 + index * 0.06, 0.4 * 0.85**index * _play(marimba, ("B5", "D6")[index % 2])) for index in range(7)),
    )


def protest() -> Wave:
    """Well, really! It rises, where `wrong` sinks."""
    return layer((0, 0.8 * _wah("F#3", 0.19)), (0.21, _wah("B3", 0.34, bend=(0.93, 1, 1.01, 1.07))))


def confess() -> Wave:
    """Down the stairs in the key of the manor's theme, with a bump at the bottom."""
    stairs = ((0, "B4"), (0.17, "G4"), (0.34, "F4"), (0.51, "C#4"))
    return layer(
        *((time, _play(cello, name, 0.13)) for time, name in stairs),
        *((time, 0.7 * _play(harpsichord, name, 0.13)) for time, name in stairs),
        (0.74, 0.6 * _play(cello, "B2 F#3 B3", 0.58)),
        (0.74, 0.5 * _play(harpsichord, "D4 B3 F#3", 0.55, gap=0.03)),
        (0.74, 0.6 * _play(timpani, "B2", 0.35)),
    )


def _play(instrument: Instrument, names: str, held: float = 0.1, gap: float = 0.004) -> Wave:
    """A chord, or with a wider gap a run."""
    keys = [key_of(name) for name in names.split()]
    return layer(*((index * gap, instrument(hertz_of(key), held)) for index, key in enumerate(keys)))


def _damped(name: str) -> Wave:
    hertz = hertz_of(key_of(name))
    return layer((0, faded(marimba(hertz, 0)[:7000], 0.002, 0.14)), (0, 0.4 * knock(hertz, 0.015)))


def _wah(name: str, seconds: float, bend: Sequence[float] = (1.005, 1, 0.99)) -> Wave:
    mute = contour(seconds, (150, 950, 600, 150))
    slide = contour(seconds, bend)
    return faded(brass(hertz_of(key_of(name)) * slide * vibrato(seconds, 0.012), mute), 0.04, seconds * 0.35)
