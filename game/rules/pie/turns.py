"""Passing the turn, and ending the game: P4 and P17 to P20."""

from msgspec.structs import replace

from game.core.events import EVERYONE, Event, only
from game.rules.pie import events as ev
from game.rules.pie.actions import Answer
from game.rules.pie.hands import drop_half, pocket
from game.rules.pie.schema import PieEdition
from game.rules.pie.state import PieState, without
from game.rules.pie.view import Ending


def pass_turn(edition: PieEdition, state: PieState, events: list[Event]) -> PieState:
    state = replace(
        pocket(state, events), faces=(), has_drawn=False, has_thrown=False, turns_taken=state.turns_taken + 1
    )
    while True:
        if state.stage == "finale" and not edition.options.showdown:
            state = drop_half(state, events)
        seat = (state.turn + 1) % state.size
        state = replace(state, turn=seat)
        if seat in state.retired:
            continue
        events.append(ev.TurnBegan(EVERYONE, seat))
        if seat not in state.wiping:
            break
        events.append(ev.MissedTurn(EVERYONE, seat))
        state = replace(state, wiping=without(state.wiping, seat), turns_taken=state.turns_taken + 1)
    stays = state.stage == "finale" and edition.options.showdown and state.here == edition.rules.accusation_room.id
    return replace(state, phase="decide" if stays else "roll")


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
