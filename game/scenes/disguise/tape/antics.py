"""What can be done with nothing at all. Each takes progress from 0 to 1."""

from collections.abc import Callable

from game.rules.disguise.tape.stagecraft import Motion
from game.scenes.disguise.tape.stance import (
    AT_CHEEK,
    BENT,
    ON_HIP,
    PALM_UP,
    POINTING,
    RAISED,
    Act,
    Arm,
    Effect,
    Leg,
    Stance,
    blend,
    keyed,
    sign,
    stream,
    wave,
)
from game.ui.motion import arc, span

DOOR_OPENS = 0.2


def sneeze(t: float) -> Act:
    tickle = Stance(Arm(10, -150, "point"), lean=-6, nod=-8, eyes="sad", mouth="ajar")
    brink = Stance(AT_CHEEK, RAISED, Leg(25, 10), lean=-15, nod=-16, eyes="shut", mouth="wide")
    blast = Stance(Arm(-10, -30), Arm(80, 100), Leg(50, 40), Leg(30, 20), 27, 12, 22, eyes="shut", mouth="wide")
    wiping = Stance(Arm(10, -140, "point"), eyes="dizzy", mouth="sad")
    keys = (0.12, tickle), (0.24, brink), (0.32, tickle), (0.46, brink), (0.5, blast), (0.76, blast), (0.86, wiping)
    gust = span(t, 0.48, 0.9)
    spray = tuple(each for rise in (-50, 5, 55) for each in stream("puff", gust, (95, -160), (140, rise), 1.5, 1.1))
    return Act(keyed(t, *keys), effects=spray)


def faint(t: float) -> Act:
    swooning = Stance(Arm(140, 215), Arm(50, 70), lean=9 * wave(t, 5), nod=-8, eyes="dizzy", mouth="sad")
    flat = Stance(Arm(70, 110), Arm(20, 10), Leg(55, 55), topple=84, lift=-4, eyes="shut", mouth="ajar")
    still = flat._replace(front=Leg(10, 0))
    stance = keyed(t, (0.26, swooning), (0.38, flat), (0.55, still), (0.88, still), (1, Stance(eyes="dizzy")))
    orbits = (t + each / 6 for each in range(3)) if 0.38 < t < 0.9 else ()
    stars = tuple(Effect("star", (-40 + 60 * wave(at, 2), -165 + 14 * wave(at + 0.125, 2)), 0.8) for at in orbits)
    return Act(stance, effects=stars + sign("puff", t, 0.36, 0.5, (-120, -15), 1.5))


def dance(t: float) -> Act:
    kick = Stance(Arm(130, 160, "point"), ON_HIP, Leg(75, 85), lean=-9, nod=-8, lift=10)
    dip = Stance(Arm(30, -50, "point"), Arm(95, 140), BENT, Leg(-30, -80), lean=9, nod=8)
    stance = blend(dip, kick, (1 + wave(t, 4)) / 2).feeling("pleased")
    notes = stream("note", t, (-105, -190), (-30, -90)) + stream("note", t, (105, -190), (30, -90))
    return Act(stance, effects=notes, turned=int(t * 4) % 2 == 1)


def bow(t: float) -> Act:
    grand = Stance(RAISED, RAISED, nod=-8).feeling("pleased")
    low = Stance(Arm(30, -70), Arm(70, 90), Leg(15, 0), Leg(-25, -45), lean=57, nod=12, eyes="shut")
    keys = (0.12, grand), (0.26, low), (0.44, low), (0.56, grand), (0.7, low), (0.88, low), (1, grand)
    return Act(keyed(t, *keys), effects=sign("sparkle", t, 0.28, 0.46, (175, -200)))


def yawn(t: float) -> Act:
    drowsy = Stance(nod=8, eyes="sly", mouth="ajar")
    stretch = Stance(Arm(125, 150, "fist"), Arm(125, 150, "fist"), lean=-6, nod=-12, lift=5, eyes="shut", mouth="wide")
    patting = stretch._replace(lead=Arm(5, -125 + 14 * wave(t, 12)), lift=0)
    dozing = Stance(Arm(5, 0), Arm(10, 0), lean=6, nod=16, eyes="shut", mouth="ajar")
    stance = keyed(
        t, (0.08, drowsy), (0.26, stretch), (0.45, stretch), (0.55, patting), (0.72, patting), (0.82, dozing)
    )
    return Act(stance, effects=stream("sleep", span(t, 0.2, 1), (85, -225), (60, -75), 2, 1.1))


def jump(t: float) -> Act:
    hop = t * 4 % 1
    crouch = Stance(Arm(30, 10, "fist"), Arm(30, 10, "fist"), Leg(60, -55), Leg(60, -55))
    star = Stance(RAISED, RAISED, Leg(40, 40), Leg(-40, -40), lift=58)
    stance = blend(crouch, star, arc(span(hop, 0.15, 1))).feeling("pleased")
    dust = sign("puff", hop, 0, 0.35, (-62, -10)) + sign("puff", hop, 0, 0.35, (62, -10))
    return Act(stance, effects=dust)


def open_door(t: float) -> Act:
    grasping = Stance(Arm(50, 70, "fist"), ON_HIP, lean=6)
    heaving = Stance(POINTING._replace(hand="fist"), Arm(60, 110), Leg(30, 30), lean=-12)
    peering = Stance(PALM_UP, Arm(60, 80), back=Leg(-35, -70), lean=12, eyes="shocked", mouth="ajar")
    stance = keyed(t, (0.12, grasping), (DOOR_OPENS + 0.1, heaving), (0.42, heaving), (0.55, peering))
    return Act(stance, effects=sign("question", t, 0.55, 1, (-60, -285)))


ANTICS: dict[Motion, Callable[[float], Act]] = {
    "sneeze": sneeze,
    "faint": faint,
    "dance": dance,
    "bow": bow,
    "yawn": yawn,
    "jump": jump,
}
