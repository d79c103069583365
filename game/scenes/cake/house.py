"""The house with its pieces in it, and the clicks that they take."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from game.core.board import Board, Route
from game.rules.cake.actions import Answer, CakeAction, Look, Walk
from game.rules.cake.schema import CakeOptions, CakeRules
from game.rules.cake.view import CakeView
from game.scenes.cake import speech
from game.scenes.cake.walks import Walks
from game.ui.area import Area, Point
from game.ui.canvas import Canvas
from game.ui.motion import arc
from game.ui.scene import Tween
from game.ui.theme import NIGHT, WHITE
from game.widgets.board import BoardWidget
from game.widgets.card import Subject, subject_picture
from game.widgets.journey import Journey, strides
from game.widgets.pawn import BaseColour, base, pawn, pawn_area, underside
from game.widgets.portrait import Likeness, Mood
from game.words import tr

_PAWN = 92, 134
"""A character's size, in map pixels."""
_SMALLEST_TARGET = 64
_ARROW, _BLOCKER = 52, 58

Acting = Callable[[CakeAction], Callable[[], None] | None]


class _Response(NamedTuple):
    """What a piece does for the pointer."""

    kind: str = "piece"
    """The start of its target's id. With none it has no target."""
    click: Callable[[], object] | None = None
    tip: str = ""
    inviting: bool = False


@dataclass
class Lift:
    piece: str
    tween: Tween


@dataclass
class Exposure:
    """What the review of a finished game shows of one turn."""

    under: Mapping[str, str]
    answer: Answer
    lifted: str | None
    route: Route | None


