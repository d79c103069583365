"""The house at night, with the suspects, the weapons and the envelope in it."""

from collections.abc import Callable, Mapping
from functools import partial

from msgspec.structs import replace

from game.core.board import Board, Room
from game.core.carpet import CARPET
from game.core.scenery import Sprite, middle
from game.rules.manor.actions import ManorAction, TakePassage, Walk
from game.rules.manor.view import ManorView
from game.scenes.manor.looks import CARD_BACK, ENVELOPE_PICTURE, Cast
from game.ui.area import Area, Point
from game.ui.canvas import Canvas
from game.ui.controls import OnClick
from game.ui.motion import arc
from game.ui.pose import Pose
from game.ui.scene import Tween
from game.ui.theme import WHITE
from game.widgets.card import card
from game.widgets.mansion import Mansion, Token, Ways
from game.words import all_of, tr

Offer = Callable[[ManorAction], OnClick]
"""The click that makes an action, or None if nobody may click for it now."""

_LAMPLIGHT, _MOONLIGHT = "#d8bfae", "#6874c8"
_WEAPON, _MARK, _ELBOW_ROOM, _ROWS_APART = 84, 84, 92, 76
"""In map pixels."""
_ABREAST = 3


class ManorMansion(Mansion):
    def __init__(self, cast: Cast, board: Board) -> None:
        self.cast, self.rules = cast, cast.rules
        names = {room.id: room.name for room in (*self.rules.rooms, self.rules.shut_room)}
        super().__init__(_at_night(board, self.rules.shut_room.id), names, len(self.rules.characters))
        self.lightning: Tween | None = None
        self.face_up: dict[str, str] = {}
        """The corner cards, for the review."""
        self.marks: Mapping[str, str] = {}
        """A picture for each room that a lone person's notebook has settled."""
        self._spaces: list[str] = []
        """Each token's."""
        self._walls = {room.id: Area(*room.bounds) for room in board.rooms}

    def arrange(self, view: ManorView) -> None:
        """Where a token stands depends on who else is there."""
        self._spaces = [view.places[id] for id in self.rules.suspect]

    def spot(self, token: int, space: str) -> Point:
        """Suggestions gather crowds, so those in a room stand side by side, in two rows if need be."""
        if space not in self._walls:
            return super().spot(token, space)
        crowd = sorted({token, *(other for other, where in enumerate(self._spaces) if where == space)})
        split = 0 if len(crowd) <= _ABREAST else len(crowd) // 2
        is_behind = token in crowd[:split]
        row = crowd[:split] if is_behind else crowd[split:]
        floor = self.board.marker("gather", space)
        x, y = Area(*floor.box).at(0.5, 0.75) if floor else self.board.space[space].centre
        front = Area.around((x, y), _ELBOW_ROOM * (len(crowd) - split), 1)
        x, _ = front.kept_in(self._walls[space].inset(24, 0)).centre
        # Each of a back row looks over a gap.
        stagger = _ELBOW_ROOM / 4 * (2 * split == len(crowd)) * (-1 if is_behind else 1)
        down = _ROWS_APART * (-0.7 if is_behind else 0.3) if split else 0
        return x + _ELBOW_ROOM * (row.index(token) - (len(row) - 1) / 2) + stagger, y + down

    def token_of(self, view: ManorView, seat: int) -> int:
        return self.rules.kinds[0].index(view.tokens[seat])

    def draw(self, canvas: Canvas, area: Area, view: ManorView, offer: Offer) -> None:
        fallen = {view.tokens[seat] for seat in view.retired}
        tokens = [Token(self.cast.likeness(id), view.places[id], id in fallen) for id in self.rules.suspect]
        self.arrange(view)
        notes = {room: self._note(room, view) for room in self.widget.room_names}
        ways = Ways(view.routes, view.towards, lambda to: offer(Walk(to)), offer(TakePassage()), notes, notes)
        self.draw_house(
            canvas, area, tokens, self.token_of(view, view.turn), ways, partial(self._furnish, canvas, view)
        )
        if self.lightning:
            canvas.fill(self.widget.window, "#dfe8ff", opacity=round(0.3 * arc(self.lightning.t), 2))

    def _note(self, room: str, view: ManorView) -> str:
        if room == self.rules.shut_room.id:
            return tr("Shut. The envelope is inside.")
        if view.turn not in view.corners.get(room, (view.turn,)):
            return tr("A card lies here, face down. Whoever enters may look.")
        if weapons := self._weapons_in(room, view):
            return tr("Lying here: {weapons}", weapons=all_of(self.rules.thing[each].name for each in weapons))
        return tr("Come in to make a suggestion.")

    def _weapons_in(self, room: str, view: ManorView) -> list[str]:
        return [weapon for weapon in self.rules.kinds[1] if view.places[weapon] == room]

    def _furnish(self, canvas: Canvas, view: ManorView) -> None:
        scale = self.widget.scale
        for room in self.rules.kinds[2]:
            marker = self.board.marker("deck", room)
            spot = Area.around(
                self.widget.point(middle(marker.box) if marker else self.board.space[room].centre), _WEAPON * scale
            )
            if room in self.face_up:
                card(canvas, self.cast.subject(self.face_up[room]), spot.inset(-spot.w * 0.4))
            elif room in view.corners:
                canvas.picture(CARD_BACK, spot.inset(-spot.w * 0.1), Pose(turn=-8))
            weapons = self._weapons_in(room, view)
            rack = spot.inset(-spot.w * 0.21 * (len(weapons) - 1), 0).moved(0, spot.h * 0.6 * (room in view.corners))
            rack = rack.kept_in(self.widget.area(self._walls[room]))
            for index, weapon in enumerate(weapons):
                place = rack.cut_left(spot.w)[0].moved(spot.w * 0.42 * index, 0)
                canvas.picture("table/glow.svg", place.inset(-place.w * 0.2))
                canvas.picture(self.rules.thing[weapon].picture, place)
            if room in self.marks:
                self._draw_mark(canvas, room)
        if pouch := self.board.marker("pouch"):
            place = Area.around(self.widget.area(pouch.box).centre, 150 * scale)
            canvas.picture("table/glow.svg", place.inset(-place.w * 0.25), Pose(opacity=0.6))
            canvas.picture(ENVELOPE_PICTURE, place, Pose(turn=-6))

    def _draw_mark(self, canvas: Canvas, room: str) -> None:
        """Under the name plate."""
        label = self.board.marker("label", room)
        x, y = middle(label.box) if label else self.board.space[room].centre
        badge = Area.around(self.widget.point((x, y + _MARK * 0.8)), _MARK * self.widget.scale)
        canvas.panel(badge, WHITE, badge.w / 2, line=2)
        canvas.picture(self.marks[room], badge.inset(badge.w * 0.16))


def _at_night(board: Board, shut_room: str) -> Board:
    """The dark and the lamps are painted with the house, so that they cost a frame nothing."""
    lit = [room for room in board.rooms if room.id != shut_room]
    doorways = [Area(*board.space[door].box) for room in lit for door in board.neighbours.get(room.id, ())]

    def dimmed(sprite: Sprite) -> Sprite:
        spot = middle(sprite.box)
        is_lit = any(room.contains(spot) for room in lit) or any(door.contains(spot) for door in doorways)
        light = _LAMPLIGHT if is_lit else _MOONLIGHT
        return sprite if sprite.tint or sprite.picture == CARPET else replace(sprite, tint=light)

    sprites = *map(dimmed, board.scenery.sprites), *map(_lamp, lit)
    return replace(board, scenery=replace(board.scenery, sprites=sprites))


def _lamp(room: Room) -> Sprite:
    return Sprite("manor/pool.svg", room.bounds, opacity=0.4)
