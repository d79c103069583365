"""What the shadows do with each weapon. Every gag takes seconds, and gives what falls on the glass."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.scenes.disguise.ending.roles import HALO
from game.scenes.disguise.tape.frame import Figure
from game.scenes.disguise.tape.gestures import walking
from game.scenes.disguise.tape.skeleton import Skeleton, turned
from game.scenes.disguise.tape.stance import (
    AT_CHEEK,
    BENT,
    OFFERING,
    ON_HIP,
    PALM_UP,
    RAISED,
    Act,
    Arm,
    Leg,
    Stance,
    during,
    keyed,
    mix,
    sign,
    stream,
    wave,
)
from game.ui.area import Area, Point
from game.ui.motion import arc, between, span

GLASS = Area(-65, -62, 1060, 512)
"""It hides the floor, so that whoever falls is out of sight."""
GAG_SECONDS, PLAY_SECONDS = 4.3, 5.4
_FLOOR = 462
_KILLER, _VICTIM = 320, 650
_OUT_OF_SIGHT = 460
_STAR, _PUFF, _BUBBLE = "tape/effects/star.svg", "tape/effects/puff.svg", "denouement/bubble.svg"
_AIMING = Stance(Arm(80, 90, "fist"), ON_HIP)
_HANDS_UP = Stance(Arm(100, 150), Arm(100, 150))


class Shadow(NamedTuple):
    """Somebody's. Its size and turn apply to the whole figure, about its middle."""

    foot: Point
    facing: int = 1
    act: Act = Act()
    size: tuple[float, float] = (1, 1)
    turn: float = 0

    @property
    def hand(self) -> Point:
        x, y = Skeleton(Figure("", self.foot, self.facing, self.act)).holding("").centre
        return x - 13 * self.facing, y + 40


class Prop(NamedTuple):
    picture: str
    centre: Point
    size: float
    turn: float = 0
    mirrored: bool = False


class Shadows(NamedTuple):
    killer: Shadow | None
    victim: Shadow | None
    props: Sequence[Prop] = ()
    cord: tuple[Point, Point] | None = None


class Gag(NamedTuple):
    play: Callable[[float, str], Shadows]
    """Takes the weapon's picture too."""
    sounds: Sequence[tuple[float, str]]
    stills: Sequence[float]
    """The instants that tell it when motion is reduced."""


def gag_for(weapon: str) -> Gag:
    return _GAGS.get(weapon, _SCUFFLE)


def shadows_at(gag: Gag, weapon: str, seconds: float, calm: bool) -> Shadows:
    if calm:
        seconds = min((*gag.stills, GAG_SECONDS + 0.45), key=lambda still: abs(still - seconds))
    return gag.play(seconds, weapon) if seconds < GAG_SECONDS else _aftermath(span(seconds, GAG_SECONDS, PLAY_SECONDS))


def _aftermath(t: float) -> Shadows:
    """A halo goes up, and the murderer strolls off whistling."""
    whistling = walking(2 * t)._replace(effects=stream("note", t, (85, -190), (50, -70), 1.5))
    halo = Prop(HALO, (_VICTIM + 18 * wave(t, 1.5), mix(GLASS.bottom + 30, 20, t)), 190)
    return Shadows(Shadow((mix(_KILLER, -60, t), _FLOOR), -1, whistling), None, [halo])


def _creeping(s: float, then: Stance) -> Shadow:
    """On tiptoe for the first second."""
    if s >= 1:
        return Shadow((_KILLER, _FLOOR), 1, Act(then))
    step = walking(2 * s).stance._replace(lead=Arm(55, 120, "fist"), lean=12, lift=14 * abs(wave(s, 2)))
    return Shadow((mix(-100, _KILLER, s), _FLOOR), 1, Act(keyed(s, (0.8, step), (1, then))))


def _humming(s: float, x: float = _VICTIM) -> Shadow:
    stance = Stance(PALM_UP, ON_HIP, nod=6 * wave(s, 1.5))
    return Shadow((x, _FLOOR), 1, Act(stance, effects=stream("note", s % 1, (100, -190), (50, -70), 1)))


