"""Builds a view from what its seat may know."""

from game.core.board import Route
from game.rules.manor.schema import ManorEdition
from game.rules.manor.state import ManorState
from game.rules.manor.view import Entry, ManorView, Secrets, Suggestion


def build_view(
    edition: ManorEdition, state: ManorState, seat: int | None, routes: dict[str, Route], towards: dict[str, str]
) -> ManorView:
    return ManorView(
        seat=seat,
        turn=state.turn,
        turns_taken=state.turns_taken,
        phase=state.phase,
        tokens=state.tokens,
        places=state.places,
        summoned=state.summoned,
        dice=edition.options.dice,
        faces=state.faces,
        routes=routes,
        in_reach=tuple(stop for stop in routes if stop in edition.rules.thing),
        towards=towards,
        hand_sizes=tuple(map(len, state.deal.hands)),
        face_up=state.deal.face_up,
        corners=state.looked,
        record=tuple(_as_seen(entry, seat) for entry in state.record),
        last_asked=state.last_asked,
        retired=state.retired,
        secrets=None if seat is None else _secrets(state, seat),
        ending=state.ending,
    )


def _as_seen(entry: Entry, seat: int | None) -> Entry:
    if isinstance(entry, Suggestion) and entry.card and seat not in (entry.by, entry.shown_by):
        return Suggestion(entry.by, entry.cards, entry.passed, entry.shown_by)
    return entry


def _secrets(state: ManorState, seat: int) -> Secrets:
    deal = state.deal
    corner_cards = {room: card for room, card in deal.corners.items() if seat in state.looked[room]}
    return Secrets(deal.hands[seat], corner_cards, deal.envelope if seat in state.retired else None)
