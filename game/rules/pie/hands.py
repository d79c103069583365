"""How clues come into a hand when luck is pushed, and how they fall out of one: C1, C2 and C7."""

from msgspec.structs import replace

from game.core.events import EVERYONE, Event, only
from game.core.seats import with_seat
from game.rules.pie import events as ev
from game.rules.pie.state import PieState
from game.rules.pie.view import Shown


def pocket(state: PieState, events: list[Event]) -> PieState:
    """A haul is read only now, so that it takes one look however long it grew."""
    seat, haul = state.turn, state.haul
    if not haul:
        return state
    events += ev.Pocketed(EVERYONE, seat, len(haul)), ev.SawHaul(only(seat), seat, haul)
    return replace(state, hands=with_seat(state.hands, seat, (*state.hands[seat], *haul)), haul=())


def spill(state: PieState, events: list[Event]) -> PieState:
    seat, haul = state.turn, state.haul
    if not haul:
        return state
    events.append(ev.Spilled(EVERYONE, seat, haul))
    return _face_up(replace(state, haul=()), haul)


def half_of(hand_size: int) -> int:
    return (hand_size + 1) // 2


def drop_half(state: PieState, events: list[Event]) -> PieState:
    """The oldest go first. Dropping only one a turn would hand the game to whoever drew the most."""
    seat, hand = state.turn, state.hands[state.turn]
    if not hand:
        return state
    dropped = hand[: half_of(len(hand))]
    events.append(ev.Dropped(EVERYONE, seat, dropped))
    return _face_up(replace(state, hands=with_seat(state.hands, seat, hand[len(dropped) :])), dropped)


def _face_up(state: PieState, clues: tuple[str, ...]) -> PieState:
    return replace(state, revealed=(*state.revealed, *(Shown(state.turn, clue) for clue in clues)))
