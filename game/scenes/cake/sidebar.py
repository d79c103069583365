"""The upper part of the panel beside the house: the die, the prompt, the bell and the players."""

from collections.abc import Callable, Sequence

from game.rules.cake.schema import CakeRules, Face
from game.rules.cake.view import CakeView
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.theme import BERRY, LABEL, PARCHMENT, blend
from game.widgets.die import die, tumbling_die
from game.widgets.sidebar import Prompt, SeatLine, prompt_text, seat_list
from game.words import tr


def draw_status(
    canvas: Canvas,
    area: Area,
    rules: CakeRules,
    view: CakeView,
    seats: Sequence[SeatLine],
    prompt: Prompt,
    tumble: tuple[Face, float] | None,
    roll: Callable[[], object] | None,
) -> None:
    rows = len(seats) if len(seats) <= 3 else -(-len(seats) // 2)
    players, area = area.cut_bottom(rows * 68 - 8, 12)
    seat_list(canvas, players, seats)
    if view.turns_to_bell is not None:
        bell, area = area.cut_bottom(66, 8)
        _draw_bell(canvas, bell, view.turns_to_bell, rules.dinner_bell.turns)
    words, tray = area.cut_bottom(min(150, area.h * 0.48), 12)
    prompt_text(canvas, words, prompt)

    cube = tray.middle(min(190, tray.h * 0.86))
    if tumble:
        tumbling_die(canvas, cube, rules.die, *tumble)
    elif view.face is None:
        hovered = canvas.target("die", cube, roll, sound="").hovered if roll else False
        if roll:
            canvas.picture("table/glow.svg", cube.inset(-cube.w * 0.3))
        die(canvas, cube, rules.die[-1], 6 if hovered else -8, 6 * hovered)
    elif prompt.picture:
        rolled, pictured = tray.columns(2, 0, 190)
        die(canvas, rolled.middle(min(cube.w, 160)), view.face)
        canvas.picture(prompt.picture, pictured.middle(min(cube.w, 130)))
    else:
        die(canvas, cube, view.face)


def _draw_bell(canvas: Canvas, area: Area, left: int, total: int) -> None:
    icon, rest = area.cut_left(area.h, 8)
    words, beads = rest.cut_top(38, 2)
    canvas.picture("cake/bell.svg", icon)
    count = tr("Last turn before dinner!") if left == 1 else tr("{count} turns until dinner", count=left)
    canvas.text(count, words, LABEL.at_size(26), LEFT)
    for index, bead in enumerate(beads.columns(total, min(4, 60 / total))):
        if index < left:
            canvas.fill(bead, BERRY, 6)
        else:
            canvas.fill(bead.inset(0, 9), blend(PARCHMENT, BERRY, 0.2), 4)
