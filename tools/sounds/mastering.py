"""Puts every sound in the same room, at an even loudness."""

import numpy as np

from tools.sounds.effects import Effect
from tools.sounds.waves import Wave, band, clock, convolve, faded, fitted, frequencies, gain, layer, noise, samples

EFFECT_LOUDNESS = -19
"""Over an effect's loudest fifth of a second."""
MUSIC_LOUDNESS = -25
PEAK = -4
"""In dBFS. Vorbis overshoots a little, and the files must stay under -3."""


def master_effect(effect: Effect) -> Wave:
    # A moment of silence first, or Vorbis smears a sharp attack onto the very first sample.
    dry = layer((0.008, effect.make()))
    wet = layer((0, dry), (0, 0.16 * convolve(dry, _room(0.45, seed=0))))
    wave = faded(band(fitted(wet, samples(effect.seconds + 0.5)), 50, 9000)[: samples(effect.seconds)], 0.0005, 0.01)
    wave = faded(wave, 0.0001, effect.seconds * 0.25 if _is_still_ringing(wave) else 0.03)
    window = samples(0.2)
    energy = np.cumsum(_weighted(np.pad(wave, window)) ** 2)
    power = float(np.max(energy[window:] - energy[:-window])) / window
    return _levelled(wave, power, EFFECT_LOUDNESS + effect.trim)


def master_theme(dry: Wave) -> Wave:
    length = dry.shape[1]
    rooms = np.stack([fitted(_room(1.3, seed), length) for seed in (1, 2)])
    # Circular convolution carries the last bar's echo into the first.
    echo = np.fft.irfft(np.fft.rfft(dry) * np.fft.rfft(rooms), length)
    wave = band(dry + 0.26 * echo, 45, 9000)
    return _levelled(wave, float(np.sum(_weighted(wave) ** 2)) / length, MUSIC_LOUDNESS)


def _room(seconds: float, seed: int) -> Wave:
    """An impulse response of unit energy that falls 60 dB in `seconds`, the treble sooner."""
    decay = np.exp(-6.9 * clock(seconds) / seconds)
    tail = noise(seconds, 220, 1800, seed) * decay + 0.7 * noise(seconds, 1800, 5500, seed + 10) * decay**2
    response = layer((0.012, faded(tail, 0.008, 0.05)))
    return response / float(np.linalg.norm(response))


def _is_still_ringing(wave: Wave) -> bool:
    return bool(np.abs(wave[-samples(0.03) :]).max() > np.abs(wave).max() * gain(-30))


def _weighted(wave: Wave) -> Wave:
    """Close to the K-weighting of ITU-R BS.1770: no rumble, and 4 dB more treble."""
    length = wave.shape[-1]
    hertz = frequencies(length)
    response = (1 + 0.58 / (1 + (1600 / hertz) ** 4)) / (1 + (38 / hertz) ** 2)
    return np.fft.irfft(np.fft.rfft(wave) * response, length)


def _levelled(wave: Wave, power: float, loudness: float) -> Wave:
    return wave * min(gain(loudness + 0.691) / float(np.sqrt(power)), gain(PEAK) / float(np.abs(wave).max()))
