"""Buttons and their kin. Each call draws one control and makes it clickable."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from game.ui.area import Area
from game.ui.canvas import LEFT, TOP_LEFT, Canvas
from game.ui.pose import Pose
from game.ui.targets import Feel
from game.ui.theme import (
    BERRY,
    BRASS,
    BUTTER,
    INK,
    LABEL,
    LARGE_CAPTION,
    NOTE,
    PAPER,
    PARCHMENT,
    SOFT_INK,
    TEAL,
    TWO_LARGE_LINES,
    WHITE,
    Style,
    blend,
)
from game.words import tr

T = TypeVar("T")
OnClick = Callable[[], object] | None

_DEPTH = 7
_UNAVAILABLE = "#ddd2c0"


def icon_file(icon: str) -> str:
    """A bare name is one of assets/icons; anything else is a picture's path."""
    return icon if "/" in icon else f"icons/{icon}.svg"


def button(
    canvas: Canvas,
    id: str,
    area: Area,
    label: str,
    on_click: OnClick,
    *,
    colour: str = TEAL,
    icon: str = "",
    tip: str = "",
    default: bool = False,
    sound: str = "click",
    held: bool = False,
) -> None:
    """With no `on_click` it lies flat and grey, and `tip` says why."""
    feel = canvas.target(id, area, on_click, tip, default=default, sound=sound, held=held)
    canvas.repeat(_button, area, label, icon, colour, feel, bool(on_click))


def _button(canvas: Canvas, area: Area, label: str, icon: str, colour: str, feel: Feel, available: bool) -> None:
    radius = min(22, area.h / 3)
    face = area.cut_bottom(_DEPTH)[1].moved(0, _DEPTH - 1 if feel.pressed or not available else -2 * feel.hovered)
    if available:
        ink = WHITE if colour in (TEAL, BERRY) else INK
        if ink == WHITE:
            # Lost on paper, this rim is what sets a dark button off from a dark wall.
            canvas.fill(face._replace(h=area.bottom - face.y).inset(-2.5), PAPER, radius + 2.5)
        canvas.panel(area.cut_top(_DEPTH)[1], blend(colour, INK, 0.5), radius, line=3)
        canvas.panel(
            face, blend(colour, WHITE, 0.08 if ink == WHITE else 0.4) if feel.hovered else colour, radius, line=3
        )
        canvas.fill(Area(face.x + 12, face.y + 7, face.w - 24, min(16, face.h / 5)), blend(colour, WHITE, 0.2), 8)
    else:
        ink = SOFT_INK
        canvas.panel(face, _UNAVAILABLE, radius, blend(_UNAVAILABLE, INK, 0.35), line=3)
    _icon_and_label(canvas, face, icon, label, Style("bold", min(38, area.h * 0.42), ink), 1 if available else 0.45)


def _icon_and_label(canvas: Canvas, face: Area, icon: str, label: str, style: Style, opacity: float) -> None:
    inside = face.inset(14 if label else 0, 5)
    side = min(face.h * 0.72, face.w * 0.72, 72) if icon else 0
    gap = 12 if icon and label else 0
    # One line of smaller type reads better than two that fill the button.
    inside = inside.middle(inside.w, min(inside.h, max(48, style.size * canvas.text_scale * 1.3)))
    if label and canvas.is_cramped(label, inside.cut_left(side, gap)[1], style):
        inside, side, gap = face.inset(8, 2), side * 0.7, gap // 2
    width = canvas.measure(label, style, inside.w - side - gap, inside.h)[0] if label else 0
    icon_area, label_area = inside.middle(side + gap + width, inside.h).cut_left(side, gap)
    if icon:
        canvas.picture(icon_file(icon), icon_area.middle(side), Pose(opacity=opacity))
    if label:
        canvas.text(label, label_area, style)


