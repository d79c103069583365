"""How each ornament is used, and how it answers. Each function takes progress from 0 to 1."""

from collections.abc import Callable
from typing import NamedTuple

from game.scenes.disguise.tape.stance import (
    AT_CHEEK,
    ON_HIP,
    Act,
    Arm,
    Effect,
    Leg,
    Stance,
    during,
    keyed,
    stream,
    wave,
)
from game.ui.motion import overshoot, span

_DONE = 0.72


class Jiggle(NamedTuple):
    turn: float = 0
    squash: tuple[float, float] = (1, 1)
    mirrored: bool = False


def _crank(t: float) -> Arm:
    return Arm(70 + 18 * wave(t, 6), 95 + 32 * wave(t + 1 / 24, 6), "fist")


def _strike(t: float) -> Arm:
    return Arm(85 + 15 * wave(t, 4), 125 + 45 * wave(t, 4), "fist")


def _jab(t: float) -> Arm:
    return Arm(55 + 35 * wave(t, 4), 95, "point")


def _stroke(t: float) -> Arm:
    return Arm(80, 95 + 30 * wave(t, 7))


def _shove(t: float) -> Arm:
    return Arm(55 + 30 * wave(t, 3), 90)


def _shake(t: float) -> Jiggle:
    return Jiggle(4 * wave(t, 14))


def _rock(t: float) -> Jiggle:
    return Jiggle(14 * wave(t, 3))


def _bounce(t: float) -> Jiggle:
    swell = 0.04 * round(1.4 * wave(t, 6))
    return Jiggle(squash=(1 - swell, 1 + swell))


def _spin(t: float) -> Jiggle:
    return Jiggle(2 * wave(t, 6), mirrored=wave(t, 6) < 0)


def _tilt(t: float) -> Jiggle:
    return Jiggle(20 * overshoot(span(t, 0.25, 0.5)))


_PLEASED = Stance(ON_HIP, ON_HIP, nod=-8).feeling("pleased")
_STARTLED = Stance(AT_CHEEK, AT_CHEEK, Leg(35, 10), lean=-12).feeling("shocked")
_DAZED = Stance(Arm(50, 170), Arm(50, 170), lean=-6, eyes="dizzy", mouth="sad")


_TEMPTED = Stance(AT_CHEEK, ON_HIP, lean=5, nod=-8).feeling("sly")


def tempted_by(ornament: str, t: float) -> Act:
    """The idea that takes somebody out of a conversation and across the room."""
    return Act(_TEMPTED, effects=(Effect("thought", (125, -350), 3.0 * during(t, 0, 1, 0.12), about=ornament),))


def beckoning(at_rest: Jiggle, t: float) -> Jiggle:
    return Jiggle(at_rest.turn + 7 * wave(t, 4) * during(t, 0, 1, 0.1))


class Use(NamedTuple):
    arm: Callable[[float], Arm] = _stroke
    answer: Callable[[float], Jiggle] = _shake
    gives_off: str = "sparkle"
    afterwards: Stance = _PLEASED
    sound: str = "toggle"
    tool: str = ""
    lasting: bool = False
    """Whether the ornament stays as it is left."""

    def act(self, t: float, hangs: bool) -> Act:
        arm = self.arm(t)
        raised = 18 * hangs
        working = Stance(Arm(arm.upper + raised, arm.fore + raised, arm.hand), ON_HIP, lean=6, eyes="sly")
        stance = keyed(t, (_DONE, working), (_DONE + 0.08, self.afterwards))
        effects = stream(self.gives_off, span(t, 0.12, 1), (165, -195 - 30 * hangs), (110, -80), 3, 1.15)
        if self.tool and t < _DONE:
            swing = arm.fore - 100
            effects += (Effect(self.tool, (112, -128 - 0.6 * swing - 32 * hangs), 1.3, -swing),)
        return Act(stance, effects=effects)

    def jiggle(self, t: float) -> Jiggle:
        return self.answer(t) if self.lasting or during(t, 0.08, 0.95, 0.01) else Jiggle()


USES = {
    "clock": Use(_crank, _shake, "ring", _STARTLED, "bell"),
    "gramophone": Use(_crank, _bounce, "note", sound="clue"),
    "bird-cage": Use(_shove, _shake, "feather", _STARTLED, "shuffle"),
    "globe": Use(_stroke, _spin, "star", _DAZED, "roll"),
    "gong": Use(_strike, _shake, "ring", _DAZED, "bell", "mallet"),
    "harp": Use(_stroke, _bounce, "note", sound="clue"),
    "armour": Use(_strike, _shake, "question", _STARTLED, "topple"),
    "safe": Use(_crank, _bounce, "coin", sound="roll"),
    "cactus": Use(_jab, _bounce, "surprise", _STARTLED, "select"),
    "telephone": Use(_crank, _shake, "ring", sound="bell"),
    "rocking-horse": Use(_shove, _rock, "heart"),
    "portrait": Use(_jab, _tilt, "surprise", sound="card-slide", lasting=True),
    "mirror": Use(_stroke, _bounce, "sparkle", sound="card-slide", tool="cloth"),
    "moose-head": Use(_stroke, _rock, "heart", _STARTLED, "shuffle", "feather"),
}
"""An ornament that is not here gets the plain `Use()`."""
