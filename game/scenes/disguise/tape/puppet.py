"""Draws a figure from its cut-out parts."""

from collections.abc import Iterator
from typing import get_args

from game.scenes.disguise.tape import pictures
from game.scenes.disguise.tape.frame import Figure
from game.scenes.disguise.tape.lens import Lens
from game.scenes.disguise.tape.skeleton import HEAD, SCALE, Skeleton, snap
from game.scenes.disguise.tape.stance import Act, Eyes, Mouth, Stance
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.images import Pose

# On the head's picture. Both sit a little off centre, which turns the face the way that the puppet looks.
_EYES = Area(50, 66, 110, 70)
_MOUTH = Area(55, 100, 140, 74)
_EFFECT_SIZE = 62


def draw_puppet(canvas: Canvas, lens: Lens, figure: Figure) -> None:
    for part in Skeleton(figure).parts():
        area = lens.around(part.centre, part.box.w * SCALE, part.box.h * SCALE)
        pose = Pose(mirror_x=part.mirrored, turn=part.turn)
        if part.name == "head":
            _draw_head(canvas, figure, area, pose)
        else:
            canvas.stretch(pictures.puppet_part(canvas.images, figure.who, part.name), area, pose)


def draw_shadow(canvas: Canvas, lens: Lens, figure: Figure) -> None:
    x, y = figure.foot
    canvas.stretch("tape/shadow.svg", lens.around((x, y - 4), 170, 38))


def draw_effects(canvas: Canvas, lens: Lens, figure: Figure) -> None:
    for effect in figure.act.effects:
        skeleton = Skeleton(figure)
        if size := snap(effect.size, 0.2):
            # Signs that are read, such as a question mark, must not be mirrored.
            mirrored = skeleton.facing < 0 and effect.name not in ("question", "sleep", "note")
            pose = Pose(mirror_x=mirrored, turn=snap(effect.turn, 10) * skeleton.facing)
            area = lens.around(skeleton.on_stage(effect.at), _EFFECT_SIZE * size)
            canvas.stretch(f"tape/effects/{effect.name}.svg", area, pose)


def rehearsals(who: str) -> Iterator[Figure]:
    """Figures that between them need every face, for drawing ahead of time."""
    for eyes, mouth in zip(get_args(Eyes), get_args(Mouth), strict=True):
        yield Figure(who, (0, 0), 1, Act(Stance(eyes=eyes, mouth=mouth)))


def _draw_head(canvas: Canvas, figure: Figure, area: Area, pose: Pose) -> None:
    stance, unit = figure.act.stance, area.w / HEAD.w
    with canvas.group(area, pose) as head:
        canvas.stretch(pictures.puppet_part(canvas.images, figure.who, "head"), head)
        for name, box in (f"eyes-{stance.eyes}", _EYES), (f"mouth-{stance.mouth}", _MOUTH):
            canvas.stretch(pictures.puppet_part(canvas.images, figure.who, name), Area(*(each * unit for each in box)))
