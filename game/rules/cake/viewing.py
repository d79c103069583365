"""Builds a view from what its seat may know."""

from game.rules.cake.dog import dog_in_sight, is_out_of_clues
from game.rules.cake.moving import routes
from game.rules.cake.reasoner import sheet_of
from game.rules.cake.schema import CakeEdition
from game.rules.cake.state import CakeState
from game.rules.cake.turns import turns_to_bell
from game.rules.cake.view import CakeView


def build_view(edition: CakeEdition, state: CakeState, seat: int | None) -> CakeView:
    reader = state.turn if edition.options.together else seat
    return CakeView(
        seat=seat,
        turn=state.turn,
        phase=state.phase,
        face=state.face,
        positions=dict(state.positions),
        routes=routes(edition, state) if state.phase == "walk" else {},
        lifted=state.lifted,
        looked=state.looked,
        out=state.out,
        resting=state.resting,
        wrong_answers=state.wrong_answers,
        turns_taken=state.turns_taken,
        turns_to_bell=turns_to_bell(edition, state),
        sheet=None if reader is None else sheet_of(edition, state, reader),
        ending=state.ending,
        sealed=tuple(state.sealed),
        dog=dog_in_sight(state),
        lost=state.lost,
        out_of_clues=is_out_of_clues(edition, state),
    )
