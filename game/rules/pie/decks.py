"""Who may draw from a deck, and how cards come back to one: P8, P10 and P16."""

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.events import EVERYONE, Event
from game.rules.pie import events as ev
from game.rules.pie.schema import PieEdition
from game.rules.pie.state import PieState
from game.rules.pie.turns import pass_turn
from game.rules.pie.view import Refusal


def refusal(state: PieState, room: str) -> Refusal | None:
    """Why the player whose turn it is may not draw in `room`. The last deck is the only one, so it is never banned."""
    if not state.decks[room]:
        return "empty"
    if state.haul and room == state.here:
        return None
    if room == state.last_drew_in[state.turn] and any(deck for other, deck in state.decks.items() if other != room):
        return "drew-here-last"
    return None


def may_draw(state: PieState) -> bool:
    if state.has_drawn and not state.haul:
        return False
    return state.here in state.decks and refusal(state, state.here) is None


def put_card_away(edition: PieEdition, state: PieState, chance: Chance, events: list[Event]) -> PieState:
    """Ends the turn, once its action card has been carried out."""
    card, room = state.card, state.here
    assert card is not None
    if edition.options.spent_cards_return:
        events.append(ev.CardReturned(EVERYONE, room, card, with_reserve_card=bool(state.reserve)))
        deck = chance.shuffled((*state.decks[room], card, *state.reserve[:1]))
        state = replace(state, decks={**state.decks, room: deck}, reserve=state.reserve[1:])
    else:
        events.append(ev.CardSpent(EVERYONE, card))
        state = replace(state, spent=(*state.spent, card))
    return pass_turn(edition, replace(state, card=None, owing=()), events)


def gather(edition: PieEdition, state: PieState, chance: Chance, events: list[Event]) -> PieState:
    cards = [card for deck in state.decks.values() for card in deck]
    if edition.options.reserve_joins_last_deck:
        cards += state.reserve
        state = replace(state, reserve=())
    events.append(ev.DecksGathered(EVERYONE, len(cards)))
    decks: dict[str, tuple[str, ...]] = dict.fromkeys(state.decks, ())
    decks[edition.rules.accusation_room.id] = chance.shuffled(cards)
    return pass_turn(edition, replace(state, decks=decks, stage="finale", owing=()), events)
