"""Passing the turn, and accusing: M7 and M8."""

from msgspec.structs import replace

from game.core.events import EVERYONE, Event, only
from game.core.seats import round_from_left
from game.rules.manor import events as ev
from game.rules.manor.actions import Answer
from game.rules.manor.schema import ManorEdition
from game.rules.manor.state import ManorState
from game.rules.manor.view import Ending, Phase, WrongAccusation


def opening_phase(edition: ManorEdition) -> Phase:
    return "roll" if edition.options.walking else "suggest"


def pass_turn(edition: ManorEdition, state: ManorState, events: list[Event]) -> ManorState:
    seat = next(each for each in round_from_left(state.turn, state.size) if each not in state.retired)
    events.append(ev.TurnBegan(EVERYONE, seat))
    return replace(
        state,
        turn=seat,
        phase=opening_phase(edition),
        faces=(),
        summoned=tuple(each for each in state.summoned if each != state.turn),
        turns_taken=state.turns_taken + 1,
    )


def accuse(edition: ManorEdition, state: ManorState, cards: Answer, events: list[Event]) -> ManorState:
    seat, envelope = state.turn, state.deal.envelope
    events.append(ev.Accused(EVERYONE, seat, cards))
    if cards == envelope:
        return _end(state, Ending(seat, envelope, solved=True), events)
    events.append(ev.Retired(EVERYONE, seat))
    state = replace(state, retired=(*state.retired, seat), record=(*state.record, WrongAccusation(seat, cards)))
    still_in = [each for each in range(state.size) if each not in state.retired]
    if len(still_in) == 1:
        return _end(state, Ending(still_in[0], envelope, solved=False), events)
    events.append(ev.SawEnvelope(only(seat), seat, envelope))
    return pass_turn(edition, state, events)


def _end(state: ManorState, ending: Ending, events: list[Event]) -> ManorState:
    events.append(ev.Ended(EVERYONE, ending))
    return replace(state, phase="over", turns_taken=state.turns_taken + 1, ending=ending)
