"""Draws a figure from its cut-out parts."""

from functools import lru_cache
from typing import NamedTuple

from game.scenes.disguise.tape import pictures
from game.scenes.disguise.tape.frame import Figure
from game.scenes.disguise.tape.lens import Lens
from game.scenes.disguise.tape.skeleton import SCALE, Skeleton, snap
from game.ui.area import Point
from game.ui.canvas import Canvas
from game.ui.picture_files import Size
from game.ui.pose import Pose

_EFFECT_SIZE = 62


class _CutOut(NamedTuple):
    name: str
    size: Size
    centre: Point
    pose: Pose


def draw_puppet(canvas: Canvas, lens: Lens, figure: Figure) -> None:
    images = canvas.images
    for name, size, centre, pose in _cut_outs(figure, lens, canvas.scale):
        canvas.surface(images.get(pictures.puppet_part(images, figure.who, name), size, None, pose), centre)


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
            if effect.about:
                canvas.stretch(pictures.thing(canvas.images, effect.about), area.inset(area.w * 0.19))


@lru_cache(maxsize=64)
def _cut_outs(figure: Figure, lens: Lens, scale: float) -> tuple[_CutOut, ...]:
    unit = SCALE * lens.zoom * scale
    return tuple(
        _CutOut(
            part.name,
            (max(1, round(part.box.w * unit)), max(1, round(part.box.h * unit))),
            lens.point(part.centre),
            Pose(mirror_x=part.mirrored, turn=part.turn),
        )
        for part in Skeleton(figure).parts()
    )
