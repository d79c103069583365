"""The notebook's two pages: cards down, and players across."""

from collections.abc import Callable, Container, Mapping, Sequence
from functools import partial
from typing import NamedTuple, Protocol

from game.rules.manor.view import ASIDE, ENVELOPE
from game.scenes.manor.looks import CARD_BACK, ENVELOPE_PICTURE, QUESTIONS, Cast
from game.scenes.manor.marks import Cell, Written
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import OnClick
from game.ui.theme import (
    BERRY,
    BRASS,
    BUTTER,
    GLOW,
    HEADING,
    INK,
    LABEL,
    NOTE,
    PAPER,
    PARCHMENT,
    SOFT_INK,
    TEAL,
    WHITE,
    blend,
)
from game.widgets.card import Subject, subject_picture
from game.widgets.notebook import mark_picture
from game.widgets.portrait import portrait
from game.words import listed, tr, trn

_HEAD, _SECTION, _FOOT = (62, 76), 36, 176
_NAME, _LARGE_NAME, _WIDEST_CELL, _SNUG_CELL = 190, 250, 84, 52
_RULE, _ENVELOPE_TINT, _PENCIL = blend(PARCHMENT, INK, 0.55), blend(BRASS, WHITE, 0.8), "#2f5fa8"
_SETTLED, _SUPPOSED = "#dff5d3", "#e6d8f7"
_ROOM_FOR_BOTH = 220
_MOST_NUMBERS = 4


class Marked(Protocol):
    holders: list[int]
    hand_sizes: tuple[int, ...]

    def written(self, cell: Cell) -> Written: ...


class Head(NamedTuple):
    """The face at the top of a player's column."""

    badge: str
    tip: str
    on_click: OnClick = None
    lit: bool = False


class Pointing(NamedTuple):
    """What is lit, and what a click does."""

    cells: Container[Cell]
    cards: Container[str]
    on_cell: Callable[[Cell], object]
    on_card: Callable[[str], object]
    odds: Mapping[str, float]
    pickable: Container[str]
    """The cards whose names are asking for a click."""
    tints: Mapping[Cell, str] = {}
    """Boxes that are lit in a colour of their own."""
    heads: Mapping[int, Head] = {}


def draw_book(canvas: Canvas, area: Area, cast: Cast, sheet: Marked, pointing: Pointing) -> Area:
    """Returns the space that is left at the foot of the right-hand page."""
    canvas.panel(area, BERRY, 26, shadow=10)
    left, right = area.inset(10).columns(2, 6)
    for page in left, right:
        canvas.panel(page, PAPER, 18, line=3)
    for ring in area.inset(0, 40).rows(int(area.h / 70)):
        canvas.picture("table/spiral.svg", Area.around(ring.centre, 42, 28))
    left, right = left.inset(10).cut_right(10)[1], right.inset(10).cut_left(10)[1]
    suspects, weapons, rooms = cast.rules.kinds
    lines = left.h - canvas.grown(*_HEAD)
    pitch = min(76, (lines - _SECTION) / (len(suspects) + len(weapons)), (lines - _FOOT) / len(rooms))
    _Page(canvas, left, cast, sheet, pointing, pitch).draw((0, 1))
    return _Page(canvas, right, cast, sheet, pointing, pitch).draw((2,))


