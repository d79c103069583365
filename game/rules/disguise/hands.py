"""How cards reach a side: from the pile, or from another side (D7, D11, D12)."""

from msgspec.structs import replace

from game.core.events import EVERYONE, Event, only
from game.rules.disguise import events as ev
from game.rules.disguise.actions import Request
from game.rules.disguise.murders import LETTERS, Letter
from game.rules.disguise.rounds import finish_asking
from game.rules.disguise.state import DisguiseState
from game.rules.disguise.view import CardRequest


def take_from_pile(state: DisguiseState, seat: int, events: list[Event]) -> DisguiseState:
    return _receive(replace(state, pile=state.pile[1:]), seat, state.pile[0], None, events)


def draw(state: DisguiseState, events: list[Event]) -> DisguiseState:
    events.append(ev.Drew(EVERYONE, state.turn))
    return replace(take_from_pile(state, state.turn, events), phase="decide")


def possible_requests(state: DisguiseState) -> list[Request]:
    """Whether one would succeed is a secret, so it has no bearing here."""
    tried = {(each.asked, each.letter) for each in state.tried if isinstance(each, CardRequest)}
    others = state.seats_from(state.turn)[1:]
    return [Request(seat, letter) for seat in others for letter in LETTERS if (seat, letter) not in tried]


def cards_owed(state: DisguiseState, giver: int, letter: Letter) -> list[int]:
    already_held = state.sides[state.turn].held
    hand = state.sides[giver].hand
    return [card for card in hand if letter in state.mystery.cards[card].tags and card not in already_held]


def request(state: DisguiseState, giver: int, letter: Letter, events: list[Event]) -> DisguiseState:
    made = CardRequest(state.turns_taken, state.turn, giver, letter, granted=bool(cards_owed(state, giver, letter)))
    events.append(ev.Requested(EVERYONE, made))
    state = replace(state, record=(*state.record, made))
    if made.granted:
        # Even with one card to give, or the table would learn that there was only one.
        return replace(state, phase="give", requesting=made)
    return replace(state, phase="request", tried=(*state.tried, made))


def give(state: DisguiseState, card: int, events: list[Event]) -> DisguiseState:
    assert state.requesting is not None
    events.append(ev.HandedOver(EVERYONE, state.requesting))
    giver = state.requesting.asked
    side = state.sides[giver]
    side = replace(side, hand=tuple(each for each in side.hand if each != card))
    state = replace(state.with_side(giver, side), requesting=None)
    return finish_asking(_receive(state, state.turn, card, giver, events), events)


def _receive(state: DisguiseState, seat: int, card: int, giver: int | None, events: list[Event]) -> DisguiseState:
    audience = only(seat) if giver is None else only(seat, giver)
    events.append(ev.CardSeen(audience, seat, state.mystery.cards[card].read(state.shown), giver))
    side = state.sides[seat]
    return state.with_side(seat, replace(side, hand=(*side.hand, card), held=(*side.held, card)))
