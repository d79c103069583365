"""The puppy, who sniffs at one piece after another and makes off with the clue unless someone looks there first."""

from msgspec.structs import replace

from game.core.events import EVERYONE, Event
from game.rules.cake import events as ev
from game.rules.cake.reasoner import sheet_of, worth_lifting
from game.rules.cake.schema import CakeEdition
from game.rules.cake.state import CakeState
from game.rules.cake.view import Dog


def dog_in_sight(state: CakeState) -> Dog | None:
    """The table sees where it is and where it will go next, and no further."""
    return Dog(state.trail[0], next(iter(state.trail[1:]), None), state.dog_waits) if state.trail else None


def is_out_of_clues(edition: CakeEdition, state: CakeState) -> bool:
    """The puppy comes only to a table that shares one sheet, so this is no secret."""
    return bool(state.lost) and not worth_lifting(edition.rules, sheet_of(edition, state, state.turn), state.lost)


def after_a_turn(edition: CakeEdition, state: CakeState, events: list[Event]) -> CakeState:
    if not state.trail:
        return state
    piece, onward = state.trail[0], tuple(each for each in state.trail[1:] if each != state.lifted)
    if piece == state.lifted:
        events.append(ev.DogShooed(EVERYONE, state.turn, piece))
    elif state.dog_waits > 1:
        return replace(state, trail=(piece, *onward), dog_waits=state.dog_waits - 1)
    else:
        events.append(ev.DogTook(EVERYONE, piece))
        state = replace(state, lost=(*state.lost, piece))
    return replace(state, trail=onward, dog_waits=edition.options.dog)
