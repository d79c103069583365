"""Rolling, walking and looking: C6 to C10."""

from msgspec.structs import replace

from game.core.board import Route
from game.core.chance import Chance
from game.core.events import EVERYONE, Event, only
from game.rules.cake import events as ev
from game.rules.cake.schema import CakeEdition, Face
from game.rules.cake.state import CakeState


def roll(edition: CakeEdition, state: CakeState, chance: Chance, events: list[Event]) -> CakeState:
    face = chance.pick(edition.rules.die)
    events.append(ev.Rolled(EVERYONE, state.turn, face))
    while edition.options.brisk and _is_stale(edition, state, face):
        if all(_is_stale(edition, state, each) for each in edition.rules.die):
            return replace(state, face=face, phase="decide")
        face = chance.pick(edition.rules.die)
        events += ev.RolledAgain(EVERYONE, state.turn), ev.Rolled(EVERYONE, state.turn, face)
    if not isinstance(face, int) and not liftable(edition, state, face):
        return replace(state, face=face, phase="decide")
    state = replace(state, face=face, phase="walk" if isinstance(face, int) else "look")
    if state.phase == "walk" and not routes(edition, state):
        events.append(ev.NobodyCouldWalk(EVERYONE, state.turn))
        return replace(state, phase="decide")
    return state


def liftable(edition: CakeEdition, state: CakeState, colour: Face | None) -> list[str]:
    pieces = edition.rules.furniture if colour == "yellow" else edition.rules.characters
    return [piece.id for piece in pieces if piece.id not in state.lost]


def _is_stale(edition: CakeEdition, state: CakeState, face: Face) -> bool:
    """It goes by the pieces lifted, which everyone saw, and never by what was under them."""
    return not isinstance(face, int) and set(liftable(edition, state, face)) <= set(state.looked[state.turn])


def routes(edition: CakeEdition, state: CakeState) -> dict[str, dict[str, Route]]:
    """For each character that can move, the way to each space that it can stop on."""
    assert isinstance(state.face, int)
    taken, passages = set(state.positions.values()), edition.options.passages
    found = {}
    for character, space in state.positions.items():
        ways = edition.board.shortest_routes(space, limit=state.face, blocked=taken, passages=passages)
        del ways[space]
        if ways:
            found[character] = ways
    return found


def walk(edition: CakeEdition, state: CakeState, character: str, to: str, events: list[Event]) -> CakeState:
    events.append(ev.Walked(EVERYONE, state.turn, character, routes(edition, state)[character][to]))
    state = replace(state, positions={**state.positions, character: to}, phase="decide")
    piece = edition.rules.piece_lifted_at(edition.board.space[to], character)
    return look(edition, state, piece, events) if piece and piece not in state.lost else state


def look(edition: CakeEdition, state: CakeState, piece: str, events: list[Event]) -> CakeState:
    audience = EVERYONE if edition.options.together else only(state.turn)
    saw = ev.Saw(audience, state.turn, piece, state.deal.under[piece])
    events += ev.Lifted(EVERYONE, state.turn, piece), saw
    looked = tuple(
        (*pieces, piece) if saw.is_for(seat) and piece not in pieces else pieces
        for seat, pieces in enumerate(state.looked)
    )
    return replace(state, looked=looked, lifted=piece, phase="decide")