def _held(picture: str, holder: Shadow, size: float, turn: float, reach: float = 0.36, drawn_at: float = 0) -> Prop:
    """`turn` is from upright and forwards, and `drawn_at` is how far the picture leans already."""
    centre = turned((0, -size * reach), turn * holder.facing, holder.hand)
    return Prop(picture, centre, size, (turn - drawn_at) * holder.facing, holder.facing < 0)


def _burst(picture: str, s: float, start: float, at: Point, size: float = 56) -> list[Prop]:
    t = span(s, start, start + 0.45)
    return [Prop(picture, turned((0, -50 - 130 * t), angle, at), size) for angle in (-65, -20, 30, 75) if 0 < t < 1]


def _along(s: float, *stops: tuple[float, Point]) -> Point:
    for (start, one), (end, other) in pairwise(stops):
        if s < end:
            return between(one, other, span(s, start, end))
    return stops[-1][1]


_BONKS = (1.5, 2.1, 2.7, 3.9)


def _tent_peg(s: float, _: str) -> Shadows:
    """Three bonks drive the victim into the floor. They come up again behind the murderer, and get a fourth."""
    bonk = min(_BONKS, key=lambda each: abs(each - s))
    swing = span(s, bonk - 0.12, bonk) - span(s, bonk + 0.08, bonk + 0.3)
    hop = (100, 40, 0, 0)[_BONKS.index(bonk)] * during(s, bonk - 0.3, bonk + 0.3, 0.2)
    stance = Stance(Arm(mix(115, 95, swing), mix(150, 105, swing), "fist"), ON_HIP, lean=mix(-6, 12, swing), lift=hop)
    killer = _creeping(s, stance)._replace(facing=-1 if s > 3.55 else 1)
    sunk = sum(depth * span(s, at, at + 0.08) for at, depth in zip(_BONKS, (100, 100, 260), strict=False))
    victim = _humming(s) if s < _BONKS[0] else Shadow((_VICTIM, _FLOOR + sunk), 1, Act(_HANDS_UP))
    if s > 3:
        risen = 350 * (span(s, 3.05, 3.25) - span(s, 3.9, 3.98))
        waving = Act(Stance(Arm(125, 160 + 20 * wave(s, 3))))
        victim = Shadow((_KILLER - 290, _FLOOR + _OUT_OF_SIGHT - risen), 1, waving)
    stars = _burst(_STAR, s, bonk, (victim.foot[0], 130 + 80 * _BONKS.index(bonk)))
    return Shadows(
        killer,
        victim,
        [_held("denouement/candlestick.svg", killer, 260, mix(24, 70 + 6 * _BONKS.index(bonk), swing)), *stars],
    )


def _balloon(s: float, weapon: str) -> Shadows:
    """A great wind-up and a tiny prod, and the victim whizzes round the room."""
    menacing = Stance(Arm(115, 145 + 8 * wave(s, 5), "fist"), RAISED, lean=-9)
    dainty = Stance(Arm(80, 90, "fist"), Arm(80, 120), back=Leg(-50, -80), lean=9)
    gazing = Stance(Arm(40, 80, "fist"), ON_HIP, nod=-12)
    killer = _creeping(s, keyed(s, (1.6, menacing), (1.95, dainty), (2.02, dainty), (2.15, gazing)))
    knife = _held(weapon, killer, 150, mix(25, 100, (span(s, 1.6, 1.9) - span(s, 2.02, 2.15))), drawn_at=38)
    if s < 2:
        return Shadows(killer, _humming(s), [knife])
    swollen, flown = 1 + 0.4 * span(s, 2, 2.2), span(s, 2.4, 3.9)
    x = _VICTIM + 280 * wave(flown, 2) - 300 * arc(flown)
    y = _FLOOR - 130 * abs(wave(flown, 1.5)) - 120 * flown + 420 * span(s, 3.9, GAG_SECONDS)
    size = mix(1, 0.15, flown**0.6)
    puffed = Act(Stance(Arm(100, 110), Arm(100, 110), Leg(30, 30), Leg(-30, -30)))
    victim = Shadow((x, y), 1, puffed, (size * swollen, size), 900 * flown)
    return Shadows(killer, victim, [knife, *_burst(_PUFF, s, 2.4, (_VICTIM, 330))])


