"""Passing the turn, and ending the game: P4 and P17 to P20."""

from msgspec.structs import replace

from game.core.events import EVERYONE, Event, only
from game.core.seats import round_from_left
from game.rules.pie import events as ev
from game.rules.pie.actions import Answer
from game.rules.pie.schema import PieEdition
from game.rules.pie.state import PieState
from game.rules.pie.view import Ending


def pass_turn(edition: PieEdition, state: PieState, events: list[Event]) -> PieState:
    seat = next(each for each in round_from_left(state.turn, state.size) if each not in state.retired)
    stays = state.stage == "finale" and state.positions[seat] == edition.rules.accusation_room.id
    events.append(ev.TurnBegan(EVERYONE, seat))
    return replace(state, turn=seat, phase="decide" if stays else "roll", faces=(), turns_taken=state.turns_taken + 1)


def accuse(edition: PieEdition, state: PieState, slip: Answer, events: list[Event]) -> PieState:
    seat = state.turn
    events += ev.Accused(EVERYONE, seat), ev.CheckedPouch(only(seat), seat, slip, state.pouch)
    state = replace(state, slips={**state.slips, seat: slip})
    if slip == state.pouch:
        return _end(state, (seat,), events, solved=True)
    events.append(ev.Retired(EVERYONE, seat))
    state = replace(state, retired=(*state.retired, seat))
    still_in = tuple(each for each in range(state.size) if each not in state.retired)
    if len(still_in) <= 1:
        return _end(state, still_in, events, solved=False)
    return pass_turn(edition, state, events)


def _end(state: PieState, winners: tuple[int, ...], events: list[Event], *, solved: bool) -> PieState:
    events.append(ev.Ended(EVERYONE, winners, state.pouch, solved))
    return replace(state, phase="over", turns_taken=state.turns_taken + 1, ending=Ending(winners, state.pouch, solved))
