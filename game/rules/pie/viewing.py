"""Builds a view from what its seat may know."""

from game.core.board import Route
from game.rules.pie.decks import may_draw, refusal
from game.rules.pie.reach import in_reach, vantages
from game.rules.pie.reasoner import fill_notebook
from game.rules.pie.revealing import foresee_showdown
from game.rules.pie.schema import PieEdition, PieRules
from game.rules.pie.state import PieState
from game.rules.pie.view import Deck, PieView, Secrets, Shown


def build_view(
    edition: PieEdition, state: PieState, seat: int | None, routes: dict[str, Route], towards: dict[str, str]
) -> PieView:
    seats, throws_from = range(state.size), vantages(edition, state, routes)
    return PieView(
        seat=seat,
        turn=state.turn,
        to_act=state.to_act,
        stage=state.stage,
        phase=state.phase,
        tokens=state.tokens,
        positions=state.positions,
        faces=state.faces,
        routes=routes,
        towards=towards,
        passage=edition.board.passage_from.get(state.here) if state.phase == "roll" else None,
        decks={
            room: Deck(len(cards), refusal(state, room), state.clues_found_in[room], state.dry_draws_in[room])
            for room, cards in state.decks.items()
        },
        reserve=len(state.reserve),
        card=state.card,
        spent=state.spent,
        clues_found=state.clues_found,
        hand_sizes=state.hand_sizes,
        revealed=state.revealed,
        props=state.props,
        splats=state.splats,
        retired=state.retired,
        showdown=foresee_showdown(state.hand_sizes, state.owing[0]) if state.phase == "showdown" else None,
        secrets=None if seat is None else _secrets(edition.rules, state, seat),
        ending=state.ending,
        leads=_leads(edition, state, towards | {room: room for room in state.decks if room in routes}, throws_from),
        draws_at_once=_draws_at_once(edition, state),
        clues_left=edition.rules.clues_to_find - state.clues_found,
        haul=len(state.haul),
        lying=state.lying,
        carried=state.carried,
        handicaps=state.handicaps,
        unread=tuple(tuple(len(state.unread(reader, holder)) for holder in seats) for reader in seats),
        in_reach=in_reach(edition, state),
        vantages=throws_from,
        aiming_at=state.aiming_at,
        wrong_slips=state.wrong_slips,
        wiping=state.wiping,
    )


def _leads(
    edition: PieEdition, state: PieState, stops: dict[str, str], throws_from: dict[str, tuple[int, ...]]
) -> tuple[str, ...]:
    """Cards within this roll, then throws, then the nearest cards and pies. After the last clue the pouch is first."""
    board, middle = edition.board, edition.rules.accusation_room.id

    def is_goal(room: str) -> bool:
        return room == middle if state.stage == "finale" else not refusal(state, room)

    def rank(room: str) -> tuple[bool, bool, bool, int, int, bool]:
        steps_left = board.steps_from(room, passages=True).get(stops[room], len(board.spaces))
        is_first = is_goal(room) and (stops[room] == room or room == middle)
        is_a_throw = not is_first and room in throws_from
        return not is_first, not is_a_throw, not is_goal(room), steps_left, -len(state.decks[room]), room == middle

    worth_a_walk = (room for room in stops if is_goal(room) or room in state.lying or room in throws_from)
    return tuple(sorted(worth_a_walk, key=rank))


def _draws_at_once(edition: PieEdition, state: PieState) -> bool:
    """The reasons to decline are the pouch, a haul at stake, and a showdown that the last clue would start."""
    may_start_showdown = edition.options.showdown and state.clues_found == edition.rules.clues_to_find - 1
    is_a_plain_draw = state.phase == "decide" and state.stage == "hunt" and not state.has_drawn and may_draw(state)
    return is_a_plain_draw and not may_start_showdown


def _secrets(rules: PieRules, state: PieState, seat: int) -> Secrets:
    hand = state.hands[seat]
    pouch = state.pouch if seat in state.slips else None
    read = tuple(Shown(who, clue) for who, held in enumerate(state.hands) for clue in held if clue in state.read[seat])
    notebook = fill_notebook(rules, seat, hand, (*state.revealed, *read), pouch, state.wrong_slips)
    return Secrets(hand, notebook, state.chosen.get(seat), state.slips.get(seat), pouch, read)
