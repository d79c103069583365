"""How cards reach a side: from the pile, or from another side (D7, D11, D12, D19)."""

from msgspec.structs import replace

from game.core.events import EVERYONE, Event, only
from game.rules.disguise import events as ev
from game.rules.disguise.actions import Request
from game.rules.disguise.murders import LETTERS, Letter
from game.rules.disguise.rounds import finish_asking
from game.rules.disguise.state import DisguiseState
from game.rules.disguise.view import CardRequest, Trade


def take_from_pile(state: DisguiseState, seat: int, events: list[Event]) -> DisguiseState:
    return receive(replace(state, pile=state.pile[1:]), seat, state.pile[0], None, events)


def draw(state: DisguiseState, events: list[Event]) -> DisguiseState:
    events.append(ev.Drew(EVERYONE, state.turn))
    return replace(take_from_pile(state, state.turn, events), phase="decide")


def possible_requests(state: DisguiseState) -> list[Request]:
    """Whether one would succeed is a secret, so it has no bearing here."""
    tried = {(each.asked, each.letter) for each in state.tried if isinstance(each, CardRequest)}
    others = state.seats_from(state.turn)[1:]
    return [Request(seat, letter) for seat in others for letter in LETTERS if (seat, letter) not in tried]


def cards_owed(state: DisguiseState, giver: int, letter: Letter, *, withholding: bool = True) -> list[int]:
    withheld = state.sides[state.turn].held if withholding else ()
    hand = state.sides[giver].hand
    return [card for card in hand if letter in state.mystery.cards[card].tags and card not in withheld]


def request(
    state: DisguiseState, giver: int, letter: Letter, events: list[Event], *, withholding: bool = True
) -> DisguiseState:
    owed = cards_owed(state, giver, letter, withholding=withholding)
    made = CardRequest(state.turns_taken, state.turn, giver, letter, granted=bool(owed))
    events.append(ev.Requested(EVERYONE, made))
    state = replace(state, record=(*state.record, made))
    if made.granted:
        # Even with one card to give, or the table would learn that there was only one.
        return replace(state, phase="give", requesting=made)
    return replace(state, phase="request", tried=(*state.tried, made))


def give(state: DisguiseState, card: int, events: list[Event]) -> DisguiseState:
    assert state.requesting is not None
    events.append(ev.HandedOver(EVERYONE, state.requesting))
    trade = Trade(card, state.requesting.asked, state.turn, state.requesting.letter)
    return finish_asking(_hand_over(replace(state, requesting=None), trade, events), events)


def forfeit(state: DisguiseState, loser: int, winner: int, events: list[Event]) -> DisguiseState:
    """The loser has no choice, and so needs no curtain: it is the most telling card that is new to the winner."""

    def worth(card: int) -> tuple[bool, bool, int]:
        printed = state.mystery.cards[card]
        return card not in state.sides[winner].held, printed.says[0].holds, len(printed.tags)

    if hand := state.sides[loser].hand:
        events.append(ev.Forfeited(EVERYONE, loser, winner))
        return _hand_over(state, Trade(max(hand, key=worth), loser, winner, None), events)
    if state.pile:
        events.append(ev.Forfeited(EVERYONE, None, winner))
        return take_from_pile(state, winner, events)
    return state


def _hand_over(state: DisguiseState, trade: Trade, events: list[Event]) -> DisguiseState:
    side = state.sides[trade.giver]
    side = replace(side, hand=tuple(each for each in side.hand if each != trade.card))
    state = replace(state.with_side(trade.giver, side), trades=(*state.trades, trade))
    return receive(state, trade.taker, trade.card, trade.giver, events)


def receive(state: DisguiseState, seat: int, card: int, giver: int | None, events: list[Event]) -> DisguiseState:
    audience = only(seat) if giver is None else only(seat, giver)
    events.append(ev.CardSeen(audience, seat, state.mystery.cards[card].read(state.shown), giver))
    side = state.sides[seat]
    return state.with_side(seat, replace(side, hand=(*side.hand, card), held=(*side.held, card)))
