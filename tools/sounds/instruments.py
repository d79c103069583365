"""Pitched instruments. Each takes a frequency and the seconds for which the note is held."""

from collections.abc import Callable

import numpy as np

from tools.sounds.waves import Mode, Wave, clock, contour, faded, noise, phase, ring

Instrument = Callable[[float, float], Wave]


def marimba(hertz: float, held: float) -> Wave:
    decay = 0.2 * (440 / hertz) ** 0.6
    modes = [(1, 1, decay), (3.99, 0.3, decay / 4), (9.9, 0.07, decay / 12)]
    return faded(ring(hertz, modes, held + 0.6), 0.002, 0.3)


def celesta(hertz: float, held: float) -> Wave:
    modes = [(1, 0.8, 0.55), (2, 0.14, 0.3), (4.01, 0.1, 0.12), (6.9, 0.03, 0.04)]
    return faded(ring(hertz, modes, held + 0.7), 0.002, 0.7)


def music_box(hertz: float, held: float) -> Wave:
    # A comb has two teeth for each note, never quite in tune. 6.27 is the second mode of a clamped tooth.
    modes = [(1, 0.6, 0.5), (1.002, 0.2, 0.7), (2, 0.1, 0.3), (3, 0.04, 0.15), (6.27, 0.1, 0.05)]
    return faded(ring(hertz, modes, held + 0.8), 0.001, 0.8)


def vibes(hertz: float, held: float) -> Wave:
    seconds = held + 0.3
    motor = 1 - 0.2 * (1 - np.cos(2 * np.pi * 4.6 * clock(seconds)))
    return faded(ring(hertz, [(1, 0.85, 1.5), (4, 0.2, 0.3), (10, 0.025, 0.05)], seconds) * motor, 0.003, 0.3)


def hand_bell(hertz: float, held: float) -> Wave:
    modes = [(1, 0.6, 0.4), (1.004, 0.25, 0.5), (2.01, 0.2, 0.25), (2.98, 0.2, 0.18), (4.2, 0.08, 0.08)]
    return faded(ring(hertz, modes, held + 0.8), 0.001, 0.5)


def timpani(hertz: float, held: float) -> Wave:
    modes = [(1, 0.7, 0.35), (1.5, 0.4, 0.3), (1.99, 0.3, 0.2), (2.44, 0.15, 0.12), (2.9, 0.1, 0.08)]
    return faded(ring(hertz, modes, held + 0.4), 0.003, 0.3)


def pizzicato(hertz: float, held: float) -> Wave:
    return faded(ring(hertz, _string_modes(0.2 * (260 / hertz) ** 0.5, 0.22), held + 0.4), 0.004, 0.25)


def upright_bass(hertz: float, held: float) -> Wave:
    # Plucked near the bridge: small loudspeakers play only the overtones.
    return faded(ring(hertz, _string_modes(0.6, 0.13), held + 0.12), 0.007, 0.14)


def piano(hertz: float, held: float) -> Wave:
    """A parlour upright, whose pairs of strings have drifted a little apart."""
    modes = [
        (partial * (1 + 0.00015 * partial**2) * drift, level * np.exp(-hertz * partial / 2600) / partial, decay)
        for partial in range(1, 11)
        for drift, level, decay in ((0.9985, 0.45, 0.35 / partial**0.6), (1.0015, 0.35, 1.1 / partial**0.7))
    ]
    return faded(ring(hertz, modes, held + 0.1), 0.003, 0.11)


def harpsichord(hertz: float, held: float) -> Wave:
    # A quill near the end of the string leaves the overtones nearly as strong as the note.
    modes = [
        (partial, 0.7 * np.sin(np.pi * partial * 0.14) * np.exp(-hertz * partial / 5000) / partial, 0.5 / partial**0.4)
        for partial in range(1, 17)
    ]
    return faded(ring(hertz, modes, held + 0.08), 0.002, 0.08)


def cello(hertz: float, held: float) -> Wave:
    seconds = held + 0.1
    bow = faded(contour(seconds, (0.8, 1, 0.95, 0.7)), 0.07, 0.14)
    angle = phase(hertz * vibrato(seconds, 0.007))
    wave = 0.015 * noise(seconds, 1200, 3500) * bow
    for partial in range(1, 15):
        # A bowed string is a sawtooth, which the body colours with its own resonances.
        overtone = hertz * partial
        body = np.exp(-overtone / 2200) * (1 + sum(np.exp(-8 * np.log2(overtone / peak) ** 2) for peak in (400, 1500)))
        wave += body * np.sin(partial * angle) * bow ** (1 + partial / 8) / partial
    return 0.4 * wave


def musical_saw(hertz: float, held: float) -> Wave:
    """A friendly ghost: nearly a pure tone, which swoops up to each note."""
    seconds = held + 0.15
    swoop = 1 - 0.06 * np.exp(-clock(seconds) / 0.05)
    angle = phase(hertz * swoop * vibrato(seconds, 0.013))
    tone = np.sin(angle) + 0.12 * np.sin(2 * angle) + 0.04 * np.sin(3 * angle)
    return 0.7 * faded(tone * contour(seconds, (0.8, 1, 0.9, 0.6)), 0.08, 0.2)


def clarinet(hertz: float, held: float) -> Wave:
    seconds = held + 0.06
    breath = faded(contour(seconds, (0.9, 1, 0.95, 0.75)), 0.035, 0.09)
    angle = phase(hertz * vibrato(seconds, 0.003))
    levels = (1, 0.06, 0.45, 0.07, 0.2, 0.04, 0.07, 0.015, 0.02)
    wave = 0.012 * noise(seconds, 900, 3000) * breath
    for partial, level in enumerate(levels, 1):
        # Overtones bloom later than the fundamental, as a reed's do.
        wave += level * np.exp(-hertz * partial / 3500) * np.sin(partial * angle) * breath ** (1 + partial / 4)
    return 0.6 * wave


def horn(hertz: float, held: float) -> Wave:
    seconds = held + 0.06
    breath = faded(contour(seconds, (1, 0.85, 0.9, 0.7)), 0.025, 0.09)
    scoop = 1 - 0.02 * np.exp(-clock(seconds) / 0.02)
    return brass(hertz * scoop * vibrato(seconds, 0.004), 300 + 800 * breath) * breath


def brass(hertz: Wave, brightness: Wave) -> Wave:
    """A lip tone whose overtones fall away above `brightness` hertz. Moving that is a plunger mute."""
    angle = phase(hertz)
    wave = np.zeros_like(angle)
    for partial in range(1, 15):
        wave += np.sin(partial * angle) * np.exp(-(partial - 1) * hertz / brightness) / partial**0.5
    return 0.4 * wave


def vibrato(seconds: float, depth: float) -> Wave:
    """A pitch ratio that starts steady and then wavers."""
    time = clock(seconds)
    return 1 + depth * np.minimum(time / 0.4, 1) * np.sin(2 * np.pi * 5.2 * time)


def _string_modes(decay: float, plucked_at: float) -> list[Mode]:
    def level(partial: int) -> float:
        return float(0.6 * np.sin(np.pi * partial * plucked_at) / np.sin(np.pi * plucked_at) / partial**1.7)

    return [(partial, level(partial), decay / partial**0.8) for partial in range(1, 13)]
