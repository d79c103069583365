"""Builds a view from what its seat may know."""

from game.core.board import Route
from game.rules.pie.decks import refusal
from game.rules.pie.reasoner import fill_notebook
from game.rules.pie.revealing import foresee_showdown
from game.rules.pie.schema import PieEdition, PieRules
from game.rules.pie.state import PieState
from game.rules.pie.view import Deck, PieView, Secrets


def build_view(
    edition: PieEdition, state: PieState, seat: int | None, routes: dict[str, Route], towards: dict[str, str]
) -> PieView:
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
    )


def _secrets(rules: PieRules, state: PieState, seat: int) -> Secrets:
    hand = state.hands[seat]
    pouch = state.pouch if seat in state.slips else None
    notebook = fill_notebook(rules, seat, hand, state.revealed, pouch)
    return Secrets(hand, notebook, state.chosen.get(seat), state.slips.get(seat), pouch)
