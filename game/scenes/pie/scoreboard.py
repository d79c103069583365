"""The panel of what everyone knows: the clue counter, each player's hand and mess, and the clues shown to all."""

from collections.abc import Sequence

from game.rules.pie.schema import PieRules
from game.rules.pie.view import PieView
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.pose import Pose
from game.ui.theme import BRASS, BUTTER, HEADING, INK, LABEL, NOTE, PAPER, PARCHMENT, TEAL, blend
from game.widgets.backdrop import headed_panel
from game.widgets.card import CARD_BACK, Subject, card, subject_picture
from game.widgets.portrait import portrait
from game.widgets.sidebar import SeatLine
from game.words import tr, trn

_SHOWN_ACROSS = 6
_USUAL_CLUES = 18
_TWO_LINES = 84
"""The height that a player needs for a name above a fan of cards."""


def draw_scoreboard(canvas: Canvas, area: Area, rules: PieRules, view: PieView, seats: Sequence[SeatLine]) -> None:
    head, body = headed_panel(canvas, area, height=132)
    _draw_counter(canvas, head, view.clues_found, rules.clues_to_find)
    shown, players = body.inset(-8, -6).cut_bottom(236 if len(seats) > 4 else 300, 10)
    for seat, (line, row) in enumerate(
        zip(seats, players.rows(len(seats), 8 if len(seats) < 7 else 3, 190), strict=True)
    ):
        draw = _draw_player if row.h >= _TWO_LINES else _draw_player_in_a_line
        draw(canvas, row, line, view.hand_sizes[seat], len(view.splats[seat]))
    clues = tuple((Subject.of(rules.thing[each.clue]), seats[each.seat].name) for each in view.revealed)
    _draw_shown(canvas, shown, clues, rules.clues_to_find)


def _draw_counter(canvas: Canvas, area: Area, found: int, total: int) -> None:
    beads, words = area.inset(0, 6).cut_bottom(24, 4)
    canvas.text(tr("Clues: {found} of {total}", found=found, total=total), words, HEADING.at_size(42).in_colour(PAPER))
    for index, bead in enumerate(beads.columns(total, 3)):
        if index < found:
            canvas.panel(bead, BRASS, 6, line=2)
        else:
            canvas.fill(bead.inset(0, 7), blend(TEAL, INK, 0.55), 5)


def _draw_player(canvas: Canvas, area: Area, line: SeatLine, hand: int, hits: int) -> None:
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
    name, cards = rest.middle(rest.w, min(rest.h, 110)).rows(2)
    canvas.text(line.name, name, LABEL, LEFT)
    count, fan = cards.cut_left(92, 2)
    canvas.text(line.status or trn("1 clue", "{count} clues", hand), count, NOTE, LEFT)
    w = min(fan.h, 46) * 0.72
    step = min(w * 0.6, (fan.w - w) / max(1, hand - 1))
    for index in range(hand):
        card(canvas, None, Area(fan.x + index * step, fan.y, w, fan.h))


def _draw_player_in_a_line(canvas: Canvas, area: Area, line: SeatLine, hand: int, hits: int) -> None:
    """Badges would hide so small a face, so they stand beside it."""
    canvas.panel(area, BUTTER if line.playing else PARCHMENT, 14, INK if line.playing else PARCHMENT, line=3)
    face, rest = area.inset(6, 2).cut_left(min(area.h - 4, 56), 6)
    portrait(canvas, line.likeness, face, "shocked" if line.out else "calm", Pose(turn=84 * line.out))
    if line.computer:
        badge, rest = rest.cut_left(26, 4)
        canvas.picture("icons/computer.svg", badge)
    counts, name = rest.cut_right(96, 4)
    canvas.text(line.name, name, LABEL.at_size(22), LEFT)
    splats, clues = counts.columns(2)
    for place, picture, count in (
        (splats, line.likeness.smears[0].picture if hits else "", hits),
        (clues, CARD_BACK, hand),
    ):
        if picture:
            icon, number = place.cut_left(22, 2)
            canvas.picture(picture, icon)
            canvas.text(str(count), number, LABEL.at_size(20), LEFT)


def _draw_shown(canvas: Canvas, area: Area, clues: Sequence[tuple[Subject, str]], total: int) -> None:
    """Each clue comes with the name of whoever showed it."""
    heading, shelf = area.cut_top(46, 4)
    canvas.text(tr("Shown to all"), heading.inset(6, 0), HEADING.at_size(30).in_colour(TEAL), LEFT)
    across = _SHOWN_ACROSS if shelf.h < 220 else _SHOWN_ACROSS - 1
    # With more than the usual clues, the pictures shrink only once the shelf is full.
    total = min(total, max(_USUAL_CLUES, len(clues)))
    across += (total - _USUAL_CLUES + 3) // 4 if total > _USUAL_CLUES else 0
    for index, cell in enumerate(shelf.grid(total, across, 4)):
        if index >= len(clues):
            canvas.fill(cell.fitted(1).inset(3), PARCHMENT, 10)
            continue
        subject, shower = clues[index]
        subject_picture(canvas, subject, cell)
        tip = tr("{card}, shown by {name}", card=subject.name, name=shower)
        canvas.target(f"shown:{subject.id}", cell, None, tip)
