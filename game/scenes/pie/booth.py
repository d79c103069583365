"""The fairground booth in which a Splat is thrown, and the throw itself."""

import math
from collections.abc import Iterator
from functools import partial

from game.rules.pie.schema import Missile
from game.scenes.pie.looks import EYES, with_smears
from game.scenes.pie.target import RING, face_in_target
from game.ui.area import Area, Point
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.motion import arc, between, ease_out, overshoot
from game.ui.pose import Pose
from game.ui.scene import Drawing, Scene, Script, Tween
from game.ui.theme import BERRY, BRASS, HEADING, INK, PAPER, TITLE
from game.widgets.portrait import SMEAR_SIZE, Likeness, Mood, Smear, portrait
from game.words import tr, trn

_FACE = 620
RINGS = _FACE * RING
_NOSE, _MOUTH = (0.5, 0.59), (0.5, 0.72)
_DROPS, _DROP_SIZES = 11, (120, 70)
_MISSILE, _DISH = 400, 240


def booth(canvas: Canvas, title: str, victim: Likeness, mood: Mood, recoil: float = 0) -> Area:
    """Draws the victim in the middle of a target, and returns their portrait's area."""
    face = canvas.bounds.middle(_FACE).moved(0, 40)
    canvas.cover("pie/booth.svg", canvas.bounds, keep=0.1)
    face_in_target(canvas, victim, face, mood, recoil)
    signboard(canvas, title, face.moved(0, -64).at(0.5, -0.19))
    return face


def signboard(canvas: Canvas, title: str, centre: Point) -> None:
    sign = Area.around(centre, min(1700, canvas.measure(title, TITLE, 1600, 104)[0] + 100), 128)
    canvas.panel(sign, BRASS, 30, shadow=10)
    canvas.panel(sign.inset(10), INK, 22)
    canvas.text(title, sign.inset(30, 12), TITLE.in_colour(BRASS))


def cheer(spot: Point) -> str:
    """What the crowd shouts for a hit at these fractions across and down a portrait."""
    across, down = spot
    if math.dist(spot, _NOSE) < 0.06:
        return tr("Right on the nose!")
    if any(math.dist(spot, eye) < 0.09 for eye in EYES):
        return tr("One in the eye!")
    if math.dist(spot, _MOUTH) < 0.09:
        return tr("Open wide!")
    if down < 0.36:
        return tr("A new hat!")
    if down > 0.78:
        return tr("Down the collar!")
    return tr("An earful!") if abs(across - 0.5) > 0.22 else tr("What a cheek!")


def _burst(face: Area) -> Area:
    return Area.around(face.at(1.585, 0.22), 500, 360)


class FlightScene(Scene):
    """The throw, the hit and the look on their face."""

    def __init__(
        self, audio: Audio, title: str, thrower: Likeness, victim: Likeness, missile: Missile, mess: list[Smear]
    ) -> None:
        """`mess` is all that has ever hit the victim, ending with this throw."""
        self.audio, self.title, self.thrower, self.victim, self.missile = audio, title, thrower, victim, missile
        self.smear, self.hits, self._splatted = mess[-1], len(mess), with_smears(victim, mess)
        self._flying, self._landing, self._sliding = Tween(0.45), Tween(0.3), Tween(0.9, least=0.9)

    def script(self) -> Script:
        self.audio.play("throw")
        yield self._flying
        self.audio.play("splat")
        yield self._landing
        yield self._sliding
        self.close()

    def coming(self) -> Iterator[Drawing]:
        """The hit's pictures are the slowest to make, and would hold up the very frame in which it lands."""
        for flown, landed in (0.5, 0), (1, 0.5), (1, 1):
            yield partial(self._draw_at, flown, landed)

    def draw(self, canvas: Canvas) -> None:
        self._draw_at(self._flying.t, self._landing.t, canvas)

    def _draw_at(self, flown: float, landed: float, canvas: Canvas) -> None:
        victim = self._splatted if landed >= 1 else self.victim
        face = booth(canvas, self.title, victim, "caught" if flown >= 1 else "shocked", 26 * arc(landed))
        spot = face.at(self.smear.across, self.smear.down)
        thrower = Area.around(face.at(-0.6, 0.83), 360)
        portrait(canvas, self.thrower, thrower.moved(0, -50 * arc(landed)), "pleased")
        if flown < 1:
            missile = Area.around(between(thrower.at(0.9, 0.3), spot, flown), _MISSILE).moved(0, -300 * arc(flown))
            size = 0.6 + 0.4 * arc(flown)
            canvas.picture(self.missile.picture, missile, Pose(squash=(size, size), turn=540 * flown))
            return
        if landed < 1:
            self._draw_splash(canvas, spot, face.w * SMEAR_SIZE, landed)
        if (slid := self._sliding.t) < 1:
            # It sticks for a moment, and then drops off the bottom of the screen.
            fallen = (canvas.bounds.h + _DISH / 2 - spot[1]) * min(1, slid * 1.6) ** 2
            dish = Area.around((spot[0], spot[1] + fallen), _DISH)
            canvas.picture(self.missile.picture, dish, Pose(turn=180 + 5 * round(12 * slid)))
        self._draw_cheer(canvas, _burst(face), landed)

    def _draw_splash(self, canvas: Canvas, spot: Point, size: float, landed: float) -> None:
        picture, grown = self.smear.picture, round(0.5 + 0.5 * overshoot(landed) + arc(landed), 1)
        canvas.picture(picture, Area.around(spot, size), Pose(squash=(grown, grown), turn=self.smear.turn))
        for drop in range(_DROPS):
            angle, reach = self.smear.turn + drop * math.tau / _DROPS, (380 + 130 * (drop % 3)) * ease_out(landed)
            at = spot[0] + reach * math.cos(angle), spot[1] + reach * math.sin(angle) + 120 * landed**2
            canvas.picture(picture, Area.around(at, _DROP_SIZES[drop % 2]))

    def _draw_cheer(self, canvas: Canvas, area: Area, landed: float) -> None:
        grown = max(0.1, round(overshoot(landed), 1))
        canvas.picture("pie/burst.svg", area, Pose(squash=(grown, grown)))
        if landed < 0.5:
            return
        canvas.text(cheer((self.smear.across, self.smear.down)), area.middle(280, 150), TITLE.at_size(54))
        tally = Area.around(area.at(0.5, 1.16), 340, 84)
        canvas.panel(tally, BERRY, 42, shadow=8)
        words = trn("First hit!", "{count} hits!", self.hits)
        canvas.text(words, tally.inset(24, 8), HEADING.in_colour(PAPER))
