"""The mansion with its decks and tokens, and the clicks that they take."""

from collections.abc import Callable, Container, Iterator, Sequence
from functools import partial

from game.core.board import Board, Route
from game.core.scenery import middle
from game.rules.pie.actions import Draw, PieAction, TakePassage, Walk
from game.rules.pie.schema import PieRules
from game.rules.pie.view import Deck, PieView
from game.scenes.pie.signposts import worth_a_visit
from game.ui.area import Area, Point
from game.ui.canvas import Canvas
from game.ui.controls import button
from game.ui.motion import ease
from game.ui.pose import Pose
from game.ui.scene import Tween
from game.ui.theme import BUTTER, GLOW, LABEL, PAPER, TEAL, WHITE
from game.widgets.board import ZOOMS, BoardWidget
from game.widgets.card import card
from game.widgets.journey import Journey, Stride, strides
from game.widgets.pawn import pawn, pawn_area
from game.widgets.portrait import Likeness, Mood
from game.words import tr

_TOKEN = 88, 130
"""In map pixels."""

Offer = Callable[[PieAction], Callable[[], None] | None]
"""The click that makes an action, or None if nobody may click for it now."""


class Mansion:
    def __init__(self, board: Board, rules: PieRules, name: Callable[[int], str]) -> None:
        self.board, self.rules, self.name = board, rules, name
        self.widget = BoardWidget(board, {room.id: room.name for room in (*rules.rooms, rules.accusation_room)})
        self._deck_markers = {room.id: board.marker("deck", room.id) for room in board.rooms}
        self.journey: tuple[int, Journey] | None = None
        self.toppling: tuple[int, Tween] | None = None
        self.face_up: set[str] = set()
        """The rooms whose decks are left out, for the review to show their clues instead."""
        self.footsteps: list[Stride] = []
        """A walk for the review to show."""

    def spot(self, view: PieView, seat: int, space: str) -> Point:
        """Where a seat's token stands on a space, in map pixels. In a room each has a place of its own."""
        x, y = self.board.space[space].centre
        if self.board.space[space].kind != "room":
            return x, y + 8
        floor = self.board.marker("gather", space)
        area = Area(*floor.box) if floor else Area.around((x, y), 200, 90)
        return area.at((seat + 0.5) / len(view.tokens), 0.85 if seat % 2 else 0.55)

    def way(self, view: PieView, seat: int, route: Route) -> list[Stride]:
        return strides(self.board, route, (self.spot(view, seat, route[0]), self.spot(view, seat, route[-1])))

    def deck_area(self, room: str) -> Area:
        marker = self._deck_markers.get(room)
        centre = middle(marker.box) if marker else self.board.space[room].centre
        return Area.around(self.widget.point(centre), 72 * self.widget.scale, 100 * self.widget.scale)

    def draw(self, canvas: Canvas, area: Area, view: PieView, likenesses: Sequence[Likeness], offer: Offer) -> None:
        if self.journey:
            self.widget.look_at(self.journey[1].position)
        with self.widget.shown(canvas, area):
            following = self.journey and self.widget.zoom > 1
            canvas.still("floor", partial(self._draw_floor, canvas, view, offer), unless=following)
            tokens = partial(self._draw_tokens, canvas, view, likenesses)
            canvas.still("tokens", tokens, unless=self.journey or self.toppling)

    def _draw_floor(self, canvas: Canvas, view: PieView, offer: Offer) -> None:
        """All that lies under the tokens."""
        stops = {space: click for space in view.routes if (click := offer(Walk(space)))}
        self.widget.trail(canvas, self.footsteps, 22 * self.widget.scale)
        aim = self._draw_rooms(canvas, view, stops)
        aim = self._draw_squares(canvas, stops) or aim
        if aim:
            self.widget.trail(canvas, self.way(view, view.turn, view.routes[aim]), 22 * self.widget.scale)
            end = self.widget.point(self.spot(view, view.turn, aim))
            canvas.picture("table/pointer.svg", Area.standing(end, 44, 44))
        self._draw_passages(canvas, view, offer(TakePassage()))

    def draw_zoom_buttons(self, canvas: Canvas, area: Area, view: PieView) -> None:
        widget = self.widget
        token = widget.point(self.spot(view, view.turn, view.positions[view.turn]))
        keep = token if widget.window.contains(token) else widget.window.centre
        zooms = (
            ("zoom-out", -1, ZOOMS[0], tr("Zoom out")),
            ("zoom-in", 1, ZOOMS[-1], tr("Zoom in, then drag the board")),
        )
        for (id, steps, end, tip), place in zip(zooms, area.columns(2, 10), strict=True):
            zoom = partial(widget.zoom_by, steps, keep) if widget.zoom != end else None
            button(canvas, id, place, "", zoom, colour=PAPER, icon=id, tip=tip if zoom else tr("It goes no further"))

    def _draw_rooms(self, canvas: Canvas, view: PieView, stops: dict[str, Callable[[], None]]) -> str | None:
        """Returns the stop that the pointer is asking about, if it is on a room."""
        aim, lit = None, self._rooms_to_light(view, stops)
        for room in self.board.rooms:
            if room.id not in view.decks:
                continue
            stop = room.id if room.id in stops else view.towards.get(room.id)
            name = self.widget.room_names[room.id]
            going = (
                tr("Walk into the {room}", room=name) if stop == room.id else tr("Walk towards the {room}", room=name)
            )
            click = stops.get(stop or "")
            tip = f"{going if click else name}\n{self.deck_note(room.id, view)}"
            hovered = self.widget.room_target(canvas, room, click, tip).hovered
            hovered |= canvas.is_hovered(f"signpost:{room.id}")
            if room.id in lit:
                self.widget.light_room(canvas, room, bright=hovered)
            aim = stop if hovered else aim
        for room_id, deck in view.decks.items():
            self.widget.name_plate(canvas, room_id, lit=room_id in lit)
            if room_id not in self.face_up:
                canvas.repeat(_draw_deck, self.deck_area(room_id), deck, self.widget.scale)
        if pouch := self.board.marker("pouch"):
            canvas.picture("pie/pouch.svg", self.widget.area(pouch.box).inset(-10 * self.widget.scale))
        return aim

    def _rooms_to_light(self, view: PieView, stops: Container[str]) -> set[str]:
        goal = self.rules.accusation_room.id
        return {room for room in view.decks if room in stops and (room == goal or worth_a_visit(view, room))}

    def rehearse_roll(self, unseen: Canvas, view: PieView, pointed_at: Container[str]) -> Iterator[None]:
        """Gets the rooms that a roll will light up ready, a step at a time."""
        lit = self._rooms_to_light(view, view.routes)
        for room in self.board.rooms:
            if room.id in lit:
                yield
                for bright in {False, room.id in pointed_at}:
                    self.widget.light_room(unseen, room, bright=bright)
                self.widget.name_plate(unseen, room.id, lit=True)

    def deck_note(self, room: str, view: PieView) -> str:
        deck = view.decks[room]
        if room == self.rules.accusation_room.id and view.stage != "finale":
            return tr("Come here to accuse")
        if deck.refusal == "empty":
            return tr("No cards here")
        if deck.refusal:
            return tr("{name} drew here last, and must draw elsewhere next", name=self.name(view.turn))
        return tr("Cards to draw: {count}", count=deck.size)

    def _draw_squares(self, canvas: Canvas, stops: dict[str, Callable[[], None]]) -> str | None:
        aim = None
        for space, click in stops.items():
            if self.board.space[space].kind != "room":
                area = self.widget.space_area(space)
                hovered = canvas.target(f"space:{space}", area, click, sound="").hovered
                canvas.memo(("square", hovered), area, partial(_draw_square, canvas, hovered))
                aim = space if hovered else aim
        return aim

    def draw_deck_target(self, canvas: Canvas, view: PieView, offer: Offer) -> None:
        if draw := offer(Draw()):
            area = self.deck_area(view.positions[view.turn]).inset(-12).overlap(self.widget.window)
            lifted = 6 * canvas.target("deck", area, draw, sound="").hovered
            canvas.picture("table/pointer.svg", Area.standing(area.at(0.5, 0.1), 48, 48).moved(0, -lifted))

    def _draw_passages(self, canvas: Canvas, view: PieView, take: Callable[[], None] | None) -> None:
        for ends in self.board.passages:
            for here, there in ends, ends[::-1]:
                if not (take and here.space == view.positions[view.turn]):
                    continue
                area, room = self.widget.area(here.box).inset(-10), self.widget.room_names[there.space]
                tip = tr("Take the secret passage to the {room}", room=room)
                if canvas.target("hatch", area, take, tip, sound="").hovered:
                    self.widget.trail(
                        canvas, self.way(view, view.turn, (here.space, there.space)), 22 * self.widget.scale
                    )
                canvas.picture("table/halo.svg", area.inset(-area.w * 0.25))

    def _draw_tokens(self, canvas: Canvas, view: PieView, likenesses: Sequence[Likeness]) -> None:
        w, h = size = _TOKEN[0] * self.widget.scale, _TOKEN[1] * self.widget.scale
        spots = [self.spot(view, seat, space) for seat, space in enumerate(view.positions)]
        seats = sorted(
            range(len(spots)), key=lambda seat: (seat not in view.retired, seat == view.turn, spots[seat][1])
        )
        walker, height = None, 0.0
        if self.journey:
            walker, journey = self.journey
            spots[walker], height = journey.position, journey.height
            if journey.underground:
                self.widget.draw_journey_underground(canvas, journey)
                seats.remove(walker)
        # The glow goes under every token, or it would hide the neighbours.
        if view.turn in seats and not self._fallen(view, view.turn):
            x, y = self.widget.point(spots[view.turn])
            area = pawn_area((x, y), w, h)
            canvas.stretch("table/glow.svg", area.inset(-area.w * 0.7, -area.h * 0.4))
            canvas.stretch("table/halo.svg", Area.around((x, y + 3), w * 2.1, w * 1.2))
        for seat in seats:
            (x, y), fallen = self.widget.point(spots[seat]), self._fallen(view, seat)
            mood: Mood = "pleased" if seat == walker else "shocked" if fallen else "calm"
            if not fallen:
                canvas.panel(Area.around((x, y + 3), w * 1.12, w * 0.56), likenesses[seat].colour, w, line=2)
            foot, lift = (x, y + fallen * h * 0.35), 22 * height * self.widget.scale * (seat == walker)
            pawn(canvas, likenesses[seat], "white", foot, size, mood=mood, lift=lift, turn=84 * fallen)

    def _fallen(self, view: PieView, seat: int) -> float:
        """From 0 to 1."""
        return ease(self.toppling[1].t) if self.toppling and self.toppling[0] == seat else seat in view.retired


def _draw_square(canvas: Canvas, hovered: bool, area: Area) -> None:
    canvas.panel(area.inset(area.w * (0 if hovered else 0.08)), BUTTER if hovered else GLOW, area.w / 4, TEAL, 3)
    canvas.picture("icons/footprints.svg", area.inset(area.w * 0.22))


def _draw_deck(canvas: Canvas, area: Area, deck: Deck, scale: float) -> None:
    if not deck.size:
        return
    for layer in range(min(deck.size, 3)):
        card(
            canvas,
            None,
            area.moved(0, (3 - 3 * layer) * scale),
            Pose(tint="#9a93a3" * bool(deck.refusal)),
        )
    badge = Area.around(area.at(0.95, 0.1), 36 if deck.size < 10 else 44, 36)
    canvas.panel(badge, WHITE, 18, line=3)
    canvas.text(str(deck.size), badge, LABEL.at_size(24))
    if deck.refusal:
        canvas.picture("icons/lock.svg", area.middle(area.w * 0.85).moved(0, area.h * 0.1))
