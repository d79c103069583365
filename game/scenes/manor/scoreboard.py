"""The panel of what everyone knows: the players, any cards that lie face up, and the latest of the record."""

from collections.abc import Sequence

from game.rules.manor.view import ManorView
from game.scenes.manor.looks import MIDNIGHT, Cast
from game.scenes.manor.record import draw_entry
from game.ui.area import Area
from game.ui.canvas import LEFT, RIGHT, Canvas
from game.ui.theme import HEADING, LABEL, NOTE, PAPER, PARCHMENT, TEAL
from game.widgets.backdrop import headed_panel
from game.widgets.card import subject_picture
from game.widgets.sidebar import SeatLine, seat_chip
from game.words import tr

_ENTRY = 54
_HEADING = HEADING.at_size(30).in_colour(TEAL)


def draw_scoreboard(
    canvas: Canvas, area: Area, cast: Cast, view: ManorView, seats: Sequence[SeatLine], hand: Sequence[str]
) -> None:
    """`hand` is that of a person who plays alone."""
    head, body = headed_panel(canvas, area, MIDNIGHT, 92)
    canvas.text(tr("The detectives"), head, HEADING.at_size(42).in_colour(PAPER))
    players, rest = body.inset(-12, -8).cut_top(min(84 * len(seats), 396), 8)
    for seat, row in zip(seats, players.rows(len(seats), 6), strict=True):
        status, name = seat_chip(canvas, row, seat).cut_right(86, 4)
        canvas.text(seat.name, name, LABEL.at_size(26), LEFT)
        canvas.text(seat.status, status, NOTE.at_size(22), RIGHT)
    if view.face_up:
        shelf, rest = rest.cut_top(64, 6)
        heading, cards = shelf.cut_left(130, 4)
        canvas.text(tr("Face up"), heading.inset(6, 0), _HEADING, LEFT)
        _draw_cards(canvas, cards, cast, view.face_up, "face-up")
    if hand:
        heading, rest = rest.cut_top(44)
        canvas.text(tr("Your cards"), heading.inset(6, 0), _HEADING, LEFT)
        shelf, rest = rest.cut_top(60, 6)
        _draw_cards(canvas, shelf, cast, hand, "held")
    heading, lines = rest.cut_top(44, 4)
    canvas.text(tr("The record"), heading.inset(6, 0), _HEADING, LEFT)
    rows = lines.rows(int(lines.h // _ENTRY), 4)
    latest = list(enumerate(view.record, 1))[-len(rows) :]
    for (number, entry), row in zip(latest, rows, strict=False):
        draw_entry(canvas, row, cast, number, entry, lit=number == len(view.record))
    for row in rows[len(latest) :]:
        canvas.fill(row.cut_bottom(3)[0].inset(8, 0), PARCHMENT, 2)


def _draw_cards(canvas: Canvas, area: Area, cast: Cast, cards: Sequence[str], id: str) -> None:
    for subject, place in zip(cast.subjects(cards), area.columns(len(cards), 4, 64), strict=True):
        subject_picture(canvas, subject, place)
        canvas.target(f"{id}:{subject.id}", place, None, subject.name)
