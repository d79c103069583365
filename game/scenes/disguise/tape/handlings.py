"""What can be done with a thing that is already in the hand. Each takes progress from 0 to 1."""

from collections.abc import Callable

from game.rules.disguise.tape.stagecraft import Motion
from game.scenes.disguise.tape.stance import (
    AT_CHEEK,
    BENT,
    CARRYING,
    OFFERING,
    ON_HIP,
    PALM_UP,
    Act,
    Arm,
    Effect,
    Grip,
    Leg,
    Stance,
    during,
    keyed,
    sign,
    stream,
    wave,
)
from game.ui.motion import arc, ease, span

LETS_GO = 0.45
"""When a dropped thing leaves the hand."""

_HOLDING = Stance(CARRYING)
_SHOWING = Stance(OFFERING, ON_HIP)


def weigh_up(t: float) -> Act:
    """Shows off a thing that has just been picked up, or is about to be put down."""
    heft = wave(t, 2)
    stance = _SHOWING._replace(lead=Arm(45, 85 + 12 * heft, "fist"), nod=4, eyes="calm" if t < 0.55 else "pleased")
    return Act(stance)


def hold_aloft(t: float) -> Act:
    winding = Stance(CARRYING, ON_HIP, BENT, BENT)
    triumph = Stance(Arm(130, 150, "fist"), ON_HIP, back=Leg(-20, -20), lean=-9, nod=-8).feeling("pleased")
    stance = keyed(t, (0, _HOLDING), (0.14, winding), (0.26, triumph), (0.9, triumph), (1, _HOLDING))
    high = during(t, 0.16, 1)
    glory = span(t, 0.26, 0.9)
    rays = stream("sparkle", glory, (140, -250), (50, -40), 2) + stream("sparkle", glory, (40, -285), (-30, -30), 2)
    return Act(stance, Grip((92, -232), high, size=1 + 0.2 * high), rays)


def drop(t: float) -> Act:
    fumble = wave(t, 9)
    juggling = Stance(Arm(50, 105 + 25 * fumble), Arm(60, 120 - 30 * fumble), back=Leg(-30, -70), lean=9)
    wincing = Stance(AT_CHEEK, AT_CHEEK, BENT, BENT, eyes="shut", mouth="cross")
    innocent = Stance(Arm(10, -30), Arm(10, -30), nod=-8, eyes="sly", mouth="ajar")
    juggling = juggling.feeling("shocked")
    stance = keyed(t, (0.15, _SHOWING), (0.22, juggling), (0.55, juggling), (0.62, wincing), (0.78, wincing))
    if t > 0.82:
        return Act(innocent, turned=True)
    slipping = Grip(turn=25 * fumble * span(t, 0.15, 0.25))
    return Act(stance, slipping, sign("surprise", t, 0.4, 0.8, (-70, -275)))


def pocket(t: float) -> Act:
    furtive = Stance(Arm(25, 45, "fist"), Arm(5, -140, "point"), Leg(25, -20), Leg(25, -20), lean=6).feeling("sly")
    stuffing = Stance(Arm(75, -10 + 14 * wave(t, 12)), ON_HIP, nod=8).feeling("sly")
    whistling = Stance(Arm(45, -30 + 14 * wave(t, 9)), nod=-8, eyes="pleased", mouth="ajar")
    stance = keyed(t, (0.48, furtive), (0.56, stuffing), (0.78, stuffing), (0.84, whistling))
    sunk = span(t, 0.6, 0.8)
    grip = Grip((48, -92 + 36 * sunk), ease(span(t, 0.48, 0.58)), size=1 - 0.2 * span(t, 0.48, 0.58) - 0.8 * sunk)
    tune = stream("note", span(t, 0.8, 1), (45, -165), (70, -60), 1, 0.8)
    return Act(stance, grip, sign("pocket", t, 0.42, 0.95, (44, -54), 1.2) + tune, turned=0.16 < t < 0.34)