class _Page:
    def __init__(self, canvas: Canvas, area: Area, cast: Cast, sheet: Marked, pointing: Pointing, pitch: float) -> None:
        self.canvas, self.area, self.cast, self.sheet, self.pointing, self.pitch = (
            canvas,
            area,
            cast,
            sheet,
            pointing,
            pitch,
        )
        name_width = max(_NAME, min(canvas.grown(_NAME, _LARGE_NAME), area.w - _SNUG_CELL * len(sheet.holders)))
        self.marks_width = min(area.w - name_width, _WIDEST_CELL * len(sheet.holders))

    def draw(self, kinds: Sequence[int]) -> Area:
        rest = self.area
        for kind in kinds:
            head, rest = rest.cut_top(self.canvas.grown(*_HEAD) if kind == kinds[0] else _SECTION)
            columns, heading = head.cut_right(self.marks_width, 4)
            self.canvas.text(tr(QUESTIONS[kind]), heading, HEADING.at_size(30).in_colour(TEAL), (0, 1))
            if kind == kinds[0]:
                for holder, place in self._columns(columns):
                    self._draw_holder(place, holder, kind)
            for card in self.cast.rules.kinds[kind]:
                line, rest = rest.cut_top(self.pitch)
                self._draw_line(line, card)
        return rest.cut_top(10)[1]

    def _columns(self, area: Area) -> list[tuple[int, Area]]:
        return list(zip(self.sheet.holders, area.columns(len(self.sheet.holders)), strict=True))

    def _draw_holder(self, area: Area, holder: int, page: int) -> None:
        canvas, id, face = self.canvas, f"holder:{holder}:{page}", area.cut_top(_HEAD[0])[0].inset(2).fitted(1)
        if holder < 0:
            canvas.picture(ENVELOPE_PICTURE if holder == ENVELOPE else CARD_BACK, face)
            tip = tr("Set aside: face up, or in a corner room") if holder == ASIDE else tr("The envelope")
            canvas.target(id, area, None, tip)
            return
        player, count = self.cast.players[holder], self.sheet.hand_sizes[holder]
        usual = Head(str(count), trn("{name} holds 1 card", "{name} holds {count} cards", count, name=player.name))
        head = self.pointing.heads.get(holder, usual)
        if canvas.target(id, area, head.on_click, head.tip, sound="pencil").hovered or head.lit:
            canvas.panel(area.inset(0, -3), GLOW if head.lit else BUTTER, 12)
        portrait(canvas, player.likeness, face)
        width, height = 14 + canvas.grown(10, 12) * len(head.badge), canvas.grown(24, 28)
        badge = Area.around((face.at(0.82, 0)[0] + 12 - width / 2, face.at(0, 0.84)[1]), width, height)
        badge = badge.moved(0, canvas.grown(0, 12))
        canvas.panel(badge, WHITE, 12, line=2)
        canvas.text(head.badge, badge, LABEL.at_size(18))

    def _draw_line(self, area: Area, card: str) -> None:
        canvas, pointing = self.canvas, self.pointing
        cells, name = area.cut_right(self.marks_width)
        hovered = canvas.target(f"pick:{card}", name, partial(pointing.on_card, card), sound="select").hovered
        ruled_out = self.sheet.written(Cell(card, ENVELOPE)).mark == "cross"
        canvas.repeat(
            _name, name, self.cast.subject(card), ruled_out, card in pointing.cards, hovered, card in pointing.pickable
        )
        for holder, place in self._columns(cells):
            cell = Cell(card, holder)
            written, click = self.sheet.written(cell), partial(pointing.on_cell, cell)
            is_known = bool(written.mark) and not written.pencilled
            hovered = canvas.target(f"cell:{cell.key}", place, click, sound="select" if is_known else "pencil").hovered
            ground = BUTTER if cell in pointing.cells else _ENVELOPE_TINT if holder == ENVELOPE else WHITE
            if ground != BUTTER:
                ground = _SUPPOSED if written.supposed else _SETTLED if written.mark in ("tick", "ring") else ground
            outlined = cell in pointing.cells or cell in pointing.tints or hovered
            odds = None if is_known else pointing.odds.get(cell.key)
            canvas.repeat(_cell, place, written, pointing.tints.get(cell, ground), outlined, odds)


def _name(
    canvas: Canvas, area: Area, subject: Subject, ruled_out: bool, lit: bool, hovered: bool, pickable: bool
) -> None:
    area = area.inset(2)
    if lit or hovered or pickable:
        canvas.panel(area, BUTTER if lit else WHITE, 12, INK if lit or hovered else TEAL, line=4 if lit else 3)
    words = area.inset(4, canvas.grown(0, -3))
    # At a full table, large names take the pictures' room.
    if not canvas.large_text or area.w > _ROOM_FOR_BOTH:
        picture, words = words.cut_left(min(area.h - 6, canvas.grown(50, 42)), 6)
        subject_picture(canvas, subject, picture, 0.45 if ruled_out else 1)
    style = LABEL.at_size(24)
    canvas.text(subject.name, words, style._replace(face="sans", colour=SOFT_INK) if ruled_out else style, LEFT)


def _cell(canvas: Canvas, area: Area, written: Written, ground: str, outlined: bool, odds: float | None) -> None:
    canvas.panel(area.inset(1), ground, 6, INK if outlined else _RULE, line=4 if outlined else 2)
    inside = area.inset(3)
    margin = canvas.grown(0, -2.5)
    if written.supposed:
        canvas.fill(Area.around(inside.at(0.14, 0.14), 11), _PENCIL, 6)
    if numbers := written.one_ofs[-_MOST_NUMBERS:]:
        is_alone = not written.mark and odds is None
        place, inside = inside.cut_bottom(inside.h if is_alone else canvas.grown(22, 27))
        place = place.inset(margin, 2 * margin * is_alone)
        canvas.text(listed(map(str, numbers if is_alone else numbers[-2:])), place, LABEL.at_size(24).in_colour(TEAL))
    if written.mark == "maybe":
        canvas.text("?", inside, HEADING.at_size(34).in_colour(_PENCIL))
    elif written.mark:
        # The crosses are many, and the ticks are what matters.
        size = min(inside.w, inside.h) * (0.95 if written.mark != "cross" else 0.7 if written.pencilled else 0.58)
        canvas.picture(mark_picture(written.mark, written.pencilled), inside.middle(size))
    elif odds is not None:
        percent = tr("{percent}%", percent=min(99, max(1, round(100 * odds))))
        canvas.text(percent, inside.inset(margin, 0), NOTE.at_size(22))
