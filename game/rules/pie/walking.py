"""Moving a token: P5 to P7."""

from msgspec.structs import replace

from game.core.board import Route
from game.core.chance import Chance
from game.core.events import EVERYONE, Event
from game.core.routes import RouteFinder
from game.core.seats import with_seat
from game.rules.pie import events as ev
from game.rules.pie.decks import may_draw
from game.rules.pie.pie_fight import pick_up
from game.rules.pie.reach import in_reach
from game.rules.pie.schema import PieEdition
from game.rules.pie.state import PieState
from game.rules.pie.turns import pass_turn


def routes(finder: RouteFinder, state: PieState) -> dict[str, Route]:
    # A retired token lies in the Accusation Room, so it blocks nothing (P19).
    return finder.routes(state.here, sum(state.faces), state.positions)


def roll(edition: PieEdition, finder: RouteFinder, state: PieState, chance: Chance, events: list[Event]) -> PieState:
    faces = tuple(chance.pick(edition.rules.die) for _ in range(edition.options.dice))
    events.append(ev.Rolled(EVERYONE, state.turn, faces))
    state = replace(state, faces=faces, phase="walk")
    if routes(finder, state):
        return state
    events.append(ev.BoxedIn(EVERYONE, state.turn))
    return pass_turn(edition, state, events)


def walk(edition: PieEdition, state: PieState, route: Route, events: list[Event]) -> PieState:
    events.append(ev.Walked(EVERYONE, state.turn, route))
    return _arrive(edition, state, route[-1], events)


def take_passage(edition: PieEdition, state: PieState, events: list[Event]) -> PieState:
    far_room = edition.board.passage_from[state.here]
    events.append(ev.TookPassage(EVERYONE, state.turn, state.here, far_room))
    return _arrive(edition, state, far_room, events)


def _arrive(edition: PieEdition, state: PieState, space: str, events: list[Event]) -> PieState:
    state = replace(state, positions=with_seat(state.positions, state.turn, space), phase="decide")
    state = pick_up(state, events)
    if space == edition.rules.accusation_room.id or may_draw(state) or in_reach(edition, state):
        return state
    return pass_turn(edition, state, events)
