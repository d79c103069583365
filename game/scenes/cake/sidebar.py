"""The upper part of the panel beside the house: the die, the prompt, the bell and the players."""

import math
from collections.abc import Callable, Sequence

from game.rules.cake.schema import CakeOptions, CakeRules, Face
from game.rules.cake.view import CakeView
from game.scenes.coach.card import CARD_HEIGHT
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.pose import Pose
from game.ui.theme import BERRY, INK, LABEL, PARCHMENT, blend
from game.widgets.card import Subject, subject_picture
from game.widgets.die import die, tumbling_die
from game.widgets.portrait import portrait
from game.widgets.sidebar import Prompt, SeatLine, prompt_text, seat_list
from game.words import tr, trn

_NEARLY_DINNER = 3


def draw_status(
    canvas: Canvas,
    area: Area,
    rules: CakeRules,
    view: CakeView,
    seats: Sequence[SeatLine],
    prompt: Prompt,
    tumble: tuple[Face, float] | None,
    roll: Callable[[], object] | None,
    options: CakeOptions | None = None,
) -> Area:
    """Returns the players' part, which has room for a tip."""
    players, area = area.cut_bottom(CARD_HEIGHT, 12)
    # Four make two columns, where tall rows would give the names' room to the portraits.
    seat_list(canvas, players.cut_bottom(136)[0] if len(seats) == 4 else players, seats)
    if view.turns_to_bell is not None:
        bell, area = area.cut_bottom(72, 8)
        _draw_bell(canvas, bell, view.turns_to_bell, rules.bell_for(options or CakeOptions()).turns)
    if view.sealed:
        row, area = area.cut_bottom(72, 8)
        _draw_envelopes(canvas, row, [seats[each] for each in view.sealed])
    words, tray = area.cut_bottom(min(150, area.h * 0.48), 12)
    prompt_text(canvas, words, prompt)

    cube = tray.middle(min(190, tray.h * 0.86))
    if tumble:
        tumbling_die(canvas, cube, rules.die, *tumble)
    elif view.face is None and prompt.picture and not roll:
        canvas.picture(prompt.picture, cube)
    elif view.face is None:
        hovered = canvas.target("die", cube, roll, sound="").hovered if roll else False
        if roll:
            canvas.picture("table/glow.svg", cube.inset(-cube.w * 0.3))
        # Blank, since any face would pass for a roll already made.
        die(canvas, cube, 0, 6 if hovered else -8, 6 * hovered)
        canvas.picture("icons/question.svg", cube.middle(cube.w * 0.56).moved(0, -cube.h * 0.045 - 6 * hovered))
    elif prompt.picture:
        rolled, pictured = tray.columns(2, 0, 200)
        die(canvas, rolled.middle(min(cube.w, 160)), view.face)
        if view.phase == "look":
            _draw_choice(canvas, pictured.middle(pictured.w, cube.w), rules, view.face)
        canvas.picture(prompt.picture, pictured.middle(min(cube.w, 130) * (0.5 if view.phase == "look" else 1)))
    else:
        die(canvas, cube, view.face)
    return players


def _draw_choice(canvas: Canvas, area: Area, rules: CakeRules, face: Face) -> None:
    """All the pieces, in a ring. A picture of one would say "click this one"."""
    pieces = rules.furniture if face == "yellow" else rules.characters
    size = area.h * 0.38
    for index, piece in enumerate(pieces):
        angle = math.tau * index / len(pieces)
        spot = area.at(0.5 + 0.36 * math.cos(angle), 0.5 + 0.42 * math.sin(angle))
        subject_picture(canvas, Subject.of(piece), Area.around(spot, size))


def _draw_envelopes(canvas: Canvas, area: Area, sealers: Sequence[SeatLine]) -> None:
    canvas.target("envelopes", area, None, tr("These secret guesses are opened when the round ends"))
    for sealer, place in zip(sealers, area.columns(len(sealers), 4, 96), strict=True):
        canvas.picture("icons/envelope.svg", place.inset(0, -8))
        portrait(canvas, sealer.likeness, place.middle(min(48, place.w * 0.6)))


def _draw_bell(canvas: Canvas, area: Area, left: int, total: int) -> None:
    """A plate for each turn, with the bell at the end of the row."""
    canvas.target("bell", area, None, tr("Solve it before the dinner bell rings"))
    icon, rest = area.inset(6, 0).cut_right(area.h - 12, 4)
    words, row = rest.cut_top(38, 2)
    canvas.picture("cake/bell.svg", icon, Pose(turn=14 if left <= _NEARLY_DINNER else 0))
    count = trn("1 turn until dinner", "{count} turns until dinner", left)
    canvas.text(count, words, LABEL.at_size(26).in_colour(BERRY if left <= _NEARLY_DINNER else INK), LEFT)
    for index, place in enumerate(row.columns(total)):
        if index >= total - left:
            canvas.picture("cake/plate.svg", place.middle(min(row.h, max(12, place.w * 1.15))))
        else:
            canvas.fill(place.middle(min(8, place.w / 2)), blend(PARCHMENT, INK, 0.2), 4)