def _spinning_top(s: float, _: str) -> Shadows:
    """Lassoed round the waist, from below, and given a good pull, the victim pirouettes out of the room."""
    twirling = Stance(Arm(105, 140 + 14 * wave(s, 2.5), "fist"), ON_HIP)
    heaving = Stance(Arm(50, 80, "fist"), Arm(70, 110), Leg(45, 45), BENT, lean=-21)
    keys = (1.6, twirling), (1.9, _AIMING), (2.5, _AIMING._replace(lean=12)), (2.8, heaving), (3.2, heaving)
    killer = _creeping(s, keyed(s, *keys, (3.6, Stance(Arm(100, 150 + 20 * wave(s, 3)), ON_HIP))))
    x, twirled = _VICTIM + 130.0, (killer.foot[0] + 220 + 24 * wave(s, 2.5), 60 + 10 * wave(s + 0.1, 2.5))
    if s < 2.8:
        loop = _along(s, (1.6, twirled), (1.9, (x - 110, 470)), (2, (x, 470)), (2.15, (x, 385)))
        puzzled = Act(Stance(Arm(3, 0), Arm(3, 0)), effects=sign("question", s, 2.1, 2.8, (100, -260), 1.2))
        lasso = Prop("denouement/lasso.svg", loop, mix(220, 170, span(s, 2.15, 2.3)))
        knot = loop[0] - 0.45 * lasso.size, loop[1]
        return Shadows(
            killer, _humming(s, x) if s < 2 else Shadow((x, _FLOOR), 1, puzzled), [lasso], (killer.hand, knot)
        )
    spun = span(s, 2.8, 4.15)
    width, x = wave(0.25 + 2 * spun + 2 * spun**2, 1), x - 300 * arc(spun) + 460 * spun**2
    pirouette = Act(Stance(RAISED, ON_HIP, back=Leg(-75, -95), lean=9))
    victim = Shadow((x, _FLOOR - 20), 1 if width > 0 else -1, pirouette, (max(0.6, abs(width)), 1))
    swirls = [Prop("denouement/swirl.svg", (x, y), size, 0, width > 0) for y, size in ((250, 340), (400, 260))]
    return Shadows(killer, victim, [*swirls, *_burst(_STAR, s, 3.95, (GLASS.right - 40, 330))])


def _tea_time(s: float, weapon: str) -> Shadows:
    """Two hiccups, and the victim goes over like a plank. The cup is slower to notice."""
    pouring = Stance(Arm(115, 135, "fist"), ON_HIP, lean=-3)
    killer = _creeping(s, keyed(s, (1.7, pouring), (2, Stance(Arm(10, -20, "fist"), Arm(10, -20), nod=-8))))
    x = _VICTIM + 40
    table, sip = (530, 358), (x - 118, 250)
    props = [Prop("denouement/stand.svg", (table[0], 486), 190)]
    if s < 1.9:
        props.append(_held(weapon, killer, 150, 105 * during(s, 0.9, 1.9, 0.25), 0.25))
        props += [Prop(_BUBBLE, (table[0], 280 + 50 * (s * 4 % 1)), 24)] if 1.15 < s < 1.65 else []
    cup = _along(s, (2.1, table), (2.35, sip), (3.95, sip), (4.25, (sip[0], GLASS.bottom + 80)))
    props.append(Prop("denouement/cup.svg", cup, 90, 40 * during(s, 2.3, 2.8, 0.15), mirrored=True))
    if s < 1.9:
        return Shadows(killer, _humming(s, x), props)
    jolt = arc(span(s, 2.85, 3.1)) + 1.6 * arc(span(s, 3.2, 3.5))
    drinking = keyed(s, (2.1, Stance(OFFERING)), (2.4, Stance(Arm(75, 150), ON_HIP, nod=-12)))
    stance = drinking if s < 2.85 else Stance(AT_CHEEK, Arm(90, 100), lift=34 * jolt)
    fallen = span(s, 3.55, 3.95) ** 2
    if fallen:
        stance = Stance(Arm(3, 0), Arm(3, 0), topple=90 * fallen)
    victim = Shadow((x + 200 * fallen, _FLOOR + 190 * fallen), -1, Act(stance))
    bubbles = (each for at in (2.85, 3.2) for each in _burst(_BUBBLE, s, at, (x - 40, 150), 48))
    return Shadows(killer, victim, [*props, *bubbles])