def choice(
    canvas: Canvas, id: str, area: Area, chosen: bool, on_click: OnClick, tip: str = "", *, sound: str = "select"
) -> Area:
    """A tile that can be picked. Returns the area for its contents."""
    feel = canvas.target(id, area, on_click, tip, sound=sound)
    face = area.moved(0, 2 if feel.pressed else -3 * feel.hovered)
    if feel.hovered:
        canvas.fill(area.moved(0, 3), INK, 18, 0.25)
    colour = BUTTER if chosen else WHITE if on_click else PARCHMENT
    outline = INK if chosen or feel.hovered else blend(PARCHMENT, INK, 0.55 if on_click else 0.2)
    canvas.panel(face, colour, 18, outline, line=6 if chosen else 3)
    return face.inset(10)


def segments(
    canvas: Canvas, id: str, area: Area, options: Sequence[tuple[T, str]], chosen: T, choose: Callable[[T], object]
) -> None:
    """A row of labelled values, one of them chosen."""
    for (value, label), cell in zip(options, area.columns(len(options), 8), strict=True):
        inside = choice(canvas, f"{id}:{value}", cell, value == chosen, partial(choose, value))
        canvas.text(label, inside.inset(0, -5), LABEL)


def switch(
    canvas: Canvas, id: str, area: Area, label: str, about: str, on: bool, toggle: Callable[[], object], tip: str = ""
) -> None:
    feel = canvas.target(id, area, toggle, tip, sound="toggle")
    if feel.hovered:
        canvas.fill(area, BRASS if feel.pressed else BUTTER, 16)
    box, words = area.inset(10, 2).cut_left(54, 16)
    canvas.panel(box.middle(50), WHITE, 12)
    if on:
        canvas.picture("icons/tick.svg", box.middle(62).moved(4, -5))
    if about:
        name, detail = words.cut_top(words.h * 0.5)
        if canvas.is_cramped(about, detail, NOTE) and words.h > TWO_LARGE_LINES + LARGE_CAPTION:
            detail, name = words.cut_bottom(TWO_LARGE_LINES)
        canvas.text(label, name, LABEL, (0, 1))
        canvas.text(about, detail, NOTE, TOP_LEFT)
    else:
        canvas.text(label, words, LABEL, LEFT)


def pager(
    canvas: Canvas,
    id: str,
    area: Area,
    page: int,
    pages: int,
    turn_to: Callable[[int], object],
    button_width: float = 96,
) -> None:
    if pages < 2:
        return
    back, rest = area.cut_left(button_width)
    forward, number = rest.cut_right(button_width)
    for name, cell, to in ("back", back, page - 1), ("next", forward, page + 1):
        turn = partial(turn_to, to) if 0 <= to < pages else None
        tip = "" if turn else tr("There are no more pages this way")
        button(canvas, f"{id}:{name}", cell, "", turn, colour=PAPER, icon=name, tip=tip, sound="page")
    canvas.text(tr("{page} of {pages}", page=page + 1, pages=pages), number, LABEL)


def tooltip(canvas: Canvas, text: str, anchor: Area) -> None:
    style = LABEL.at_size(26).in_colour(PAPER)
    w, h = canvas.measure(text, style, 520)
    bubble = Area.standing(anchor.at(0.5, 0), w + 36, h + 20).moved(0, -10)
    for below in anchor.bottom, canvas.keep_clear.bottom:
        hidden = bubble.overlap(canvas.keep_clear)
        if bubble.y < 8 or (hidden.w and hidden.h):
            bubble = bubble._replace(y=below + 10)
    bubble = bubble.kept_in(canvas.bounds.inset(8))
    canvas.panel(bubble, INK, 14, PAPER, line=2, shadow=5)
    canvas.text(text, bubble.middle(w, h), style)


def focus_ring(canvas: Canvas, area: Area) -> None:
    """Dark and light together, so that it shows on any ground."""
    for grow, line, colour in (9, 10, INK), (7, 6, BRASS):
        ring = area.inset(-grow)
        for side in ring.cut_top(line), ring.cut_bottom(line), ring.cut_left(line), ring.cut_right(line):
            canvas.fill(side[0], colour, line / 2)
