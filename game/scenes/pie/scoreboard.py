"""The panel of what everyone knows: the clue counter, each player's hand and mess, and the clues shown to all."""

from collections.abc import Sequence

from game.rules.pie.schema import PieRules
from game.rules.pie.view import PieView
from game.scenes.pie.shelf import draw_shelf
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import OnClick
from game.ui.pose import Pose
from game.ui.theme import BERRY, BRASS, BUTTER, HEADING, INK, LABEL, NOTE, PAPER, PARCHMENT, TEAL, WHITE, blend
from game.widgets.backdrop import headed_panel
from game.widgets.card import CARD_BACK, Subject, card
from game.widgets.portrait import portrait
from game.widgets.sidebar import SeatLine
from game.words import tr, trn

_TWO_LINES = 84
"""The height that a player needs for a name above a fan of cards."""
_THREE_LINES = 162
"""And for their pies beneath that."""


def draw_scoreboard(
    canvas: Canvas,
    area: Area,
    rules: PieRules,
    view: PieView,
    seats: Sequence[SeatLine],
    pies: Sequence[Sequence[str]] = (),
    see_shown: OnClick = None,
) -> None:
    """`pies` are the pictures of what each seat carries."""
    head, body = headed_panel(canvas, area, height=132)
    _draw_counter(canvas, head, view.clues_found, rules.clues_to_find)
    shown, players = body.inset(-8, -6).cut_bottom(236 if len(seats) > 4 else 300, 10)
    for seat, (line, row) in enumerate(
        zip(seats, players.rows(len(seats), 8 if len(seats) < 7 else 3, 190), strict=True)
    ):
        draw = _draw_player if row.h >= _TWO_LINES else _draw_player_in_a_line
        draw(canvas, row, line, view.hand_sizes[seat], len(view.splats[seat]), pies[seat] if pies else ())
    clues = tuple((Subject.of(rules.thing[each.clue]), seats[each.seat].name) for each in view.revealed)
    draw_shelf(canvas, shown, clues, see_shown)


def _draw_counter(canvas: Canvas, area: Area, found: int, total: int) -> None:
    beads, words = area.inset(0, 6).cut_bottom(24, 4)
    canvas.text(tr("Clues: {found} of {total}", found=found, total=total), words, HEADING.at_size(42).in_colour(PAPER))
    for index, bead in enumerate(beads.columns(total, 3)):
        if index < found:
            canvas.panel(bead, BRASS, 6, line=2)
        else:
            canvas.fill(bead.inset(0, 7), blend(TEAL, INK, 0.55), 5)


def _draw_player(canvas: Canvas, area: Area, line: SeatLine, hand: int, hits: int, pies: Sequence[str]) -> None:
    canvas.panel(area, BUTTER if line.playing else PARCHMENT, 20, INK if line.playing else PARCHMENT, line=3)
    face, rest = area.inset(8, 5).cut_left(min(area.h - 10, 150), 10)
    face = face.fitted(1)
    portrait(canvas, line.likeness, face, "shocked" if line.out else "calm", Pose(turn=84 * line.out))
    if line.computer:
        canvas.picture("icons/computer.svg", Area.around(face.at(0.88, 0.85), 40))
    if hits:
        badge = Area.around(face.at(0.16, 0.18), 58)
        canvas.picture(line.likeness.smears[0].picture, badge)
        # Beside the splat and not over it, or the number would pass for a count of clues.
        tally = Area.around(badge.at(1.1, 0.3), 40 if hits < 10 else 52, 28)
        canvas.panel(tally, PAPER, 14, line=2)
        canvas.text(tr("x{count}", count=hits), tally, LABEL.at_size(20))
    if pies and rest.h >= _THREE_LINES:
        plates, rest = rest.cut_bottom(52)
        _draw_pies(canvas, plates.cut_left(52)[0], pies)
        pies = ()
    name, cards = rest.middle(rest.w, min(rest.h, 110)).rows(2)
    canvas.text(line.name, name, LABEL, LEFT)
    if pies:
        plate, cards = cards.cut_right(min(cards.h + 6, 54), 4)
        _draw_pies(canvas, plate.middle(plate.w), pies)
    count, fan = cards.cut_left(92, 2)
    canvas.text(line.status or trn("1 clue", "{count} clues", hand), count, NOTE, LEFT)
    w = min(min(fan.h, 46) * 0.72, fan.w * 0.55)
    step = min(w * 0.6, (fan.w - w) / max(1, hand - 1))
    for index in range(hand):
        card(canvas, None, Area(fan.x + index * step, fan.y, w, fan.h))


def _draw_pies(canvas: Canvas, plate: Area, pies: Sequence[str]) -> None:
    canvas.panel(plate, WHITE, plate.w, BERRY, line=3)
    canvas.picture(pies[0], plate.inset(6))
    if len(pies) > 1:
        tally = Area.around(plate.at(0.9, 0.85), 28)
        canvas.panel(tally, PAPER, 14, line=2)
        canvas.text(str(len(pies)), tally, LABEL.at_size(20))


def _draw_player_in_a_line(
    canvas: Canvas, area: Area, line: SeatLine, hand: int, hits: int, pies: Sequence[str]
) -> None:
    """Badges would hide so small a face, so they stand beside it."""
    canvas.panel(area, BUTTER if line.playing else PARCHMENT, 14, INK if line.playing else PARCHMENT, line=3)
    face, rest = area.inset(6, 2).cut_left(min(area.h - 4, 56), 6)
    portrait(canvas, line.likeness, face, "shocked" if line.out else "calm", Pose(turn=84 * line.out))
    if line.computer:
        badge, rest = rest.cut_left(26, 4)
        canvas.picture("icons/computer.svg", badge)
    counts, name = rest.cut_right(144 if pies else 96, 4)
    canvas.text(line.name, name, LABEL.at_size(22), LEFT)
    tallies = [(pies[0], len(pies))] if pies else []
    tallies += (line.likeness.smears[0].picture if hits else "", hits), (CARD_BACK, hand)
    for place, (picture, count) in zip(counts.columns(len(tallies)), tallies, strict=True):
        if picture:
            icon, number = place.cut_left(22, 2)
            canvas.picture(picture, icon)
            canvas.text(str(count), number, LABEL.at_size(20), LEFT)
