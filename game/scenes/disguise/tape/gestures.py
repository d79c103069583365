"""Everyday acting: walking, talking, listening and reaching."""

from game.rules.disguise.tape.stagecraft import Gesture, Mood, Motion
from game.scenes.disguise.tape.stance import (
    AT_CHEEK,
    AT_CHIN,
    BENT,
    HANGING,
    ON_HIP,
    PALM_UP,
    POINTING,
    RAISED,
    Act,
    Arm,
    Leg,
    Stance,
    blend,
    during,
    sign,
    wave,
)
from game.ui.motion import arc, span

STOOPING = Stance(lead=Arm(55, 70), off=Arm(50, 70), front=BENT, back=BENT, lean=18)
REACHING = Stance(lead=Arm(60, 85), off=ON_HIP, lean=6, nod=4)

_STRIDE_DRAWINGS = 10
_GESTURES: dict[Gesture, tuple[Stance, Stance]] = {
    "point": (Stance(POINTING, ON_HIP, lean=6), Stance(Arm(60, 120, "point"), ON_HIP, lean=3)),
    "shrug": (Stance(Arm(55, 130), Arm(55, 130), nod=-8, lift=4), Stance(PALM_UP, PALM_UP, nod=-4)),
    "flourish": (Stance(RAISED, ON_HIP, Leg(20, 10), lean=-6), Stance(Arm(75, 105), ON_HIP, Leg(20, 10))),
    "think": (Stance(AT_CHIN, ON_HIP, nod=-8), Stance(Arm(5, -115, "point"), ON_HIP, nod=-8)),
    "hands-on-hips": (Stance(ON_HIP, ON_HIP, Leg(20, 0), lean=6), Stance(ON_HIP, ON_HIP, Leg(10, 5), lean=3)),
}
_MANNERS: dict[Mood, tuple[Stance, Stance]] = {
    "calm": (Stance(Arm(30, 100)), Stance(Arm(22, 60))),
    "pleased": (Stance(PALM_UP, Arm(30, 80), nod=-4), Stance(Arm(25, 85), Arm(25, 55))),
    "shocked": (Stance(AT_CHEEK, AT_CHEEK, lean=-6), Stance(Arm(55, 150), Arm(55, 150), lean=-6)),
    "cross": (Stance(Arm(55, 165, "fist"), ON_HIP, lean=6), Stance(Arm(45, 120, "fist"), ON_HIP, lean=6)),
    "sly": (Stance(Arm(15, -75), Arm(15, -55), lean=6), Stance(Arm(15, -55), Arm(15, -75), lean=6)),
    "sad": (Stance(Arm(10, 0), Arm(10, -110), nod=8), Stance(Arm(15, 25), Arm(10, -110), nod=8, lean=3)),
}
"""What the hands do in a line that asks for no gesture. Like a gesture, it sways between two stances."""
_REACTIONS: dict[Mood, Stance] = {
    "calm": Stance(off=ON_HIP),
    "pleased": Stance(nod=-4, mouth="sly"),
    "shocked": Stance(off=PALM_UP, lean=-3, eyes="shocked", mouth="sad"),
    "cross": Stance(PALM_UP, PALM_UP, lean=-6, eyes="sad", mouth="sad"),
    "sly": Stance(ON_HIP, ON_HIP, lean=-3, eyes="sly", mouth="cross"),
    "sad": Stance(nod=8, eyes="sad", mouth="sad"),
}
"""By the mood of the line that is heard."""
_PUZZLED = Stance(off=ON_HIP, nod=-8, eyes="sly", mouth="cross")
_STARTLED = Stance(AT_CHEEK, AT_CHEEK, lean=-6).feeling("shocked")
_STERN = Stance(ON_HIP, ON_HIP, lean=3).feeling("cross")
_AMUSED = Stance(off=ON_HIP, lean=-3, nod=-4).feeling("pleased")
_PUT_OFF = Stance(PALM_UP, PALM_UP, lean=-9).feeling("sad")
_TAKES: dict[Motion, Stance] = {
    "sneeze": _STARTLED,
    "faint": _STARTLED,
    "drop": _STARTLED,
    "toss": _STARTLED,
    "pocket": _STERN,
    "yawn": _STERN,
    "try-on": _AMUSED,
    "dance": _AMUSED,
    "bow": _AMUSED,
    "sniff": _PUT_OFF,
    "hold-aloft": _PUT_OFF,
}
"""By the deed that is seen."""


def walking(strides: float) -> Act:
    # A few drawings to a stride, so that every stride reuses the same turned limbs.
    phase = round(strides * _STRIDE_DRAWINGS) / _STRIDE_DRAWINGS
    swing, passing = wave(phase, 1), wave(phase + 0.25, 1)
    front = Leg(32 * swing, 32 * swing - 45 * max(0, passing))
    back = Leg(-32 * swing, -32 * swing - 45 * max(0, -passing))
    lead, off = Arm(20 - 22 * swing, 35 - 35 * swing, "fist"), Arm(22 - 20 * swing, 5 - 25 * swing, "fist")
    return Act(Stance(lead, off, front, back, lean=3, lift=3 * abs(passing)))


def talking(gesture: Gesture, mood: Mood, seconds: float) -> Act:
    one, other = _GESTURES.get(gesture) or _MANNERS[mood]
    stance = blend(one, other, during(seconds % 1.5, 0.6, 1.5, 0.3)).feeling(mood)
    if mood == "shocked":
        jolt = stance._replace(lift=26 * arc(span(seconds, 0, 0.4)))
        return Act(jolt, effects=sign("surprise", seconds, 0, 1.2, (85, -265)))
    return Act(stance)


def listening(mood: Mood, addressed: bool, t: float) -> Act:
    if addressed and t > 0.45:
        return Act(blend(Stance(), _REACTIONS[mood], during(t, 0.45, 2, 0.1)))
    return Act(Stance(HANGING, eyes="shocked" if mood == "shocked" and t > 0.2 else "calm"))


def watching(motion: Motion, t: float) -> Act:
    """A bystander, who does nothing that could be taken for business of their own."""
    return Act(blend(Stance(nod=4), _TAKES.get(motion, _PUZZLED), during(t, 0.3, 2, 0.12)))
