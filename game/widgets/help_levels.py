"""Choosing how much a notebook does by itself."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.core.seats import HELP_LEVELS, Help
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.controls import choice, icon_file
from game.ui.theme import LABEL, NOTE
from game.words import phrase, tr


class HelpWords(NamedTuple):
    name: str
    about: str
    icon: str


HELP_WORDS: dict[Help, HelpWords] = {
    "manual": HelpWords(phrase("Manual"), phrase("The notebook holds only your own pencil marks."), "pencil"),
    "record": HelpWords(phrase("Record"), phrase("The notebook writes down what you see."), "eye"),
    "deduce": HelpWords(
        phrase("Deduce"), phrase("The notebook writes down what you see, and works out what follows."), "magnifier"
    ),
}


def help_choices(canvas: Canvas, id: str, area: Area, level: Help, choose: Callable[[Help], object]) -> None:
    for each, cell in zip(HELP_LEVELS, area.columns(len(HELP_LEVELS), 8), strict=True):
        tip = tr(HELP_WORDS[each].about)
        _label(canvas, choice(canvas, f"{id}:{each}", cell, each == level, partial(choose, each), tip), each)


def help_dial(canvas: Canvas, id: str, area: Area, level: Help, choose: Callable[[Help], object]) -> None:
    """One tile that goes round the levels, where there is no room for three."""
    following = HELP_LEVELS[(HELP_LEVELS.index(level) + 1) % len(HELP_LEVELS)]
    tip = f"{tr(HELP_WORDS[level].about)}\n{tr('Click to change the help level.')}"
    inside = choice(canvas, id, area, False, partial(choose, following), tip)
    if area.h > 76:
        caption, inside = inside.inset(0, -4).cut_top(26, 4)
        canvas.text(tr("Notebook help"), caption.inset(-4, 0), NOTE.at_size(21))
    _label(canvas, inside, level)


def _label(canvas: Canvas, area: Area, level: Help) -> None:
    icon, name = area.inset(0, -4).cut_left(min(44, area.h + 8), 4)
    canvas.picture(icon_file(HELP_WORDS[level].icon), icon)
    canvas.text(tr(HELP_WORDS[level].name), name, LABEL)
