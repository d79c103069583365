"""Unpitched things: wood, metal, paper, cloth, air, weather and drums."""

from collections.abc import Sequence

import numpy as np

from tools.sounds.waves import RATE, Wave, band, clock, contour, convolve, faded, layer, noise, phase, ring


def knock(hertz: float, decay: float = 0.02) -> Wave:
    """A wooden block. Low and long is a big hollow one."""
    modes = [(1, 0.7, decay), (1.58, 0.35, decay * 0.7), (2.57, 0.25, decay * 0.45), (4.1, 0.1, decay * 0.25)]
    body = faded(ring(hertz, modes, decay * 7), 0.0008, decay * 2)
    return layer((0, body), (0, 0.12 * tap(hertz, hertz * 4, 0.003)))


def clang(hertz: float, decay: float) -> Wave:
    """A metal bar."""
    modes = [(1, 0.6, decay), (1.03, 0.3, decay), (2.76, 0.5, decay * 0.7), (5.4, 0.25, decay * 0.4)]
    return faded(ring(hertz, modes, decay * 6), 0.0008, decay * 2)


def tap(low: float, high: float, decay: float, seed: int = 0) -> Wave:
    """A burst of noise: a card's edge, a brush, a drop of cream."""
    seconds = decay * 7
    return faded(noise(seconds, low, high, seed) * np.exp(-clock(seconds) / decay), 0.001, decay * 2)


def rub(seconds: float, low: float, high: float, grain: float = 0.3, seed: int = 0) -> Wave:
    """One surface sliding over another. More grain is rougher."""
    texture = np.exp(grain * noise(seconds, 15, 120, seed + 100) - grain**2)
    return faded(noise(seconds, low, high, seed) * texture, seconds * 0.35, seconds * 0.6)


def whoosh(seconds: float, centres: Sequence[float]) -> Wave:
    """Moving air, whose pitch passes through `centres`."""
    centre = contour(seconds, centres)
    wave = np.zeros_like(centre)
    for seed, hertz in enumerate(np.geomspace(150, 4000, 12).tolist()):
        wave += noise(seconds, hertz * 0.85, hertz * 1.15, seed) * np.exp(-(np.log2(centre / hertz) ** 2) * 3)
    return faded(wave, seconds * 0.5, seconds * 0.5)


def creak(seconds: float, slips_per_second: Sequence[float], hertz: float) -> Wave:
    """A hinge that sticks and slips, each slip knocking on the wood."""
    rate = contour(seconds, slips_per_second) * (1 + 0.05 * noise(seconds, 8, 60))
    slips = np.diff(np.floor(np.cumsum(rate) / RATE), prepend=0)
    return convolve(faded(slips, seconds * 0.25, seconds * 0.35), knock(hertz, 0.005))


def bubble(start_hertz: float, end_hertz: float, seconds: float) -> Wave:
    tone = np.sin(phase(contour(seconds, (start_hertz, end_hertz))))
    return faded(tone, 0.003, seconds * 0.95)


def rumble(seconds: float, high: float, seed: int = 0) -> Wave:
    """Thunder, which rolls unevenly and dulls as it dies. The further off it is, the lower `high`."""
    dying = np.exp(-2 * clock(seconds) / seconds)
    rolls = np.exp(0.4 * noise(seconds, 2, 9, seed + 100))
    wave = noise(seconds, 55, high / 2, seed) * dying + 0.8 * noise(seconds, high / 3, high, seed + 1) * dying**2
    return faded(wave * rolls, seconds * 0.07, seconds * 0.5)


def rain(seconds: float, seed: int = 0) -> Wave:
    """A hiss that swells in gusts, with drops on the pane. Its end runs on into its start."""
    hiss = noise(seconds, 700, 4500, seed) * (1 + 0.15 * noise(seconds, 0.05, 0.3, seed + 100))
    chance = np.random.default_rng(seed + 200)
    drops = (chance.random(len(hiss)) < 25 / RATE) * chance.random(len(hiss)) ** 2
    return hiss + 30 * band(drops, 1200, 3500)


def snare(seed: int = 0) -> Wave:
    skin = faded(ring(190, [(1, 0.6, 0.04), (1.6, 0.4, 0.03), (2.3, 0.2, 0.02)], 0.25), 0.002, 0.1)
    return layer((0, skin), (0, 0.35 * tap(900, 4200, 0.04, seed)))


def cymbal(decay: float, seed: int = 0) -> Wave:
    """Played with a brush."""
    ratios = np.random.default_rng(seed).uniform(1, 2.6, 30).tolist()
    metal = faded(ring(3000, [(ratio, 0.08, decay) for ratio in ratios], decay * 6), 0.004, decay * 2)
    return layer((0, metal), (0, 0.4 * faded(tap(3500, 7500, decay, seed), 0.004, decay)))
