"""The murder, as shadows on the glass of a closed door."""

from dataclasses import dataclass

from game.rules.disguise.murders import Murder
from game.scenes.disguise.ending.film import Now
from game.scenes.disguise.ending.gags import GAG_SECONDS, GLASS, Prop, Shadow, gag_for, shadows_at
from game.scenes.disguise.ending.gathering import Venue, draw_wall
from game.scenes.disguise.ending.roles import Role, closer, draw_parts, draw_role
from game.scenes.disguise.tape import pictures
from game.scenes.disguise.tape.frame import Figure
from game.scenes.disguise.tape.lens import Lens
from game.scenes.disguise.tape.skeleton import Skeleton, snap
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.motion import between
from game.ui.pose import Pose
from game.ui.theme import BRASS, HEADING, NIGHT

_DOORS = Area(450, 14, 1320, 840)
_PANE = Area(_DOORS.x + 80, _DOORS.y + 90, 1160, 560)
_SHADE = "#000000"
_WHOLE_FIGURE = 420
_KNOTS = 40


@dataclass(frozen=True)
class ShadowPlay:
    venue: Venue
    murder: Murder

    def draw(self, canvas: Canvas, screen: Area, now: Now) -> None:
        lens, near, cast = Lens.onto(screen), closer(screen, 1.3), self.venue.cast
        draw_wall(canvas, near, self.venue._replace(room=self.murder.room), _DOORS.bottom / 1.3)
        canvas.fill(screen, NIGHT, opacity=0.5)
        pane = lens.area(_PANE)
        canvas.stretch("denouement/glass.svg", pane)
        with canvas.clipped(pane):
            zoom = pane.w / GLASS.w
            self._draw_shadows(canvas, Lens(pane, zoom, (pane.x - GLASS.x * zoom, pane.y - GLASS.y * zoom)), now)
        # The lamp gets into the shadows too, so that they are not quite black.
        canvas.fill(pane, "#e9a4c5", opacity=0.16)
        canvas.stretch("denouement/doors.svg", lens.area(_DOORS))
        plate = lens.around((_DOORS.centre[0], 54), 420, 68)
        canvas.panel(plate, BRASS, 16, shadow=5)
        canvas.text(cast.room[self.murder.room].name, plate.inset(12, 4), HEADING.at_size(42))
        host = Role(cast.host.id, "sly", "flourish") if now.seconds < GAG_SECONDS else Role(cast.host.id, "sad")
        draw_role(canvas, near, host, (170, 676), 1, now)

    def _draw_shadows(self, canvas: Canvas, lens: Lens, now: Now) -> None:
        murder, weapon = self.murder, pictures.thing(canvas.images, self.murder.weapon)
        shadows = shadows_at(gag_for(murder.weapon), weapon, now.seconds, now.calm)
        for who, shadow in (murder.victim, shadows.victim), (murder.murderer, shadows.killer):
            if shadow:
                _draw_somebody(canvas, lens, who, shadow)
        for prop in shadows.props:
            _draw_prop(canvas, lens, prop)
        if cord := shadows.cord:
            for knot in range(_KNOTS + 1):
                canvas.fill(lens.around(between(*cord, knot / _KNOTS), 10), _SHADE, 5 * lens.zoom)


def _draw_somebody(canvas: Canvas, lens: Lens, who: str, shadow: Shadow) -> None:
    if shadow.size == (1, 1) and not shadow.turn:
        skeleton = Skeleton(Figure(who, shadow.foot, shadow.facing, shadow.act))
        _draw_outline(canvas, lens, skeleton)
        for effect in shadow.act.effects:
            if size := snap(effect.size, 0.2):
                _draw_prop(
                    canvas, lens, Prop(f"tape/effects/{effect.name}.svg", skeleton.on_stage(effect.at), 62 * size)
                )
        return
    wide, tall = (max(0.1, round(snap(each, 0.05), 2)) for each in shadow.size)
    area = lens.around((shadow.foot[0], shadow.foot[1] - _WHOLE_FIGURE / 2), _WHOLE_FIGURE)
    with canvas.group(area, Pose(squash=(wide, tall), turn=snap(shadow.turn, 15) % 360)) as inside:
        figure = Figure(who, (_WHOLE_FIGURE / 2, _WHOLE_FIGURE), shadow.facing, shadow.act)
        _draw_outline(canvas, Lens(inside, lens.zoom, (0, 0)), Skeleton(figure))


def _draw_outline(canvas: Canvas, lens: Lens, skeleton: Skeleton) -> None:
    draw_parts(canvas, lens, skeleton.figure.who, skeleton.parts(), _SHADE)


def _draw_prop(canvas: Canvas, lens: Lens, prop: Prop) -> None:
    pose = Pose(mirror_x=prop.mirrored, turn=snap(prop.turn, 5) % 360, tint=_SHADE)
    canvas.picture(prop.picture, lens.around(prop.centre, snap(prop.size, 10)), pose)
