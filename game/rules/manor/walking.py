"""Moving a token, and what it finds on entering a room: M3, M6 and M9."""

from msgspec.structs import replace

from game.core.board import Route
from game.core.chance import Chance
from game.core.events import EVERYONE, Event, only
from game.core.routes import RouteFinder
from game.rules.manor import events as ev
from game.rules.manor.schema import ManorEdition
from game.rules.manor.state import ManorState
from game.rules.manor.turns import pass_turn


def routes(edition: ManorEdition, finder: RouteFinder, state: ManorState) -> dict[str, Route]:
    out_of_the_way = {state.tokens[seat] for seat in state.retired}
    blocking = tuple(state.places[suspect] for suspect in edition.rules.suspect if suspect not in out_of_the_way)
    return finder.routes(state.here, sum(state.faces), blocking)


def roll(
    edition: ManorEdition, finder: RouteFinder, state: ManorState, chance: Chance, events: list[Event]
) -> ManorState:
    faces = tuple(chance.pick(edition.rules.die) for _ in range(edition.options.dice))
    events.append(ev.Rolled(EVERYONE, state.turn, faces))
    state = replace(state, faces=faces, phase="walk")
    if routes(edition, finder, state):
        return state
    events.append(ev.BoxedIn(EVERYONE, state.turn))
    return stay(edition, state, events) if state.turn in state.summoned else pass_turn(edition, state, events)


def walk(edition: ManorEdition, state: ManorState, route: Route, events: list[Event]) -> ManorState:
    events.append(ev.Walked(EVERYONE, state.turn, route))
    return _arrive(edition, state, route[-1], events)


def take_passage(edition: ManorEdition, state: ManorState, events: list[Event]) -> ManorState:
    far_room = edition.board.passage_from[state.here]
    events.append(ev.TookPassage(EVERYONE, state.turn, state.here, far_room))
    return _arrive(edition, state, far_room, events)


def stay(edition: ManorEdition, state: ManorState, events: list[Event]) -> ManorState:
    events.append(ev.Stayed(EVERYONE, state.turn, state.here))
    return _arrive(edition, state, state.here, events)


def _arrive(edition: ManorEdition, state: ManorState, space: str, events: list[Event]) -> ManorState:
    seat = state.turn
    state = replace(state, places={**state.places, state.tokens[seat]: space}, phase="suggest")
    if edition.board.space[space].kind != "room":
        return pass_turn(edition, state, events)
    if space not in state.looked or seat in state.looked[space]:
        return state
    card = state.deal.corners[space]
    events += ev.LookedInCorner(EVERYONE, seat, space), ev.SawCornerCard(only(seat), seat, space, card)
    return replace(state, looked={**state.looked, space: (*state.looked[space], seat)})
