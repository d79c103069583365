"""Round portraits of players and characters."""

import math
from collections.abc import Iterable
from pathlib import PurePath
from typing import Literal, NamedTuple

from game.core.schema import Character
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.picture_files import Part
from game.ui.pose import UPRIGHT, Pose
from game.ui.theme import WHITE, blend
from game.words import phrase, tr

ANIMALS = {
    "cat": phrase("Cat"),
    "dog": phrase("Dog"),
    "fox": phrase("Fox"),
    "owl": phrase("Owl"),
    "rabbit": phrase("Rabbit"),
    "bear": phrase("Bear"),
    "frog": phrase("Frog"),
    "panda": phrase("Panda"),
    "penguin": phrase("Penguin"),
    "lion": phrase("Lion"),
    "mouse": phrase("Mouse"),
    "pig": phrase("Pig"),
}
HEAD: Part = (0.05, 5 / 300, 0.9, 0.6)
"""The head and shoulders of a whole figure."""
SMEAR_SIZE = 0.38
"""As a share of a portrait's width."""
_ON_THE_FIGURE = Area(0.26, 0.2, 0.48, 0.7)
"""The oval of a portrait that every character fills."""
_WIDEST_FIGURE = 0.85
_EASEL = "table/easel.svg"

Mood = Literal["calm", "pleased", "shocked", "caught"]


class Smear(NamedTuple):
    """Something stuck to a character, at fractions across and down their portrait."""

    picture: str
    across: float
    down: float
    turn: float = 0


class Likeness(NamedTuple):
    picture: str
    colour: str = ""
    """Set for a character, whose picture is a whole figure. Empty for a ready-made round portrait."""
    worn: tuple[str, ...] = ()
    smears: tuple[Smear, ...] = ()
    badge: str = ""


def animal(chosen: str, seat: int = 0) -> Likeness:
    return Likeness(f"players/{_animal_id(chosen, seat)}.svg")


def with_own_face(usual: Likeness, name: str, characters: Iterable[Character]) -> Likeness:
    """A player who has been put in the game keeps their animal as a badge, since the narrator calls them by it."""
    for each in () if usual.colour else characters:
        if each.name.casefold() == name.casefold() and PurePath(each.picture).is_absolute():
            return Likeness(each.picture, each.colour, badge=usual.picture)
    return usual


def animal_name(chosen: str, seat: int) -> str:
    return tr(ANIMALS[_animal_id(chosen, seat)])


def _animal_id(chosen: str, seat: int) -> str:
    """A seat that chose no portrait gets the one for its place at the table."""
    return chosen if chosen in ANIMALS else list(ANIMALS)[seat % len(ANIMALS)]


def in_mood(canvas: Canvas, picture: str, mood: Mood) -> str:
    """The figure with that face, if one is drawn: scarlet.svg is joined by scarlet-pleased.svg."""
    stem, _, suffix = picture.rpartition(".")
    moody = f"{stem}-{mood}.{suffix}"
    if mood == "calm" or not canvas.images.exists(moody):
        return picture
    # A copy of the game comes with the built-in faces, which do not belong to a figure that has been redrawn.
    left_over = _is_built_in(canvas, moody) and not _is_built_in(canvas, picture)
    return picture if left_over else moody


def _is_built_in(canvas: Canvas, figure: str) -> bool:
    return canvas.images.files.are_alike(figure, f"characters/{PurePath(figure).name}")


def with_face_in(canvas: Canvas, picture: str, head: Area) -> Area:
    """Where a character's picture goes, for their face to be in `head`. Only a tall cut-out is a whole figure."""
    return around_face(head, canvas.images.aspect(picture), cut_out=canvas.images.files.is_cut_out(picture))


def around_face(head: Area, aspect: float, *, cut_out: bool) -> Area:
    return (whole_of(head) if cut_out and aspect < _WIDEST_FIGURE else head).fitted(aspect)


def figure(canvas: Canvas, likeness: Likeness, area: Area, mood: Mood = "calm") -> None:
    """A whole character, with all that they wear and have been hit by. A photograph stands on an easel."""
    picture = in_mood(canvas, likeness.picture, mood)
    if canvas.images.files.is_cut_out(picture):
        area = canvas.picture(picture, area)
    else:
        area = canvas.picture(_EASEL, area)
        _framed(canvas, picture, head_of(area).inset(area.w * 0.03))
    for worn in likeness.worn:
        canvas.picture(worn, area)
    smears(canvas, map(_on_the_figure, likeness.smears), head_of(area))


def _framed(canvas: Canvas, picture: str, area: Area) -> None:
    rim = area.w * 0.05
    inside = area.inset(rim).fitted(canvas.images.aspect(picture))
    inside = inside.moved(0, area.bottom - rim - inside.bottom)
    canvas.panel(inside.inset(-rim), WHITE, rim, line=rim / 3)
    canvas.picture(picture, inside)


def _on_the_figure(smear: Smear) -> Smear:
    """What hit a portrait's background has nothing to stick to on a whole figure, so it moves in."""
    oval, (x, y) = _ON_THE_FIGURE, _ON_THE_FIGURE.centre
    across, down = smear.across - x, smear.down - y
    out = 2 * math.hypot(across / oval.w, down / oval.h)
    return smear._replace(across=x + across / out, down=y + down / out) if out > 1 else smear


def smears(canvas: Canvas, mess: Iterable[Smear], head: Area) -> None:
    for smear in mess:
        spot = Area.around(head.at(smear.across, smear.down), head.w * SMEAR_SIZE)
        canvas.picture(smear.picture, spot, Pose(turn=smear.turn))


def head_of(whole: Area) -> Area:
    return Area(*whole.at(HEAD[0], HEAD[1]), whole.w * HEAD[2], whole.h * HEAD[3])


def whole_of(head: Area) -> Area:
    w, h = head.w / HEAD[2], head.h / HEAD[3]
    return Area(head.x - w * HEAD[0], head.y - h * HEAD[1], w, h)


def portrait(canvas: Canvas, likeness: Likeness, area: Area, mood: Mood = "calm", pose: Pose = UPRIGHT) -> None:
    area = area.fitted(1)
    if not likeness.colour:
        canvas.picture(likeness.picture, area, pose)
        return

    def bust(disc: Area) -> None:
        canvas.fill(disc, blend(likeness.colour, WHITE, 0.6))
        for picture in in_mood(canvas, likeness.picture, mood), *likeness.worn:
            canvas.picture(picture, with_face_in(canvas, picture, disc))
        smears(canvas, likeness.smears, disc)

    canvas.memo(("portrait", likeness, mood), area, bust, pose, mask="table/disc.svg")
    canvas.picture("table/rim.svg", area, pose)
    if likeness.badge:
        canvas.picture(likeness.badge, Area.around(area.at(0.19, 0.81), area.w * 0.38), pose)
