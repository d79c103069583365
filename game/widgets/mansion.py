"""A house of rooms and squares, with a token for each player: the ways that a roll opens, the passages and the zoom."""

from collections.abc import Callable, Container, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from game.core.board import Board, Route
from game.ui.area import Area, Point
from game.ui.canvas import Canvas
from game.ui.controls import OnClick, button
from game.ui.motion import ease
from game.ui.scene import Tween
from game.ui.theme import BUTTER, GLOW, PAPER, TEAL
from game.widgets.board import ZOOMS, BoardWidget
from game.widgets.journey import Journey, Stride, strides
from game.widgets.pawn import pawn, pawn_area
from game.widgets.portrait import Likeness, Mood
from game.words import tr

_TOKEN, _DOT = (88, 130), 22
"""In map pixels."""


class Token(NamedTuple):
    likeness: Likeness
    space: str
    fallen: bool = False


class Ways(NamedTuple):
    """Where the token whose turn it is can go."""

    routes: Mapping[str, Route]
    towards: Mapping[str, str]
    """For each room out of reach, the stop that leads best towards it."""
    walk: Callable[[str], OnClick]
    """The click that walks to a stop, if anyone may click now."""
    take_passage: OnClick
    inviting: Container[str]
    """The rooms that light up when they are in reach."""
    notes: Mapping[str, str]
    """What each room's tooltip adds. A room that is left out takes no clicks."""