class CakeHouse:
    def __init__(self, board: Board, rules: CakeRules, options: CakeOptions, on_pick: Callable[[], object]) -> None:
        self.board, self.rules, self.options, self._on_pick = board, rules, options, on_pick
        self.walks = Walks(board, rules)
        self.widget = BoardWidget(board, rules.rooms)
        self.walker: str | None = None
        """The character picked to move."""
        self.making_way = False
        """Whether they were picked because they block a room."""
        self.ticked = False
        """Whether to tick the pieces that the player has looked under."""
        self.journey: tuple[str, Journey] | None = None
        self.lift: Lift | None = None
        self.exposure: Exposure | None = None

    def put_down(self) -> None:
        self.walker, self.making_way = None, False

    def name_of(self, target: str) -> str:
        """What to say when the pointer rests on a target."""
        kind, _, id = target.partition(":")
        if kind in ("space", "start"):
            return tr(speech.SPACES.get(self.board.space[id].kind, ""))
        if kind == "blocked":
            return speech.IN_THE_WAY.spoken()
        if kind in ("piece", "visit"):
            return self.rules.thing[id].name
        return self.rules.rooms.get(id, "") if kind == "room" else ""

    def draw(self, canvas: Canvas, area: Area, view: CakeView, acting: Acting | None) -> None:
        """`acting` is None unless a person's click is awaited."""
        with self.widget.shown(canvas, area):
            routes = view.routes if acting else {}
            if acting and (view.phase == "look" or self.walker):
                canvas.fill(
                    self.widget.window, NIGHT, opacity=0.3
                )  # The rooms are busy, and would hide what can be picked.
            self._draw_rooms(canvas, routes.get(self.walker or "", {}), acting)
            self._draw_fittings(canvas)
            if not self.walker:
                self._explain_rings(canvas, view)
            for piece in self.rules.furniture:
                marker = self.board.marker("furniture", piece.room)
                assert marker
                box = self.widget.area(marker.box)
                self._draw_piece(canvas, view, piece.id, box.at(0.5, 0.9), (box.w, box.h), acting)
            if routes:
                self._draw_ways(canvas, view)
            if self.exposure and self.exposure.route:
                self.widget.trail(canvas, strides(self.board, self.exposure.route), 17 * self.widget.scale)
            size = _PAWN[0] * self.widget.scale, _PAWN[1] * self.widget.scale
            feet = {character: self._foot(character, space) for character, space in view.positions.items()}
            for character in sorted(feet, key=lambda each: feet[each][1]):
                self._draw_piece(canvas, view, character, feet[character], size, acting)
            if self.exposure:
                self._draw_bases(canvas, self.exposure, feet)
            # Last, so that a space behind a character's head can still be clicked.
            for space in routes.get(self.walker or "", {}):
                assert acting and self.walker
                canvas.target(f"space:{space}", self._reach(space), acting(Walk(self.walker, space)), sound="")

    def _draw_fittings(self, canvas: Canvas) -> None:
        for ends in self.board.passages:
            for hatch in ends:
                if hatch.shut and not self.options.passages:
                    canvas.stretch(hatch.shut, self.widget.area(hatch.box))
                if not self.walker:
                    tip = tr("A secret passage") if self.options.passages else tr("This passage is shut")
                    canvas.target(f"hatch:{hatch.space}", self.widget.area(hatch.box), None, tip)
        if centre := self.board.marker("centre"):
            tray = self.widget.area(centre.box)
            if self.exposure:
                return
            canvas.target("centre", tray, None, tr("The real time and drink are hidden here"))
            for colour, place in zip(("white", "yellow"), tray.columns(2), strict=True):
                base(canvas, "white" if colour == "white" else "yellow", place.at(0.5, 0.58), place.w)
                canvas.picture("icons/question.svg", Area.standing(place.at(0.5, 0.62), place.w * 0.6, place.w * 0.6))

    def _explain_rings(self, canvas: Canvas, view: CakeView) -> None:
        """A start space shows its coloured ring once nobody stands on it."""
        for character, space in self.board.starts.items():
            if character in view.positions and space not in view.positions.values():
                tip = tr("{name} started here. The ring changes nothing.", name=self.rules.thing[character].name)
                canvas.target(f"start:{space}", self.widget.space_area(space), None, tip)

    def _draw_bases(self, canvas: Canvas, exposure: Exposure, feet: Mapping[str, Point]) -> None:
        """Each one turned up beside its piece, and the answer's two in the centre."""
        size = 88 * self.widget.scale
        discs: list[tuple[str, BaseColour, str, Area]] = []
        for piece in self.rules.furniture:
            if marker := self.board.marker("furniture", piece.room):
                disc = Area.around(self.widget.area(marker.box).at(0.85, 0.8), size)
                discs.append((piece.id, "yellow", exposure.under[piece.id], disc))
        for character, foot in feet.items():
            discs.append((character, "white", exposure.under[character], Area.around(foot, size).moved(size * 0.8, 0)))
        if centre := self.board.marker("centre"):
            time, drink = (Area.around(half.centre, half.w * 1.1) for half in self.widget.area(centre.box).columns(2))
            discs += ("time", "white", exposure.answer.time, time), ("drink", "yellow", exposure.answer.drink, drink)
        for place, colour, clue, disc in discs:
            if place == exposure.lifted:
                disc = disc.inset(-size * 0.12)
                canvas.picture("table/halo.svg", disc.inset(-disc.w * 0.25))
            underside(canvas, colour, self.rules.thing[clue].picture, disc)
            canvas.target(f"base:{place}", disc, None, self.rules.thing[clue].name)

    def _draw_rooms(self, canvas: Canvas, ways: dict[str, Route], acting: Acting | None) -> None:
        for room in self.board.rooms:
            stop = self._stop_towards(room.id, ways)
            walk = acting(Walk(self.walker, stop)) if acting and self.walker and stop else None
            self.widget.name_plate(canvas, room.id, self.widget.room_target(canvas, room, walk).hovered)

    def _stop_towards(self, room: str, ways: dict[str, Route]) -> str | None:
        goal = next((space.id for space in self.board.spaces if space.kind == "yellow" and space.room == room), None)
        if not (ways and goal):
            return None
        return min(ways, key=self.board.steps_from(goal, passages=self.options.passages).__getitem__)

    def _draw_ways(self, canvas: Canvas, view: CakeView) -> None:
        """Where the character who is picked, or pointed at, can stop."""
        visit = next(
            (
                self.walks.visit(view, each.id, self.walker)
                for each in self.rules.furniture
                if canvas.is_hovered(f"visit:{each.id}")
            ),
            None,
        )
        pointed_at = next((each for each in view.routes if canvas.is_hovered(f"piece:{each}")), "")
        walker = visit.character if visit else self.walker or pointed_at
        ways = view.routes.get(walker, {})
        room = next((room.id for room in self.board.rooms if canvas.is_hovered(f"room:{room.id}")), "")
        aim = next((space for space in ways if canvas.is_hovered(f"space:{space}")), self._stop_towards(room, ways))
        aim = visit.to if visit else aim
        for stride in {
            stride for route in ways.values() for stride in strides(self.board, route) if stride.underground
        }:
            for hatch in stride.start, stride.end:
                canvas.picture("table/halo.svg", Area.around(self.widget.point(hatch), 130 * self.widget.scale))
        news = self.walks.news(view, walker)
        for space in ways:
            reach = self._reach(space)
            grown = 1.8 if space == aim else 1.6 if space in news else 1.25
            if space in news:
                canvas.picture(f"house/spaces/{self.board.space[space].kind}.svg", reach)
            canvas.picture("cake/stop.svg" if space in news else "table/halo.svg", reach.middle(reach.w * grown))
        # A child goes where the arrows point, so they point only at something new.
        for space in news:
            canvas.picture("table/pointer.svg", Area.standing(self._reach(space).at(0.5, 0.05), _ARROW, _ARROW))
        if aim:
            self.widget.trail(canvas, strides(self.board, ways[aim]), 17 * self.widget.scale)

    def _response(self, view: CakeView, piece: str, acting: Acting | None) -> _Response:
        if not acting:
            return _Response()
        furniture, new = self.rules.is_furniture(piece), piece not in view.looked[view.turn]
        name = self.rules.thing[piece].name
        name = name[:1].upper() + name[1:]
        tip = name if new else tr("{name}: you have looked here", name=name)
        if view.phase == "look" and furniture == (view.face == "yellow"):
            alike = self.rules.furniture if furniture else self.rules.characters
            # The turn cannot end without a look, so there must always be an arrow.
            all_seen = all(each.id in view.looked[view.turn] for each in alike)
            return _Response("piece", acting(Look(piece)), tip, inviting=new or all_seen)
        if view.phase != "walk":
            return _Response("piece", None, tip)
        if piece in view.routes:
            inviting = not self.walker and piece in self.walks.worth_moving(view)
            # No tooltip, which would hide the spaces that they can reach.
            return _Response("piece", partial(self._pick, piece), "", inviting)
        if not furniture:
            return _Response("piece", None, tr("{name} is boxed in", name=name))
        if visit := self.walks.visit(view, piece, self.walker):
            return _Response("visit", acting(visit), tip)
        if new and (blocker := self.walks.blocker(view, piece)):
            tip = tr(
                "{name} is on this room's yellow space, and must move off first", name=self.rules.thing[blocker].name
            )
            return _Response("blocked", partial(self._make_way, blocker) if blocker in view.routes else None, tip)
        # With a character picked, the click goes through to the room.
        return _Response(
            "" if self.walker else "piece", None, tr("{name}: too far for this roll", name=name) if new else tip
        )

    def _draw_piece(
        self, canvas: Canvas, view: CakeView, piece: str, foot: Point, size: tuple[float, float], acting: Acting | None
    ) -> None:
        furniture, area = self.rules.is_furniture(piece), pawn_area(foot, *size)
        kind, click, tip, inviting = self._response(view, piece, acting)
        # The keyboard starts on a character, whose picking can be undone, and not on a walk to the furniture.
        first = inviting and view.phase == "walk"
        hovered = (
            bool(kind) and canvas.target(f"{kind}:{piece}", area, click, tip, sound="select", default=first).hovered
        )

        picked = piece == self.walker
        lift, turn = 8.0 * (hovered or picked), 0.0
        mood: Mood = "pleased" if hovered or picked else "calm"
        if self.lift and self.lift.piece == piece:
            raised = arc(self.lift.tween.t)
            lift, turn, mood = 46 * raised, -16 * raised, "shocked"
        if self.journey and self.journey[0] == piece:
            lift, mood = 30 * self.journey[1].height, "pleased"
            if self.journey[1].underground:
                self.widget.draw_journey_underground(canvas, self.journey[1])
                return
        if inviting or picked:
            canvas.stretch("table/glow.svg", area.inset(-area.w * 0.4, -area.h * 0.25))
        walking = self.journey and self.journey[0] == piece
        if not (furniture or walking) and self.board.space[view.positions[piece]].kind == "yellow":
            # The space shows round the base, or the room would seem to have lost it.
            base(canvas, "yellow", (foot[0], foot[1] + 4), size[0] * 1.25)
        likeness = Likeness(self.rules.thing[piece].picture)
        pawn(canvas, likeness, "yellow" if furniture else "white", foot, size, mood=mood, lift=lift, turn=turn)
        if inviting:
            canvas.picture("table/pointer.svg", Area.standing(area.at(0.5, 0.08), _ARROW, _ARROW).moved(0, -lift))
        # On the middle of the base, where it cannot be taken for a neighbour's.
        badge = Area.around((foot[0], foot[1] + 8), 46)
        if kind == "blocked":
            blocker = Subject.of(self.rules.thing[self.walks.blocker(view, piece) or ""])
            subject_picture(canvas, blocker, badge.middle(_BLOCKER).moved(-22, -4))
            canvas.picture("icons/no-entry.svg", badge.inset(-4).moved(24, -4))
        # Everyone saw these pieces lifted, so the ticks give nothing away.
        elif self.ticked and piece in view.looked[view.turn] and not (walking or turn):
            canvas.panel(badge, WHITE, badge.w / 2, line=3)
            canvas.picture("icons/tick.svg", badge.inset(6))

    def _foot(self, character: str, space: str) -> Point:
        on_map = self.journey[1].position if self.journey and self.journey[0] == character else None
        return self.widget.point(on_map or self.board.space[space].centre)

    def _reach(self, space: str) -> Area:
        area = self.widget.space_area(space)
        return area.middle(max(area.w, _SMALLEST_TARGET), max(area.h, _SMALLEST_TARGET))

    def _pick(self, character: str) -> None:
        self.walker, self.making_way = None if character == self.walker else character, False
        self._on_pick()

    def _make_way(self, blocker: str) -> None:
        self.walker, self.making_way = blocker, True
        self._on_pick()
