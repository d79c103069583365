"""The drawing-room. All that it shows is public."""

from collections.abc import Callable
from typing import NamedTuple

from game.rules.disguise.view import DisguiseView
from game.scenes.disguise.parlour.prompts import round_name
from game.scenes.disguise.parts.fact_card import card_back
from game.scenes.disguise.parts.pictures import CASSETTE, likeness, scene_name
from game.scenes.disguise.parts.record import answer_line
from game.scenes.disguise.parts.seats import draw_seat, seat_places
from game.scenes.disguise.parts.sides import DisguiseTable, chapter_colour
from game.ui.area import Area
from game.ui.canvas import LEFT, TOP, Canvas
from game.ui.controls import OnClick
from game.ui.motion import arc, between, ease
from game.ui.pose import Pose
from game.ui.scene import Tween
from game.ui.theme import BODY, BRASS, BUTTER, HEADING, INK, LABEL, LEAD, PAPER, WHITE, WOOD, blend
from game.widgets.portrait import figure, portrait
from game.words import tr

SIZE = 1400, 1024
_TELEVISION = Area(440, 8, 520, 440)
_GALLERY, _BOARD = Area(26, 40, 394, 262), Area(976, 36, 400, 380)
_SEATS = Area(20, 446, 1360, 372)
_TABLE, _PILE = Area(30, 834, 404, 186), Area(116, 846, 90, 126)
_HOST, _BUBBLE = Area(1236, 806, 144, 216), Area(476, 858, 736, 148)
_DRESSING = (
    ("floor-lamp", Area(8, 316, 90, 180)),
    ("sideboard", Area(130, 326, 200, 140)),
    ("palm", Area(330, 322, 110, 150)),
)


class Clicks(NamedTuple):
    """What a click on each thing in the room does just now."""

    suspects: OnClick
    case: OnClick
    record: OnClick
    draw: OnClick
    factsheet: Callable[[int], OnClick]


class Flight(NamedTuple):
    """A card on its way to a side, from another or else from the pile."""

    giver: int | None
    taker: int
    tween: Tween


