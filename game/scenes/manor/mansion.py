"""The house at night, with the suspects, the weapons and the envelope in it."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.core.board import Board, Room
from game.core.carpet import CARPET
from game.core.scenery import Sprite, middle
from game.rules.manor.actions import ManorAction, TakePassage, Walk
from game.rules.manor.view import ManorView
from game.scenes.manor.looks import CARD_BACK, ENVELOPE_PICTURE, Cast
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.controls import OnClick
from game.ui.motion import arc
from game.ui.pose import Pose
from game.ui.scene import Tween
from game.widgets.card import card
from game.widgets.mansion import Mansion, Token, Ways
from game.words import all_of, tr

Offer = Callable[[ManorAction], OnClick]
"""The click that makes an action, or None if nobody may click for it now."""

_LAMPLIGHT, _MOONLIGHT = "#d8bfae", "#6874c8"
_WEAPON = 84
"""In map pixels."""


class ManorMansion(Mansion):
    def __init__(self, cast: Cast, board: Board) -> None:
        self.cast, self.rules = cast, cast.rules
        names = {room.id: room.name for room in (*self.rules.rooms, self.rules.shut_room)}
        super().__init__(_at_night(board, self.rules.shut_room.id), names, len(self.rules.characters))
        self.lightning: Tween | None = None
        self.face_up: dict[str, str] = {}
        """The corner cards, for the review."""

    def token_of(self, view: ManorView, seat: int) -> int:
        return self.rules.kinds[0].index(view.tokens[seat])

    def draw(self, canvas: Canvas, area: Area, view: ManorView, offer: Offer) -> None:
        fallen = {view.tokens[seat] for seat in view.retired}
        tokens = [Token(self.cast.likeness(id), view.places[id], id in fallen) for id in self.rules.suspect]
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
            for index, weapon in enumerate(weapons):
                place = spot.moved(
                    spot.w * 0.42 * (index - (len(weapons) - 1) / 2), spot.h * 0.6 * (room in view.corners)
                )
                canvas.picture("table/glow.svg", place.inset(-place.w * 0.2))
                canvas.picture(self.rules.thing[weapon].picture, place)
        if pouch := self.board.marker("pouch"):
            place = Area.around(self.widget.area(pouch.box).centre, 150 * scale)
            canvas.picture("table/glow.svg", place.inset(-place.w * 0.25), Pose(opacity=0.6))
            canvas.picture(ENVELOPE_PICTURE, place, Pose(turn=-6))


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
    xs, ys = zip(*room.outline, strict=True)
    return Sprite("manor/pool.svg", (min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)), opacity=0.4)