class Mansion:
    def __init__(self, board: Board, room_names: Mapping[str, str], token_count: int) -> None:
        self.board, self._token_count = board, token_count
        self.widget = BoardWidget(board, room_names)
        self.journey: tuple[int, Journey] | None = None
        self.toppling: tuple[int, Tween] | None = None
        self.footsteps: list[Stride] = []
        """A walk for a review to show."""

    def spot(self, token: int, space: str) -> Point:
        """Where a token stands on a space, in map pixels. In a room each has a place of its own."""
        x, y = self.board.space[space].centre
        if self.board.space[space].kind != "room":
            return x, y + 8
        floor = self.board.marker("gather", space)
        area = Area(*floor.box) if floor else Area.around((x, y), 200, 90)
        return area.at((token + 0.5) / self._token_count, 0.85 if token % 2 else 0.55)

    def way(self, token: int, route: Route) -> list[Stride]:
        return strides(self.board, route, (self.spot(token, route[0]), self.spot(token, route[-1])))

    def draw_house(
        self, canvas: Canvas, area: Area, tokens: Sequence[Token], turn: int, ways: Ways, furnish: Callable[[], object]
    ) -> None:
        """`furnish` draws the game's own things, which lie under the tokens."""
        widget = self.widget
        if self.journey:
            widget.look_at(self.journey[1].position)
        with widget.shown(canvas, area):
            stops = {space: click for space in ways.routes if (click := ways.walk(space))}
            widget.trail(canvas, self.footsteps, _DOT * widget.scale)
            aim = self._draw_rooms(canvas, ways, stops)
            furnish()
            if aim := self._draw_squares(canvas, stops) or aim:
                widget.trail(canvas, self.way(turn, ways.routes[aim]), _DOT * widget.scale)
                canvas.picture("table/pointer.svg", Area.standing(widget.point(self.spot(turn, aim)), 44, 44))
            if ways.take_passage:
                self._draw_passage(canvas, turn, tokens[turn].space, ways.take_passage)
            self._draw_tokens(canvas, tokens, turn)

    def draw_zoom_buttons(self, canvas: Canvas, area: Area, turn: int, space: str) -> None:
        """They zoom in on the token whose turn it is, which stands on `space`."""
        widget = self.widget
        token = widget.point(self.spot(turn, space))
        keep = token if widget.window.contains(token) else widget.window.centre
        zooms = (
            ("zoom-out", -1, ZOOMS[0], tr("Zoom out")),
            ("zoom-in", 1, ZOOMS[-1], tr("Zoom in, then drag the board")),
        )
        for (id, steps, end, tip), place in zip(zooms, area.columns(2, 10), strict=True):
            zoom = partial(widget.zoom_by, steps, keep) if widget.zoom != end else None
            button(canvas, id, place, "", zoom, colour=PAPER, icon=id, tip=tip if zoom else tr("It goes no further"))

    def zoom_at(self, notches: float, at: Point) -> None:
        if notches and self.widget.window.contains(at):
            self.widget.zoom_by(1 if notches > 0 else -1, at)

    def drag(self, start: Point, by: Point) -> bool:
        """Returns whether it moved the house."""
        if dragging := self.widget.zoom > 1 and self.widget.window.contains(start):
            self.widget.pan(by)
        return dragging

    def _draw_rooms(self, canvas: Canvas, ways: Ways, stops: Mapping[str, Callable[[], object]]) -> str | None:
        """Returns the stop that the pointer is asking about, if it is on a room."""
        aim, lit = None, {room for room in stops if room in ways.inviting}
        for room in self.board.rooms:
            if room.id not in ways.notes:
                continue
            stop = room.id if room.id in stops else ways.towards.get(room.id)
            name = self.widget.room_names[room.id]
            going = (
                tr("Walk into the {room}", room=name) if stop == room.id else tr("Walk towards the {room}", room=name)
            )
            click = stops.get(stop or "")
            tip = f"{going if click else name}\n{ways.notes[room.id]}"
            hovered = self.widget.room_target(canvas, room, click, tip).hovered
            hovered |= canvas.is_hovered(f"signpost:{room.id}")
            if room.id in lit:
                self.widget.light_room(canvas, room, bright=hovered)
            aim = stop if hovered else aim
        for id in ways.notes:
            self.widget.name_plate(canvas, id, lit=id in lit)
        return aim

    def _draw_squares(self, canvas: Canvas, stops: Mapping[str, Callable[[], object]]) -> str | None:
        aim = None
        for space, click in stops.items():
            if self.board.space[space].kind != "room":
                area = self.widget.space_area(space)
                hovered = canvas.target(f"space:{space}", area, click, sound="").hovered
                canvas.memo(("square", hovered), area, partial(_draw_square, canvas, hovered))
                aim = space if hovered else aim
        return aim

    def _draw_passage(self, canvas: Canvas, turn: int, space: str, take: OnClick) -> None:
        for here, there in (pair for ends in self.board.passages for pair in (ends, ends[::-1])):
            if here.space == space:
                area, room = self.widget.area(here.box).inset(-10), self.widget.room_names[there.space]
                tip = tr("Take the secret passage to the {room}", room=room)
                if canvas.target("hatch", area, take, tip, sound="").hovered:
                    self.widget.trail(canvas, self.way(turn, (space, there.space)), _DOT * self.widget.scale)
                canvas.picture("table/halo.svg", area.inset(-area.w * 0.25))

    def _draw_tokens(self, canvas: Canvas, tokens: Sequence[Token], turn: int) -> None:
        w, h = size = _TOKEN[0] * self.widget.scale, _TOKEN[1] * self.widget.scale
        spots = [self.spot(index, token.space) for index, token in enumerate(tokens)]
        order = sorted(range(len(spots)), key=lambda index: (not tokens[index].fallen, index == turn, spots[index][1]))
        walker, height = None, 0.0
        if self.journey:
            walker, journey = self.journey
            spots[walker], height = journey.position, journey.height
            if journey.underground:
                self.widget.draw_journey_underground(canvas, journey)
                order.remove(walker)
        # The glow goes under every token, or it would hide the neighbours.
        if turn in order and not self._fallen(tokens, turn):
            x, y = self.widget.point(spots[turn])
            area = pawn_area((x, y), w, h)
            canvas.stretch("table/glow.svg", area.inset(-area.w * 0.7, -area.h * 0.4))
            canvas.stretch("table/halo.svg", Area.around((x, y + 3), w * 2.1, w * 1.2))
        for index in order:
            (x, y), fallen = self.widget.point(spots[index]), self._fallen(tokens, index)
            mood: Mood = "pleased" if index == walker else "shocked" if fallen else "calm"
            if not fallen:
                canvas.panel(Area.around((x, y + 3), w * 1.12, w * 0.56), tokens[index].likeness.colour, w, line=2)
            foot, lift = (x, y + fallen * h * 0.35), 22 * height * self.widget.scale * (index == walker)
            pawn(canvas, tokens[index].likeness, "white", foot, size, mood=mood, lift=lift, turn=84 * fallen)

    def _fallen(self, tokens: Sequence[Token], index: int) -> float:
        """From 0 to 1."""
        return ease(self.toppling[1].t) if self.toppling and self.toppling[0] == index else tokens[index].fallen


def _draw_square(canvas: Canvas, hovered: bool, area: Area) -> None:
    canvas.panel(area.inset(area.w * (0 if hovered else 0.08)), BUTTER if hovered else GLOW, area.w / 4, TEAL, 3)
    canvas.picture("icons/footprints.svg", area.inset(area.w * 0.22))