class Room:
    def __init__(self, table: DisguiseTable) -> None:
        self.table, self.rules, self.colour = table, table.edition.rules, chapter_colour(table)
        self.flight: Flight | None = None

    def draw(self, canvas: Canvas, area: Area, view: DisguiseView, speech: str, clicks: Clicks) -> None:
        """A card in flight is drawn apart, since it is all that moves."""

        def placed(where: Area) -> Area:
            return where.moved(area.x, area.y)

        canvas.panel(area.inset(-6), WOOD, 12, shadow=10)
        canvas.stretch("parlour/room.svg", area)
        for thing, where in _DRESSING:
            canvas.picture(f"house/furnishings/{thing}.svg", placed(where))
        self._draw_gallery(canvas, placed(_GALLERY), clicks.suspects)
        self._draw_television(canvas, placed(_TELEVISION), view, clicks.case)
        self._draw_board(canvas, placed(_BOARD), view, clicks.record)
        self._draw_seats(canvas, placed(_SEATS), view, clicks)
        canvas.picture("parlour/card-table.svg", placed(_TABLE))
        self._draw_pile(canvas, placed(_PILE), view.pile, clicks.draw)
        figure(canvas, likeness(self.rules.cast, self.rules.cast.host.id), placed(_HOST))
        if speech:
            bubble = placed(_BUBBLE)
            canvas.panel(Area.around((bubble.right + 12, bubble.y + 34), 26), WHITE, 13, line=3)
            canvas.panel(bubble, WHITE, 32, shadow=6)
            canvas.text(speech, bubble.inset(26, 10), LEAD.at_size(34), LEFT)

    def draw_flight(self, canvas: Canvas, area: Area) -> None:
        if flight := self.flight:
            places, t = self.seat_places(_SEATS.moved(area.x, area.y)), flight.tween.t
            start = _PILE.moved(area.x, area.y) if flight.giver is None else places[flight.giver]
            spot = Area.around(between(start.centre, places[flight.taker].centre, ease(t)), 96, 134)
            card_back(canvas, spot.moved(0, -90 * arc(t)), self.colour, round(4 * t) * 6 - 6)

    def seat_places(self, area: Area) -> list[Area]:
        return seat_places(area, len(self.table.seats))

    def _draw_seats(self, canvas: Canvas, area: Area, view: DisguiseView, clicks: Clicks) -> None:
        for seat, place in enumerate(self.seat_places(area)):
            draw_seat(canvas, place, self.table, view, seat, clicks.factsheet(seat))

    def _draw_gallery(self, canvas: Canvas, area: Area, meet: OnClick) -> None:
        cast = self.rules.cast
        hovered = canvas.target("suspects", area, meet, sound="page").hovered
        canvas.panel(area, BUTTER if hovered else BRASS, 14, shadow=6)
        canvas.panel(area.inset(12), WHITE if hovered else PAPER, 8, line=3)
        label, faces = area.inset(22).cut_bottom(52, 4)
        for id, place in zip(cast.suspect, faces.grid(len(cast.suspect), 5, 4), strict=True):
            portrait(canvas, likeness(cast, id), place)
        canvas.text(tr("Meet the suspects"), label, HEADING.at_size(34))

    def _draw_television(self, canvas: Canvas, area: Area, view: DisguiseView, brief: OnClick) -> None:
        canvas.picture("parlour/television.svg", area)
        screen = Area(area.x + 38, area.y + 74, 384, 222)
        hovered = canvas.target("case", screen, brief, tr("Hear the case read out again")).hovered
        canvas.fill(screen, blend(self.colour, INK, 0.32 if hovered else 0.42), 30)
        for line in screen.inset(18, 14).rows(14):
            canvas.fill(line._replace(h=2), WHITE, opacity=0.07)
        title, now = screen.inset(20, 12).cut_top(118, 4)
        canvas.text(view.case.title, title, HEADING.at_size(44).in_colour(WHITE))
        canvas.text(round_name(view), now, LABEL.in_colour(BUTTER))
        shelf = Area(area.x + 24, area.y + 334, 472, 66)
        for scene, slot in zip(view.scene_numbers, shelf.columns(view.scenes_in_all, 4, 76), strict=True):
            seen = scene in view.shown
            words = tr("{scene}: watched", scene=scene_name(scene))
            tip = words if seen else tr("{scene}: still to come", scene=scene_name(scene))
            canvas.target(f"cassette:{scene}", slot, None, tip)
            canvas.picture(CASSETTE, slot.middle(slot.w), Pose(opacity=1 if seen else 0.45))
            if seen:
                canvas.picture("icons/tick.svg", Area.around(slot.at(0.7, 0.68), 38))

    def _draw_board(self, canvas: Canvas, area: Area, view: DisguiseView, read: OnClick) -> None:
        if view.lesson:
            canvas.picture("house/furnishings/window-red.svg", area.inset(30, 20).moved(0, -24))
            return
        hovered = canvas.target("record", area, read, tr("Every answer so far"), sound="page").hovered
        canvas.panel(area, WOOD, 14, shadow=6)
        canvas.panel(area.inset(10), "#e8c391" if hovered else "#d9ae78", 8, line=3)
        heading, slips = area.inset(18, 14).cut_top(44, 2)
        canvas.text(tr("The record"), heading, HEADING.at_size(34))
        latest = view.interrogations[:-3:-1]
        for each, slip in zip(latest, slips.rows(2, 8), strict=False):
            canvas.panel(slip, WHITE, 8, line=2, shadow=3)
            name, answer = slip.inset(8, 4).cut_top(32)
            canvas.text(each.asked.name, name, LABEL.at_size(26), LEFT)
            answer_line(canvas, answer, each)
        if not latest:
            picture, words = slips.inset(20).cut_top(120, 10)
            canvas.picture("parlour/pin.svg", picture)
            canvas.text(tr("Answers are pinned up here."), words, BODY, TOP)

    def _draw_pile(self, canvas: Canvas, area: Area, cards: int, draw: OnClick, why_not: str = "") -> None:
        why_not = (why_not or tr("Draw on your turn")) if cards else tr("The pile is empty")
        hovered = canvas.target("pile", area.inset(-10), draw, "" if draw else why_not, sound="").hovered
        if draw:
            canvas.picture("table/glow.svg", area.middle(250))
        depth = min(4, -(-cards // 4))
        for layer in range(depth):
            lifted = 10 * (hovered and layer == depth - 1)
            card_back(canvas, area.moved(-3 * layer, -4 * layer - lifted), self.colour, -6)
        plate = Area(area.right + 8, area.y + 40, 116, 50)
        canvas.panel(plate, PAPER, 14, line=3)
        canvas.text(tr("{count} left", count=cards), plate.inset(8, 4), LABEL)
