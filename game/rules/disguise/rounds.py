"""The order of play: a scene, a round of interrogations, a round of turns (D8, D17)."""

from msgspec.structs import replace

from game.core.events import EVERYONE, Event
from game.rules.disguise import events as ev
from game.rules.disguise.state import DisguiseState
from game.rules.disguise.view import Phase, Round, Showing

OPENING_PHASE: dict[Round, Phase] = {"interrogations": "ask", "turns": "turn", "suspense": "decide"}


def show_next_scene(state: DisguiseState, events: list[Event]) -> DisguiseState:
    scene = state.mystery.tape.numbers[state.scenes_shown]
    is_last = scene == state.mystery.tape.numbers[-1]
    state = replace(state, round="turns" if is_last else "interrogations", turn=state.order[0])
    return show(state, Showing(scene, "first"), events)


def show(state: DisguiseState, showing: Showing, events: list[Event]) -> DisguiseState:
    title = state.mystery.tape.scene(showing.scene).title
    events.append(ev.ShowingBegan(EVERYONE, showing, title, state.turn if showing.occasion == "replay" else None))
    return replace(state, phase="watch", showing=showing)


def finish_watching(state: DisguiseState, events: list[Event], *, free_replays: bool) -> DisguiseState:
    assert state.showing is not None
    scene, occasion = state.showing.scene, state.showing.occasion
    state = replace(state, showing=None)
    if occasion == "replay":
        return replace(state, phase="turn" if free_replays else "decide")
    state = replace(state, scenes_shown=state.mystery.tape.numbers.index(scene) + 1)
    if occasion == "first" and state.mystery.lesson_cards:
        return show(state, Showing(scene, "lesson"), events)
    return begin_round(state, state.round, state.order[0], events)


def begin_round(state: DisguiseState, round: Round, seat: int, events: list[Event]) -> DisguiseState:
    events.append(ev.RoundBegan(EVERYONE, round, state.round_number))
    return begin_go(replace(state, round=round), seat, events)


def begin_go(state: DisguiseState, seat: int, events: list[Event]) -> DisguiseState:
    events.append(ev.TurnBegan(EVERYONE, seat, state.round))
    return replace(state, turn=seat, phase=OPENING_PHASE[state.round], tried=())


def finish_asking(state: DisguiseState, events: list[Event]) -> DisguiseState:
    """The side has had its answer or its card, or has given up."""
    state = replace(state, tried=())
    return next_go(state, events) if state.round == "interrogations" else replace(state, phase="decide")


def next_go(state: DisguiseState, events: list[Event]) -> DisguiseState:
    seats = state.seats_from(state.first)
    still_to_go = [seat for seat in seats[seats.index(state.turn) + 1 :] if seat not in state.out]
    if still_to_go:
        return begin_go(state, still_to_go[0], events)
    if state.round == "interrogations":
        return begin_round(state, "turns", state.order[0], events)
    state = replace(state, round_number=state.round_number + 1)
    if state.scenes_shown < len(state.mystery.tape.scenes):
        return show_next_scene(state, events)
    return begin_round(state, "turns", state.order[0], events)
