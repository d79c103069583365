"""A character looking out through the hole in a fairground target."""

from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.theme import WHITE, blend
from game.widgets.portrait import Likeness, Mood, in_mood, smears, with_face_in

RING = 100 / 620
"""The width of the target round the face, as a share of the face's."""
_HOLE = 0.96
_CORNER = 0.07
"""How much of each corner of the hole's square must go, for the ring to hide the rest."""


def face_in_target(canvas: Canvas, who: Likeness, face: Area, mood: Mood, recoil: float = 0) -> None:
    """It looks like a `portrait`, but the ring lies over its edges, since masking one this large takes two frames."""
    hole = face.middle(face.w * _HOLE)
    corner = hole.w * _CORNER
    top, rest = hole.cut_top(corner)
    bottom, middle = rest.cut_bottom(corner)
    for band in top.inset(corner, 0), middle, bottom.inset(corner, 0):
        with canvas.clipped(band):
            canvas.fill(hole, blend(who.colour, WHITE, 0.6))
            for picture in in_mood(canvas, who.picture, mood), *who.worn:
                _head(canvas, picture, face, recoil)
            smears(canvas, who.smears, face.moved(0, -recoil))
    canvas.picture("pie/target.svg", face.inset(-face.w * RING))


def _head(canvas: Canvas, picture: str, face: Area, recoil: float) -> None:
    """Only the part of a whole figure that can come into view, which takes half the memory."""
    whole = with_face_in(canvas, picture, face)
    seen = whole.overlap(face.moved(0, face.h * 0.025).inset(0, -face.h * 0.025))
    part = (seen.x - whole.x) / whole.w, (seen.y - whole.y) / whole.h, seen.w / whole.w, seen.h / whole.h
    canvas.picture(picture, seen.moved(0, -recoil), part=part)
