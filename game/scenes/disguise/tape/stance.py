"""How a puppet holds itself, described as if it faced right. Angles are in degrees, lengths in figure units."""

import math
from itertools import pairwise
from typing import Literal, NamedTuple

from game.rules.disguise.tape.stagecraft import Mood
from game.ui.area import Point
from game.ui.motion import ease, span

Hand = Literal["fist", "open", "point"]
Eyes = Literal[Mood, "shut", "dizzy"]
Mouth = Literal[Mood, "ajar", "wide"]


class Arm(NamedTuple):
    """Each angle is from straight down, and away from the body."""

    upper: float
    fore: float
    hand: Hand = "open"


class Leg(NamedTuple):
    """Each angle is from straight down, and forwards."""

    thigh: float = 0
    shin: float = 0


HANGING = Arm(20, 12)
ON_HIP = Arm(50, -40, "fist")
CARRYING = Arm(30, -5, "fist")
OFFERING = Arm(55, 95, "fist")
POINTING = Arm(85, 95, "point")
PALM_UP = Arm(35, 115)
RAISED = Arm(115, 150)
AT_CHEEK = Arm(30, 175)
AT_CHIN = Arm(5, -135, "point")
BENT = Leg(45, -40)


class Stance(NamedTuple):
    lead: Arm = HANGING
    """On the side that it faces. This hand holds things."""
    off: Arm = HANGING
    front: Leg = Leg()
    back: Leg = Leg()
    lean: float = 0
    nod: float = 0
    lift: float = 0
    topple: float = 0
    """The whole figure, backwards about its hips."""
    eyes: Eyes = "calm"
    mouth: Mouth = "calm"

    def feeling(self, mood: Mood) -> "Stance":
        return self._replace(eyes=mood, mouth=mood)


class Grip(NamedTuple):
    """What becomes of the thing in the lead hand."""

    towards: Point = (0, 0)
    away: float = 0
    """How far it has gone from the hand to `towards`, from 0 to 1."""
    turn: float = 0
    size: float = 1


class Effect(NamedTuple):
    """A cartoon sign, such as a note of music, or a tool that appears for a moment."""

    name: str
    at: Point
    size: float = 1
    turn: float = 0
    about: str = ""
    """The thing pictured inside it."""


class Act(NamedTuple):
    """One instant of a performance. Points are measured from between the feet."""

    stance: Stance = Stance()
    grip: Grip = Grip()
    effects: tuple[Effect, ...] = ()
    turned: bool = False
    """Looking the other way for the moment."""


def mix(one: float, other: float, t: float) -> float:
    return one + (other - one) * t


def blend(one: Stance, other: Stance, t: float) -> Stance:
    """Joints move smoothly. Hands and faces, being drawings, change halfway."""
    nearer = one if t < 0.5 else other

    def arm(a: Arm, b: Arm) -> Arm:
        return Arm(mix(a.upper, b.upper, t), mix(a.fore, b.fore, t), a.hand if t < 0.5 else b.hand)

    def leg(a: Leg, b: Leg) -> Leg:
        return Leg(mix(a.thigh, b.thigh, t), mix(a.shin, b.shin, t))

    return nearer._replace(
        lead=arm(one.lead, other.lead),
        off=arm(one.off, other.off),
        front=leg(one.front, other.front),
        back=leg(one.back, other.back),
        lean=mix(one.lean, other.lean, t),
        nod=mix(one.nod, other.nod, t),
        lift=mix(one.lift, other.lift, t),
        topple=mix(one.topple, other.topple, t),
    )


def keyed(t: float, *keys: tuple[float, Stance]) -> Stance:
    """The stance at `t`, between key stances that are each given with their own `t`."""
    for (start, one), (end, other) in pairwise(keys):
        if t < end:
            return blend(one, other, ease(span(t, start, end)))
    return keys[-1][1]


def wave(t: float, times: float) -> float:
    """Swings between -1 and 1."""
    return math.sin(math.tau * t * times)


def during(t: float, start: float, end: float, fade: float = 0.1) -> float:
    """Eases up to 1 after `start`, and back to 0 by `end`."""
    return ease(span(t, start, start + fade)) - ease(span(t, end - fade, end))


def stream(name: str, t: float, start: Point, by: Point, times: float = 3, size: float = 1) -> tuple[Effect, ...]:
    """Signs that drift off one after another, swelling and shrinking. There are none unless `t` is within 0 to 1."""
    ages = ((t * times + each / 3) % 1 for each in range(3)) if 0 < t < 1 else ()
    return tuple(
        Effect(name, (start[0] + by[0] * age + 8 * wave(age, 1), start[1] + by[1] * age), size * during(age, 0, 1, 0.3))
        for age in ages
    )


def sign(name: str, t: float, start: float, end: float, at: Point, size: float = 1) -> tuple[Effect, ...]:
    """One sign that pops up and goes again."""
    return (Effect(name, at, size * during(t, start, end, 0.05)),) if start < t < end else ()
