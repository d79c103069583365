"""Trims, levels and lip-reads mono sound."""

import numpy as np
from numpy.typing import NDArray

from game.storage.voices import MOUTH_RATE

Wave = NDArray[np.float32]

RATE = 24000
"""Kokoro's."""
_FRAME = RATE // 100
_SILENT_BELOW = 0.01
"""Of the loudest frame."""
_MARGIN_FRAMES = 3
_SPEECH_LEVEL = 0.11
_KNEE, _CEILING = 0.6, 0.85
_RUMBLE_BELOW_HERTZ = 55
_HALF_OPEN, _WIDE_OPEN = 0.3, 1.0
"""Of the speech level."""


def trim(wave: Wave) -> Wave:
    levels = _levels(wave, _FRAME)
    heard = np.flatnonzero(levels >= levels.max() * _SILENT_BELOW)
    kept = wave[max(0, heard[0] - _MARGIN_FRAMES) * _FRAME : (heard[-1] + 1 + _MARGIN_FRAMES) * _FRAME].copy()
    fade = np.linspace(0, 1, _FRAME // 2, dtype=np.float32)
    kept[: len(fade)] *= fade
    kept[-len(fade) :] *= fade[::-1]
    return kept


def master(wave: Wave) -> Wave:
    """At the one loudness, with its peaks rounded off so that Opus does not clip them."""
    level = levelled(_without_rumble(wave))
    excess, room = np.maximum(np.abs(level) - _KNEE, 0), _CEILING - _KNEE
    return np.asarray(level - np.sign(level) * (excess - room * np.tanh(excess / room)), dtype=np.float32)


def levelled(wave: Wave) -> Wave:
    return wave * np.float32(_SPEECH_LEVEL / max(speech_level(wave), 1e-6))


def speech_level(wave: Wave) -> float:
    """The root mean square, leaving out pauses."""
    levels = _levels(wave, _FRAME)
    return float(np.sqrt(np.mean(levels[levels >= levels.max() * 0.05] ** 2)))


def mouth_shapes(wave: Wave) -> str:
    """Takes a mastered wave."""
    levels = _levels(wave, round(RATE / MOUTH_RATE)) / _SPEECH_LEVEL
    return "".join(map(str, np.digitize(levels, (_HALF_OPEN, _WIDE_OPEN))))


def _without_rumble(wave: Wave) -> Wave:
    hertz = np.fft.rfftfreq(len(wave), 1 / RATE)
    no_rumble = hertz**4 / (hertz**4 + _RUMBLE_BELOW_HERTZ**4)
    return np.fft.irfft(np.fft.rfft(wave) * no_rumble, len(wave)).astype(np.float32)


def _levels(wave: Wave, frame: int) -> Wave:
    frames = np.pad(wave, (0, -len(wave) % frame)).reshape(-1, frame)
    return np.asarray(np.sqrt(np.mean(frames**2, axis=1)), dtype=np.float32)
