"""Choosing how well a computer plays."""

from collections.abc import Callable
from functools import partial

from game.core.seats import LEVELS, Level
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.controls import choice
from game.ui.pose import Pose
from game.ui.theme import LABEL
from game.words import phrase, tr

LEVEL_WORDS: dict[Level, tuple[str, str]] = {
    "rookie": (phrase("Rookie"), phrase("Forgets and wanders. Click for a harder opponent.")),
    "sleuth": (phrase("Sleuth"), phrase("Reasons soundly. Click for a harder opponent.")),
    "master": (phrase("Master"), phrase("Plans and gambles. Click for an easier opponent.")),
}


def next_level(level: Level) -> Level:
    return LEVELS[(LEVELS.index(level) + 1) % len(LEVELS)]


def skill_choices(canvas: Canvas, id: str, area: Area, level: Level, choose: Callable[[Level], object]) -> None:
    for each, cell in zip(LEVELS, area.columns(len(LEVELS), 8), strict=True):
        _label(canvas, choice(canvas, f"{id}:{each}", cell, each == level, partial(choose, each)), each)


def skill_dial(canvas: Canvas, id: str, area: Area, level: Level, choose: Callable[[Level], object]) -> None:
    """One tile that goes round the levels, where there is no room for three."""
    _label(
        canvas, choice(canvas, id, area, False, partial(choose, next_level(level)), tr(LEVEL_WORDS[level][1])), level
    )


def _label(canvas: Canvas, area: Area, level: Level) -> None:
    area = area.inset(0, -4)
    stars, name = area.cut_top(area.h * 0.45)
    for rank, place in enumerate(stars.middle(114, stars.h).columns(len(LEVELS), 4)):
        canvas.picture("icons/star.svg", place, Pose(opacity=1 if rank <= LEVELS.index(level) else 0.2))
    canvas.text(tr(LEVEL_WORDS[level][0]), name, LABEL)
