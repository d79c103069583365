"""Splats and Forfeits: P11 and P12."""

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.events import EVERYONE, Event
from game.core.seats import with_seat
from game.rules.pie import events as ev
from game.rules.pie.decks import put_card_away
from game.rules.pie.hands import spill
from game.rules.pie.pie_fight import keep_pie
from game.rules.pie.schema import PieEdition
from game.rules.pie.state import PieState, without
from game.rules.pie.view import Splat


def throw(edition: PieEdition, state: PieState, splat: Splat, chance: Chance, events: list[Event]) -> PieState:
    victim = state.turn
    events.append(ev.Splatted(EVERYONE, victim, splat))
    state = replace(
        state,
        splats=with_seat(state.splats, victim, (*state.splats[victim], splat)),
        owing=without(state.owing, splat.thrower) if edition.options.everyone_throws else (),
    )
    if state.owing:
        return state
    state = spill(state, events)
    if edition.options.splats_arm and not state.carried[victim]:
        state = keep_pie(state, splat.missile, events)
    return put_card_away(edition, state, chance, events)


def give_up(edition: PieEdition, state: PieState, prop: str, chance: Chance, events: list[Event]) -> PieState:
    seat = state.turn
    events.append(ev.GaveUp(EVERYONE, seat, prop))
    state = replace(state, props=with_seat(state.props, seat, without(state.props[seat], prop)))
    return put_card_away(edition, state, chance, events)