def polish(t: float) -> Act:
    rub = wave(t, 8)
    rubbing = Stance(Arm(30, 70, "fist"), Arm(-55, -88 + 14 * rub, "fist"), lean=6, nod=4, eyes="cross", mouth="ajar")
    stance = keyed(t, (0.7, rubbing), (0.8, _SHOWING.feeling("pleased")))
    cloth = (Effect("cloth", (50 + 9 * wave(t + 0.03, 8), -118 + 16 * rub), 1.1, 15 * rub),) if t < 0.74 else ()
    gleam = stream("sparkle", span(t, 0.25, 1), (110, -165), (35, -45), 3, 0.9)
    return Act(stance, effects=cloth + gleam + sign("sparkle", t, 0.78, 1, (72, -185), 1.3))


def sniff(t: float) -> Act:
    nosing = Stance(Arm(45, 125, "fist"), Arm(45, 20), lean=9, nod=4 + 5 * wave(t, 7), eyes="shut", mouth="ajar")
    reeling = Stance(Arm(80, 85, "fist"), Arm(20, 185 + 25 * wave(t, 12)), Leg(30, 20), lean=-12, nod=-8)
    stance = keyed(t, (0.58, nosing), (0.66, reeling._replace(eyes="dizzy", mouth="sad")))
    return Act(stance, effects=stream("whiff", t, (105, -195), (-55, -35), 3, 1.1))


def peer_at(t: float) -> Act:
    closer = during(t, 0.2, 0.8, 0.2)
    stance = Stance(Arm(60, 105, "fist"), Arm(-70, -120, "fist"), lean=9 * closer, nod=4, mouth="cross")
    lens = Effect("lens", (32 + 26 * closer, -176 + 8 * wave(t, 2)), 2.2, 70)
    puzzled = sign("question", t, 0.4, 1, (105, -255), 1.2)
    return Act(stance._replace(eyes="sly" if t < 0.6 else "shocked"), effects=(lens, *puzzled))


def toss(t: float) -> Act:
    throw, flight = divmod(min(t, 0.999) * 4, 1)
    outward = 1 - flight if throw % 2 else flight
    lead, off = Arm(35, 85 + 45 * arc(outward)), Arm(35, 85 + 45 * arc(1 - outward))
    stance = Stance(lead, off, back=Leg(-25, -70), nod=8 - 16 * outward, eyes="shocked", mouth="pleased")
    above = 92 - 184 * outward, -135 - 170 * arc(flight)
    return Act(stance, Grip(above, during(t, 0, 1, 0.03), -360 * outward))


def try_on(t: float) -> Act:
    sway = wave(t, 3)
    lifting = Stance(Arm(135, 175), Arm(135, 175), eyes="shocked")
    modelling = Stance(Arm(70, 150 + 20 * sway), ON_HIP, Leg(20, -10), lean=3 * sway).feeling("pleased")
    stance = keyed(t, (0, _HOLDING), (0.18, lifting), (0.28, modelling), (0.84, modelling), (0.92, lifting))
    worn = during(t, 0.02, 1, 0.16)
    hearts = stream("heart", span(t, 0.3, 0.85), (-85, -215), (-45, -60), 2, 0.8)
    return Act(stance, Grip((10 * sway, -278), worn, 10 * sway * worn), hearts)


def give(t: float) -> Act:
    presenting = Stance(Arm(65, 85, "fist"), Arm(60, 120), back=Leg(-25, -40), lean=9).feeling("pleased")
    return Act(keyed(t, (0.1, _SHOWING), (0.3, presenting), (0.6, presenting), (0.75, Stance(off=ON_HIP, mouth="sly"))))


def receive(t: float) -> Act:
    who_me = Stance(Arm(10, -110, "point"), PALM_UP, lean=-6).feeling("shocked")
    taking = Stance(Arm(60, 90), lean=3)
    stance = keyed(t, (0.3, who_me), (0.45, taking), (0.62, taking), (0.75, _HOLDING.feeling("pleased")))
    return Act(stance, effects=stream("heart", span(t, 0.65, 1), (70, -240), (20, -50), 1, 0.8))


HANDLINGS: dict[Motion, Callable[[float], Act]] = {
    "pick-up": weigh_up,
    "put-down": weigh_up,
    "hold-aloft": hold_aloft,
    "hand-over": give,
    "drop": drop,
    "pocket": pocket,
    "polish": polish,
    "sniff": sniff,
    "peer-at": peer_at,
    "toss": toss,
    "try-on": try_on,
}
