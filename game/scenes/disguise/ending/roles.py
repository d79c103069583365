"""The tape's puppets as the denouement needs them: alive or on a cloud, masked or not, or as a shadow."""

from collections.abc import Iterable
from math import inf
from typing import NamedTuple
from zlib import crc32

from game.rules.disguise.tape.stagecraft import Gesture, Mood
from game.scenes.disguise.ending.film import Now
from game.scenes.disguise.tape import pictures
from game.scenes.disguise.tape.frame import Figure
from game.scenes.disguise.tape.gestures import talking
from game.scenes.disguise.tape.lens import Lens
from game.scenes.disguise.tape.puppet import draw_effects, draw_shadow
from game.scenes.disguise.tape.skeleton import SCALE, Part, Skeleton, snap
from game.scenes.disguise.tape.stance import Act, Mouth, Stance, blend, wave
from game.ui.area import Area, Point
from game.ui.canvas import Canvas
from game.ui.motion import span
from game.ui.pose import Pose
from game.widgets.portrait import Likeness, portrait

HALO = "denouement/halo.svg"
_FACE = ("head", "eyes", "mouth")
_MASK_SECONDS = 1.0
_OPEN: tuple[Mouth, ...] = ("calm", "ajar", "wide")
_SETTLED = 1.49
"""Seconds after which a gesture has swayed once, and is back where it began."""


class Player(NamedTuple):
    name: str
    face: Likeness


class Role(NamedTuple):
    who: str
    mood: Mood = "calm"
    gesture: Gesture = "none"
    dead: bool = False
    guilty: bool = False
    """Once it is known. It knocks a halo crooked."""
    player: Player | None = None
    unmasked_at: float = inf
    """Seconds into the shot."""

    def shows_player(self, now: Now) -> Player | None:
        return self.player if now.seconds >= self.unmasked_at else None


def closer(screen: Area, times: float) -> Lens:
    """The stage keeps its top left corner, and measures that many times less each way."""
    lens = Lens.onto(screen)
    return lens._replace(zoom=lens.zoom * times)


def draw_role(canvas: Canvas, lens: Lens, role: Role, foot: Point, facing: int, now: Now) -> None:
    if role.dead and not now.calm:
        foot = foot[0], foot[1] + round(4 * wave(now.seconds + 5 * _quirk(role.who), 0.4))
    figure = Figure(role.who, foot, facing, _acting(role, now))
    parts = Skeleton(figure).parts()
    head = next(part for part in parts if part.name == "head")
    if role.dead:
        for side in -1, 1:
            wing = lens.around((foot[0] + side * 88, foot[1] - 168), 120, 108)
            canvas.stretch("denouement/wing.svg", wing, Pose(mirror_x=side > 0))
    else:
        draw_shadow(canvas, lens, figure)
    if player := role.shows_player(now):
        face = [part for part in parts if part.name.startswith(_FACE)]
        draw_parts(canvas, lens, role.who, (part for part in parts if part not in face))
        portrait(canvas, player.face, lens.around((head.centre[0], head.centre[1] + 4), 180))
        gone = span(now.seconds - role.unmasked_at, 0, _MASK_SECONDS)
        if gone < 1 and not now.calm:
            draw_parts(canvas, lens, role.who, (_whisked_off(part, gone, facing) for part in face))
    else:
        draw_parts(canvas, lens, role.who, parts)
    if role.dead:
        canvas.stretch("denouement/cloud.svg", lens.around((foot[0], foot[1] - 16), 224, 108))
        slip = -facing if role.guilty else 0
        halo = lens.around((head.centre[0] + 62 * slip, head.centre[1] - 118 + 26 * abs(slip)), 126, 54)
        canvas.stretch(HALO, halo, Pose(turn=35 * slip))
    draw_effects(canvas, lens, figure)


def draw_parts(canvas: Canvas, lens: Lens, who: str, parts: Iterable[Part], tint: str = "") -> None:
    for part in parts:
        area = lens.around(part.centre, part.box.w * SCALE, part.box.h * SCALE)
        pose = Pose(mirror_x=part.mirrored, turn=part.turn, tint=tint)
        canvas.stretch(pictures.puppet_part(canvas.images, who, part.name), area, pose)


def _whisked_off(part: Part, gone: float, facing: int) -> Part:
    """It is lifted like a lid, hangs there to be seen, and flies."""
    height = 110 * span(gone, 0, 0.2) + 900 * span(gone, 0.55, 1) ** 2
    return part._replace(centre=(part.centre[0] - facing * height * 0.6, part.centre[1] - height))


def _acting(role: Role, now: Now) -> Act:
    if (role.mood, role.gesture) == ("calm", "none"):
        act = Act()
    else:
        act = talking(role.gesture, role.mood, _SETTLED if now.calm else min(now.seconds, _SETTLED))
    stance = act.stance
    if now.speaker == role.who:
        stance = blend(stance, talking(role.gesture, role.mood, now.seconds).stance, now.animation)
        # These two moods are drawn open-mouthed.
        shut = "calm" if role.mood in ("pleased", "shocked") else role.mood
        stance = stance._replace(mouth=_OPEN[now.mouth] if now.mouth else shut)
    return act._replace(stance=_alive(stance, _quirk(role.who), now))


def _alive(stance: Stance, quirk: float, now: Now) -> Stance:
    if (now.seconds + 9 * quirk) % (2.9 + 1.5 * quirk) < 0.13 and stance.eyes != "pleased":
        stance = stance._replace(eyes="shut")
    return stance if now.calm else stance._replace(nod=stance.nod + snap(3 * wave(now.seconds + 7 * quirk, 0.17), 4))


def _quirk(who: str) -> float:
    return crc32(who.encode()) % 100 / 100
