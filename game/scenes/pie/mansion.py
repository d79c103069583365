"""The mansion with its decks and its pouch."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.scenery import middle
from game.rules.pie.actions import Draw, PieAction, TakePassage, Walk
from game.rules.pie.view import Deck, PieView
from game.scenes.pie.looks import PieTable
from game.scenes.pie.signposts import worth_a_visit
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.controls import OnClick
from game.ui.pose import Pose
from game.ui.theme import BERRY, LABEL, WHITE
from game.widgets.card import card
from game.widgets.mansion import Mansion, Token, Ways
from game.widgets.portrait import Likeness, portrait
from game.words import all_of, tr

Offer = Callable[[PieAction], OnClick]
"""The click that makes an action, or None if nobody may click for it now."""


class PieMansion(Mansion):
    def __init__(self, table: PieTable) -> None:
        self.table, self.rules, board = table, table.edition.rules, table.edition.board
        names = {room.id: room.name for room in (*self.rules.rooms, self.rules.accusation_room)}
        super().__init__(board, names, len(table.seats))
        self._deck_markers = {room.id: board.marker("deck", room.id) for room in board.rooms}
        self.face_up: set[str] = set()
        """The rooms whose decks are left out, for the review to show their clues instead."""

    def deck_area(self, room: str) -> Area:
        marker = self._deck_markers.get(room)
        centre = middle(marker.box) if marker else self.board.space[room].centre
        return Area.around(self.widget.point(centre), 72 * self.widget.scale, 100 * self.widget.scale)

    def draw(self, canvas: Canvas, area: Area, view: PieView, likenesses: Sequence[Likeness], offer: Offer) -> None:
        tokens = [Token(likenesses[seat], space, seat in view.retired) for seat, space in enumerate(view.positions)]
        inviting = {self.rules.accusation_room.id, *filter(partial(worth_a_visit, view), view.decks), *view.vantages}
        notes = {room: self.deck_note(room, view) for room in view.decks}
        ways = Ways(view.routes, view.towards, lambda to: offer(Walk(to)), offer(TakePassage()), inviting, notes)
        self.draw_house(canvas, area, tokens, view.turn, ways, partial(self._draw_cards, canvas, view, likenesses))
        if draw := offer(Draw()):
            area = self.deck_area(view.positions[view.turn]).inset(-12).overlap(self.widget.window)
            lifted = 6 * canvas.target("deck", area, draw, sound="").hovered
            canvas.picture("table/pointer.svg", Area.standing(area.at(0.5, 0.1), 48, 48).moved(0, -lifted))

    def pie_area(self, room: str) -> Area:
        """Above the room's deck."""
        deck = self.deck_area(room)
        return Area.around(deck.at(0.3, -0.5), deck.w * 1.3)

    def deck_note(self, room: str, view: PieView) -> str:
        notes = [self._cards_note(room, view), *([tr("A pie to pick up")] if room in view.lying else [])]
        if rivals := view.vantages.get(room):
            notes.append(tr("In reach: {names}", names=all_of(self.table.seats[rival].name for rival in rivals)))
        return "\n".join(notes)

    def _cards_note(self, room: str, view: PieView) -> str:
        deck = view.decks[room]
        if room == self.rules.accusation_room.id and (
            view.stage != "finale" or not self.table.edition.options.showdown
        ):
            return tr("Come here to accuse")
        if deck.refusal == "empty":
            return tr("No cards here")
        if deck.refusal:
            return tr("{name} drew here last, and must draw elsewhere next", name=self.table.seats[view.turn].name)
        return tr("Cards to draw: {count}", count=deck.size)

    def _draw_cards(self, canvas: Canvas, view: PieView, likenesses: Sequence[Likeness]) -> None:
        for room, deck in view.decks.items():
            if room not in self.face_up:
                _draw_deck(canvas, self.deck_area(room), deck, self.widget.scale)
        missiles = self.rules.missiles(self.table.edition.options)
        for room, missile in view.lying.items():
            # On a plate, or it would pass for one of the furnishings.
            plate = self.pie_area(room)
            canvas.panel(plate, WHITE, plate.w, BERRY, line=5, shadow=4)
            canvas.picture(missiles[missile].picture, plate.inset(plate.w * 0.13))
        for room, rivals in view.vantages.items():
            sight = self.pie_area(room).moved(-self.pie_area(room).w * 1.05 * (room in view.lying), 0)
            portrait(canvas, likenesses[rivals[0]], sight.inset(sight.w * 0.1), "shocked")
            canvas.picture("pie/target.svg", sight)
        if pouch := self.board.marker("pouch"):
            canvas.picture("pie/pouch.svg", self.widget.area(pouch.box).inset(-10 * self.widget.scale))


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
