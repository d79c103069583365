"""Effects for the shadow plays of Murder in Disguise. They belong to a cartoon, so none is like the real thing."""

import numpy as np

from tools.sounds.instruments import celesta
from tools.sounds.materials import bubble, clang, cymbal, knock, tap
from tools.sounds.notation import hertz_of, key_of
from tools.sounds.waves import Wave, clock, contour, faded, layer, noise, phase


def bonk() -> Wave:
    """A hollow knock, and a spring."""
    seconds = 0.4
    wobble = 1 + 0.12 * np.sin(2 * np.pi * 17 * clock(seconds))
    spring = np.sin(phase(contour(seconds, (240, 330, 360)) * wobble))
    return layer((0, knock(430, 0.04)), (0.02, 0.35 * faded(spring, 0.005, seconds * 0.9)))


def deflate() -> Wave:
    """A balloon that has been let go."""
    seconds = 1.55
    angle = phase(contour(seconds, (230, 330, 280, 430, 370, 560, 520, 900)))
    reed = np.sin(angle) + 0.5 * np.sin(2 * angle) + 0.3 * np.sin(3 * angle) + 0.15 * noise(seconds, 900, 3500)
    return faded(reed * (1 + 0.7 * np.sin(phase(contour(seconds, (20, 26, 42))))), 0.02, 0.2)


def whirl() -> Wave:
    """A humming top that takes off."""
    seconds = 1.25
    turns = np.sin(phase(contour(seconds, (5, 11, 20))))
    tone = np.sin(phase(contour(seconds, (330, 480, 800, 1400)) * (1 + 0.07 * turns)))
    return faded((tone + 0.25 * noise(seconds, 500, 2400)) * (1 + 0.5 * turns), 0.08, 0.4)


def hiccup() -> Wave:
    return layer((0, 0.6 * bubble(260, 420, 0.05)), (0.06, bubble(520, 1250, 0.13)))


def cork() -> Wave:
    return layer((0, 0.4 * tap(500, 2500, 0.004)), (0, bubble(340, 900, 0.08)))


def ricochet() -> Wave:
    return layer((0, 0.5 * knock(1300, 0.006)), (0.005, 0.6 * bubble(2100, 950, 0.27)))


def crash() -> Wave:
    """A chandelier: one bump, and then its drops."""
    drops = (1900, 2500, 1650, 2850, 2200, 3100, 2400)
    tinkle = ((0.05 + 0.08 * index, 0.4 * 0.85**index * clang(hertz, 0.04)) for index, hertz in enumerate(drops))
    return layer((0, knock(160, 0.05)), (0, 0.6 * clang(520, 0.08)), (0, 0.3 * cymbal(0.1)), *tinkle)


def halo() -> Wave:
    run = ("F5", "A5", "C6", "F6", "A6")
    return layer(*((0.07 * index, celesta(hertz_of(key_of(name)), 0.1)) for index, name in enumerate(run)))
