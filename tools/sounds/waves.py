"""Sample buffers, and the few operations from which every sound is built."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 44100

Wave = NDArray[np.float64]
"""Samples along the last axis. Stereo has two rows."""

Mode = tuple[float, float, float]
"""One resonance: its ratio to the pitch, its level, and the seconds it takes to fall to 1/e."""


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def contour(seconds: float, points: Sequence[float]) -> Wave:
    """A line through evenly spaced values."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(points)), points)


def faded(wave: Wave, attack: float, release: float) -> Wave:
    """Starts and ends on zero, so that neither end clicks."""
    position = np.arange(len(wave)) / RATE
    rise = np.clip(position / attack, 0, 1)
    fall = np.clip(position[::-1] / release, 0, 1)
    return np.asarray(wave * np.sin(rise * np.pi / 2) ** 2 * np.sin(fall * np.pi / 2) ** 2)


def phase(hertz: Wave) -> Wave:
    return np.cumsum(hertz) * (2 * np.pi / RATE)


def ring(hertz: float, modes: Iterable[Mode], seconds: float) -> Wave:
    """A struck or plucked body, as a sum of dying sines."""
    time = clock(seconds)
    wave = np.zeros_like(time)
    for ratio, level, decay in modes:
        if hertz * ratio < 12000:
            audible = time[: samples(decay * 9)]
            wave[: len(audible)] += level * np.sin(2 * np.pi * hertz * ratio * audible) * np.exp(-audible / decay)
    return wave


def frequencies(length: int) -> Wave:
    """The frequency of each bin of a real FFT, kept above zero for the sake of ratios."""
    return np.asarray(np.fft.rfftfreq(length, 1 / RATE).clip(min=1e-3), dtype=np.float64)


def band(wave: Wave, low: float, high: float) -> Wave:
    """A gentle band-pass filter. It is circular, so a loop stays a loop."""
    length = wave.shape[-1]
    hertz = frequencies(length)
    response = 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 6))
    return np.fft.irfft(np.fft.rfft(wave) * response, length)


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Wave:
    """Band-limited noise with an RMS of one."""
    wave = band(np.random.default_rng(seed).standard_normal(samples(seconds)), low, high)
    return wave / float(wave.std())


def convolve(wave: Wave, response: Wave) -> Wave:
    length = len(wave) + len(response) - 1
    size = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(response, size), size)[:length]


def layer(*parts: tuple[float, Wave]) -> Wave:
    """Mixes waves, each given with the second at which it starts."""
    mix = np.zeros(max(samples(start) + len(wave) for start, wave in parts))
    for start, wave in parts:
        mix[samples(start) : samples(start) + len(wave)] += wave
    return mix


def fitted(wave: Wave, length: int) -> Wave:
    return np.pad(wave[:length], (0, max(0, length - len(wave))))
