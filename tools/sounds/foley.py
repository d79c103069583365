"""Effects that imitate things on the table and in the house."""

import numpy as np

from tools.sounds.materials import bubble, clang, creak, knock, rub, rumble, tap, whoosh
from tools.sounds.waves import Wave, contour, faded, layer, noise, phase


def click() -> Wave:
    return knock(950, 0.011)


def toggle() -> Wave:
    return layer((0, 0.7 * knock(720, 0.009)), (0.055, knock(1080, 0.011)))


def roll() -> Wave:
    """The die bounces ever sooner and lower, on a different corner each time."""
    times = (0, 0.125, 0.225, 0.31, 0.38, 0.44, 0.485, 0.52, 0.548, 0.57)
    corners = (1250, 1520, 1130, 1420, 1680, 1210, 1490, 1330, 1560, 1180)
    bounces = [layer((0, knock(corner, 0.008)), (0, 0.5 * knock(corner / 5, 0.018))) for corner in corners]
    return layer(*((time, bounce * (1 - time * 1.15)) for time, bounce in zip(times, bounces, strict=True)))


def step() -> Wave:
    return layer((0, knock(620, 0.014)), (0, 0.35 * knock(260, 0.016)))


def passage() -> Wave:
    return layer((0, creak(0.4, (35, 70, 130, 95), 480)), (0.24, 0.25 * whoosh(0.5, (300, 1100, 600, 250))))


def lift() -> Wave:
    return layer((0, 0.5 * knock(520, 0.01)), (0.01, 0.1 * whoosh(0.2, (500, 1800))), (0.06, bubble(380, 760, 0.1) / 3))


def drop() -> Wave:
    return layer((0, knock(310, 0.026)), (0.075, 0.3 * knock(370, 0.016)))


def curtain() -> Wave:
    rings = [(0.05 + 0.055 * index, 0.35 * knock(1500 + 170 * (index * 3 % 5), 0.006)) for index in range(6)]
    return layer((0, whoosh(0.52, (450, 1300, 900, 400))), (0.04, 0.4 * rub(0.44, 1200, 3800)), *rings)


def pencil() -> Wave:
    return layer(
        (0, 0.8 * knock(1100, 0.004)),
        (0.005, 0.7 * rub(0.09, 1400, 3800, 0.45)),
        (0.11, rub(0.16, 1800, 4600, 0.45, seed=1)),
    )


def page() -> Wave:
    return layer(
        (0, 0.5 * rub(0.17, 1400, 4800, 0.6)),
        (0.08, 0.6 * whoosh(0.24, (1800, 1200, 500))),
        (0.27, tap(300, 2400, 0.014)),
    )


def card_slide() -> Wave:
    return layer((0, rub(0.24, 800, 3600, 0.15)), (0.2, 0.4 * tap(400, 1800, 0.008)))


def card_flip() -> Wave:
    return layer(
        (0, 0.5 * tap(1200, 4500, 0.005)), (0.01, 0.3 * whoosh(0.11, (900, 2400))), (0.11, tap(350, 2600, 0.012))
    )


def shuffle() -> Wave:
    """A riffle that speeds up, then two taps to square the deck."""
    times = (0.44 * np.linspace(0, 1, 24) ** 0.8).tolist()
    riffle = [(time, (0.2 + 0.5 * time) * tap(700, 4000, 0.005, seed)) for seed, time in enumerate(times)]
    return layer(*riffle, (0.4, 0.14 * rub(0.15, 700, 3000)), (0.57, knock(420, 0.012)), (0.66, knock(400, 0.012)))


def throw() -> Wave:
    return whoosh(0.42, (300, 700, 1900, 1100, 500))


def splat() -> Wave:
    """A slap, a squelch and some drips."""
    drips = ((0.07, 520), (0.12, 820), (0.17, 430), (0.26, 690), (0.39, 560))
    return layer(
        (0, 0.5 * tap(300, 3000, 0.03)),
        (0, bubble(280, 70, 0.16)),
        (0.02, 0.25 * rub(0.24, 500, 2400, 0.8)),
        (0, 0.25 * whoosh(0.2, (2200, 900, 300))),
        *((time, 0.4 * bubble(hertz, hertz * 1.9, 0.055)) for time, hertz in drips),
    )


def topple() -> Wave:
    """A piece rocks on its base, falls and rattles."""
    hits = ((0, 640, 0.4), (0.13, 560, 0.5), (0.34, 270, 1), (0.45, 350, 0.6), (0.53, 390, 0.4), (0.58, 420, 0.25))
    return layer(*((time, level * knock(hertz, 8 / hertz)) for time, hertz, level in hits))


def door() -> Wave:
    return layer(
        (0, 0.4 * knock(1150, 0.007)),
        (0.04, 0.4 * creak(0.33, (60, 150, 190, 110), 620)),
        (0.4, knock(150, 0.045)),
        (0.4, 0.5 * knock(290, 0.025)),
        (0.44, 0.4 * knock(1350, 0.006)),
    )


def tape() -> Wave:
    """The cassette drops in, and the motor runs up to speed."""
    seconds = 0.52
    angle = phase(contour(seconds, (70, 170, 215, 225, 225)))
    hum = np.sin(angle) + 0.5 * np.sin(2 * angle) + 0.3 * np.sin(5 * angle)
    whirr = (hum + 0.5 * noise(seconds, 700, 2400)) * (1 + 0.35 * np.sin(angle / 8))
    return layer(
        (0, 0.5 * knock(850, 0.008)),
        (0.09, knock(190, 0.03)),
        (0.1, 0.5 * knock(1200, 0.007)),
        (0.18, 0.12 * faded(whirr, 0.1, 0.15)),
        (0.66, 0.3 * knock(900, 0.008)),
    )


def thunder() -> Wave:
    """A roll with no crack, so that nobody jumps."""
    return layer((0, rumble(1.9, 800)), (0.55, 0.4 * rumble(1.4, 450, seed=3)))


def march() -> Wave:
    """Left, right, left, right: a heel and then a sole."""
    boots = [
        layer((0, knock(hertz, 0.02)), (0, 0.15 * tap(500, 2600, 0.012, seed)), (0.022, 0.4 * knock(hertz * 2.3, 0.01)))
        for seed, hertz in enumerate((210, 175, 215, 170))
    ]
    return layer(*((index * 0.14, boot) for index, boot in enumerate(boots)))


def clank() -> Wave:
    """Something metal lands on the boards and bounces once."""
    return layer((0, clang(610, 0.06)), (0, 0.8 * knock(190, 0.025)), (0.12, 0.4 * clang(655, 0.05)))


def knocks() -> Wave:
    """Knuckles on the table: nothing to show."""
    return layer((0, knock(340, 0.016)), (0.105, 0.8 * knock(305, 0.016)))


def tear() -> Wave:
    """The seal snaps, then the flap gives in a short rip and a long one."""
    return layer((0, 0.8 * knock(1250, 0.005)), (0.05, 0.7 * _rip(0.15, seed=0)), (0.22, _rip(0.36, seed=1)))


def _rip(seconds: float, seed: int) -> Wave:
    """Fibres part one by one, ever faster."""
    chance = np.random.default_rng(seed)
    count = round(seconds * 170)
    times = (seconds * chance.random(count) ** 0.75).tolist()
    fibres = [(time, chance.uniform(0.1, 0.4) * tap(900, 5000, 0.002, index)) for index, time in enumerate(times)]
    return layer((0, 0.25 * rub(seconds, 700, 3800, 0.5, seed)), *fibres)
