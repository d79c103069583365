"""The house with its pieces in it, and the clicks that they take."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.core.board import Board, Route
from game.rules.cake.actions import Walk
from game.rules.cake.riddles import Riddles
from game.rules.cake.schema import CakeOptions, CakeRules
from game.rules.cake.view import CakeView
from game.scenes.cake import speech
from game.scenes.cake.exposure import Exposure as Exposure
from game.scenes.cake.exposure import draw_bases
from game.scenes.cake.puppy import Puppy, without_puppy
from game.scenes.cake.responses import Acting as Acting
from game.scenes.cake.responses import Response, Responses
from game.scenes.cake.walks import Walks
from game.ui.area import Area, Point
from game.ui.canvas import Canvas
from game.ui.motion import arc
from game.ui.scene import Tween
from game.ui.theme import NIGHT, WHITE
from game.widgets.board import BoardWidget
from game.widgets.card import Subject, subject_picture
from game.widgets.journey import Journey, strides
from game.widgets.pawn import base, pawn, pawn_area
from game.widgets.portrait import Likeness, Mood
from game.words import tr

_PAWN = 92, 134
"""A character's size, in map pixels."""
_SMALLEST_TARGET = 64
_ARROW, _BLOCKER = 52, 58


@dataclass
class Lift:
    piece: str
    tween: Tween


class CakeHouse:
    def __init__(self, board: Board, rules: CakeRules, options: CakeOptions, on_pick: Callable[[], object]) -> None:
        self.board, self.rules, self.options, self._on_pick = board, rules, options, on_pick
        self.walks = Walks(board, rules)
        self.widget = BoardWidget(without_puppy(board) if options.has_dog else board, rules.rooms)
        self.puppy = Puppy(board) if options.has_dog else None
        self._riddles = Riddles(rules)
        self._responses = Responses(rules, self.walks, options.brisk, self._pick, self._make_way)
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
            places = self._places(view)
            covered = {piece: pawn_area(foot, *size) for piece, (foot, size) in places.items()}
            if self.puppy and not self.exposure:
                self.puppy.draw_trail(canvas, view.dog, covered)
            for piece in self.rules.furniture:
                self._draw_piece(canvas, view, piece.id, *places[piece.id], acting)
            if routes:
                self._draw_ways(canvas, view)
            if self.exposure and self.exposure.route:
                self.widget.trail(canvas, strides(self.board, self.exposure.route), 17 * self.widget.scale)
            if self.puppy:
                # A child who is told to stop it will click it.
                shoo = self._response(view, view.dog.piece, acting) if view.dog and not self.walker else Response()
                dog = None if self.exposure else view.dog
                self.puppy.draw(canvas, self.widget, dog, covered, shoo.click if shoo.inviting else None)
            feet = {character: places[character][0] for character in view.positions}
            for character in sorted(feet, key=lambda each: feet[each][1]):
                self._draw_piece(canvas, view, character, *places[character], acting)
            if self.exposure:
                draw_bases(canvas, self.widget, self._riddles, self.exposure, feet)
            elif self.puppy:
                self.puppy.draw_next_stop(canvas, view.dog, covered)
            # Last, so that a space behind a character's head can still be clicked.
            for space in routes.get(self.walker or "", {}):
                assert acting and self.walker
                canvas.target(f"space:{space}", self._reach(space), acting(Walk(self.walker, space)), sound="")

    def _places(self, view: CakeView) -> dict[str, tuple[Point, Point]]:
        """Each piece's foot and size."""
        size = _PAWN[0] * self.widget.scale, _PAWN[1] * self.widget.scale
        places = {character: (self._foot(character, space), size) for character, space in view.positions.items()}
        for piece in self.rules.furniture:
            marker = self.board.marker("furniture", piece.room)
            assert marker
            box = self.widget.area(marker.box)
            places[piece.id] = box.at(0.5, 0.9), (box.w, box.h)
        return places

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
            if self.exposure and not self.exposure.turning:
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

    def _draw_rooms(self, canvas: Canvas, ways: dict[str, Route], acting: Acting | None) -> None:
        for room in self.board.rooms:
            stop = self._stop_towards(room.id, ways)
            walk = acting(Walk(self.walker, stop)) if acting and self.walker and stop else None
            self.widget.name_plate(canvas, room.id, self.widget.room_target(canvas, room, walk).hovered)

    def _stop_towards(self, room: str, ways: dict[str, Route]) -> str | None:
        return self.walks.towards(room, ways, passages=self.options.passages)

    def _draw_ways(self, canvas: Canvas, view: CakeView) -> None:
        """Where the character who is picked, or pointed at, can stop."""
        visit = next(
            (
                self.walks.visit(view, each.id, self.walker)
                for each in (*self.rules.furniture, *self.rules.characters)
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

    def _response(self, view: CakeView, piece: str, acting: Acting | None) -> Response:
        return self._responses.of(view, piece, self.walker, acting) if acting else Response()

    def _draw_piece(
        self, canvas: Canvas, view: CakeView, piece: str, foot: Point, size: tuple[float, float], acting: Acting | None
    ) -> None:
        furniture, area = self.rules.is_furniture(piece), pawn_area(foot, *size)
        kind, click, tip, inviting = self._response(view, piece, acting)
        # The keyboard starts on a character, whose picking can be undone, and not on a walk to the furniture.
        first = inviting and view.phase == "walk" and not furniture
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
        if picked or (inviting and not (view.dog and view.dog.piece == piece)):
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
        elif piece in view.lost and not walking:
            canvas.picture("cake/hole.svg", badge.middle(size[0] * 0.5 + 36, 60).moved(0, 4))
        # Everyone saw these pieces lifted, so the ticks give nothing away.
        elif self.ticked and piece in view.looked[view.turn] and not (walking or turn):
            canvas.panel(badge, WHITE, badge.w / 2, line=3)
            canvas.picture("icons/tick.svg", badge.inset(6))
        if kind == "visit" and not furniture:
            self._draw_mover(canvas, piece, Area.around((area.right, foot[1] + 6), _SMALLEST_TARGET))

    def _draw_mover(self, canvas: Canvas, character: str, area: Area) -> None:
        """A click on the character looks under them, so this is the way to walk them somewhere else."""
        feel = canvas.target(f"piece:{character}", area, partial(self._pick, character), sound="select")
        disc = area.middle(52 if feel.hovered else 40)
        canvas.panel(disc, WHITE, disc.w / 2, line=3)
        canvas.picture("icons/footprints.svg", disc.inset(6))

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