def _pop_gun(s: float, _: str) -> Shadows:
    """The cork misses, and goes all round the room. The victim laughs until it reaches the chandelier."""
    recoil = during(s, 1.6, 1.95, 0.08)
    killer = _creeping(s, keyed(s, (2.2, _AIMING._replace(lean=-12 * recoil)), (2.5, Stance(PALM_UP, PALM_UP))))
    x = _VICTIM + 150
    gun = Prop("denouement/pop-gun.svg", (killer.hand[0] + 46, killer.hand[1] - 20), 150, -30 * recoil)
    fallen = span(s, 3.35, 3.85) ** 2
    lamp = -10 + 660 * fallen
    props = [gun, Prop("denouement/chandelier.svg", (x, lamp), 250, 10 * wave(s, 3) * (2.95 < s < 3.35))]
    if 1.6 < s < 2.95:
        walls = (1.85, (980, 230)), (2.15, (430, -48)), (2.45, (-50, 160)), (2.7, (520, 435)), (2.95, (x, 0))
        props.append(Prop("denouement/cork.svg", _along(s, (1.6, (560, 290)), *walls), 46, 700 * s))
    if s < 1.1:
        return Shadows(killer, _humming(s, x), props)
    laughing = Stance(Arm(85, 95, "point"), Arm(20, -70), lean=-9 + 6 * wave(s, 4), nod=-8)
    stance = keyed(s, (2.1, _HANDS_UP), (2.4, laughing), (3, laughing), (3.2, Stance(nod=-24)))
    ducked = 290 * during(s, 1.5, 2.1, 0.12)
    victim = Shadow((x, _FLOOR + max(ducked, lamp - 60)), -1, Act(stance))
    return Shadows(killer, victim, [*props, *_burst(_STAR, s, 3.8, (x, GLASS.bottom))])


def _dust_cloud(s: float, weapon: str) -> Shadows:
    """For a weapon of the players' own, which could be anything."""
    killer = _creeping(s, Stance(Arm(115, 150, "fist"), ON_HIP))
    if not 1.4 < s < 3.6:
        return Shadows(killer, _humming(s) if s < 2 else None, [_held(weapon, killer, 150, 20)])
    middle = (_KILLER + _VICTIM) / 2 + 50 * wave(s, 0.9), 300
    dust = [Prop(_PUFF, turned((0, -110), 60 * each + 160 * s, middle), 260) for each in range(6)]
    flung = Prop(weapon, turned((0, -250), 70 * wave(s, 1.3), middle), 130, 400 * s)
    stars = _burst(_STAR, s, 1.4 + (s - 1.4) // 0.55 * 0.55, (middle[0], 170))
    return Shadows(None, None, [Prop(_PUFF, middle, 260), *dust, flung, *stars])


_GAGS = {
    "candlestick": Gag(_tent_peg, [(at, "bonk") for at in _BONKS], (1.1, 1.6, 2.2, 3.4, 4.05)),
    "knife": Gag(_balloon, [(2, "cork"), (2.4, "deflate")], (1.3, 2.25, 2.7, 3.5)),
    "rope": Gag(_spinning_top, [(1.6, "throw"), (2.8, "whirl"), (4, "clank")], (1.3, 2.45, 3.3, 4.15)),
    "poison": Gag(_tea_time, [(2.85, "hiccup"), (3.2, "hiccup"), (3.6, "topple")], (1.4, 2.55, 3.35, 3.8)),
    "gun": Gag(
        _pop_gun,
        [(1.6, "cork"), *((at, "ricochet") for at in (1.85, 2.15, 2.45, 2.7)), (2.95, "clank"), (3.8, "crash")],
        (1.3, 1.75, 2.85, 3.6),
    ),
}
_SCUFFLE = Gag(_dust_cloud, [(1.4, "bonk"), (1.95, "clank"), (2.5, "bonk"), (3.05, "topple")], (1.2, 2.2, 3.9))
