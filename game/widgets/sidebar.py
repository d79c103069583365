"""The parts of the panel beside a board: whose turn it is, what to do, and who is playing."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.area import Area
from game.ui.canvas import LEFT, RIGHT, TOP, Canvas
from game.ui.pose import Pose
from game.ui.theme import BODY, BUTTER, HEADING, INK, LABEL, LEAD, NOTE, PAPER, PARCHMENT
from game.widgets.backdrop import headed_panel
from game.widgets.portrait import Likeness, portrait
from game.words import listed, tr

_MOST_SEATS = 6
_SQUEEZED = 20
"""The size of text below which a name is better on two lines."""


class Prompt(NamedTuple):
    """The one obvious next thing."""

    headline: str
    detail: str = ""
    picture: str = ""


class SeatLine(NamedTuple):
    name: str
    likeness: Likeness
    status: str = ""
    playing: bool = False
    computer: bool = False
    out: bool = False


def turn_panel(canvas: Canvas, area: Area, likeness: Likeness, title: str) -> Area:
    """Returns the panel's body."""
    head, body = headed_panel(canvas, area, height=132)
    face, words = head.cut_left(head.h, 12)
    portrait(canvas, likeness, face)
    canvas.text(title, words, HEADING.in_colour(PAPER))
    return body.inset(-4, -4)


def prompt_text(canvas: Canvas, area: Area, prompt: Prompt) -> None:
    share = canvas.grown(0.58, 0.46) if prompt.detail else 1
    used = canvas.text(prompt.headline, area.cut_top(area.h * share)[0], LEAD, TOP)
    if prompt.detail:
        canvas.text(prompt.detail, area.cut_top(used.h + 4)[1], BODY, TOP)


def seat_list(canvas: Canvas, area: Area, seats: Sequence[SeatLine]) -> None:
    """Takes one column for up to three seats, and two for more. Of a crowd, it shows whose turns come next."""
    if len(seats) > _MOST_SEATS:
        _crowd(canvas, area, seats)
        return
    across = 1 if len(seats) <= 3 else 2
    for seat, cell in zip(seats, area.grid(len(seats), across, 8), strict=True):
        if across == 1:
            status, name = seat_chip(canvas, cell, seat).cut_right(120 if seat.status else 0, 6)
            canvas.text(seat.status, status, NOTE, RIGHT)
            canvas.text(seat.name, name, LABEL, LEFT)
        else:
            _narrow_seat(canvas, cell, seat)


def _crowd(canvas: Canvas, area: Area, seats: Sequence[SeatLine]) -> None:
    now = next((index for index, seat in enumerate(seats) if seat.playing), 0)
    in_order = sorted((*seats[now:], *seats[:now]), key=lambda seat: seat.out and not seat.playing)
    *cells, last = area.grid(_MOST_SEATS, 2, 8)
    for seat, cell in zip(in_order, cells, strict=False):
        _narrow_seat(canvas, cell, seat)
    others = [seat.name for seat in in_order[len(cells) :]]
    canvas.target("more-seats", last, None, listed(others))
    canvas.text(tr("{count} more", count=len(others)), last, NOTE)


def _narrow_seat(canvas: Canvas, area: Area, seat: SeatLine) -> None:
    style = LABEL.at_size(24)
    one_line = canvas.measure(seat.name, style.at_size(_SQUEEZED / canvas.text_scale), 2000)[0] < area.w - area.h - 16
    if not one_line:
        # A long name takes both lines, so a badge must stand in for the status.
        name = seat_chip(canvas, area, seat, face_size=34)
        canvas.text(seat.name, name.inset(-4, -2), style._replace(face="sans"), LEFT)
        if seat.status and not seat.playing:
            badge = "icons/cross.svg" if seat.out else "icons/hourglass.svg"
            canvas.picture(badge, Area.around((area.x + 14, area.y + 12), 28))
        return
    name = seat_chip(canvas, area, seat)
    if seat.status:
        status, name = name.inset(0, -2).cut_bottom(canvas.grown(24, 27))
        canvas.text(seat.status, status, NOTE.at_size(19), LEFT)
    canvas.text(seat.name, name, style, LEFT)


def seat_chip(canvas: Canvas, area: Area, seat: SeatLine, face_size: float = 0) -> Area:
    """Draws a seat's plate and portrait, and returns the space left for words."""
    canvas.panel(area, BUTTER if seat.playing else PARCHMENT, 16, INK if seat.playing else PARCHMENT, line=3)
    face, words = area.inset(7, 5).cut_left(face_size or area.h - 10, 8)
    portrait(canvas, seat.likeness, face, pose=Pose(opacity=0.45 if seat.out else 1))
    if seat.computer:
        canvas.picture("icons/computer.svg", Area.around(face.fitted(1).at(0.88, 0.82), min(40, face.w * 0.52)))
    return words.cut_right(4)[1]
