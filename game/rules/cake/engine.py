"""The contract: which actions are legal, and which part of the rules carries out each."""

from collections.abc import Sequence

from game.core.chance import Chance
from game.core.contract import IllegalAction, Outcome, Step
from game.core.events import EVERYONE, Event
from game.core.seats import Lineup
from game.rules.cake import dealing, moving, turns
from game.rules.cake import events as ev
from game.rules.cake.actions import Accuse, CakeAction, EndTurn, Look, Roll, Walk
from game.rules.cake.narration import describe
from game.rules.cake.schema import CakeEdition
from game.rules.cake.state import CakeDeal, CakeState
from game.rules.cake.view import CakeView
from game.rules.cake.viewing import build_view


class CakeGame:
    def __init__(self, edition: CakeEdition) -> None:
        self.edition = edition
        self.rules, self.options, self.board = edition.rules, edition.options, edition.board
        self._accusations = [Accuse(answer) for answer in self.rules.answers]

    @property
    def has_secrets(self) -> bool:
        return not self.options.together

    def deal(self, lineup: Lineup, chance: Chance) -> CakeDeal:
        return dealing.deal_for(self.edition, chance)

    def setup(self, lineup: Lineup, deal: CakeDeal) -> Step[CakeState]:
        return Step(dealing.opening_state(self.edition, lineup, deal), (ev.TurnBegan(EVERYONE, lineup.first),))

    def to_act(self, state: CakeState) -> tuple[int, ...]:
        return () if state.ending else (state.turn,)

    def legal(self, state: CakeState, seat: int) -> Sequence[CakeAction]:
        if seat not in self.to_act(state):
            return ()
        # A brisk turn may end by itself, so it cannot keep accusing for the end.
        return [*self._moves(state), *(self._accusations if self.options.brisk or state.phase == "decide" else ())]

    def _moves(self, state: CakeState) -> Sequence[CakeAction]:
        match state.phase:
            case "roll":
                return [Roll()]
            case "look":
                return [Look(piece) for piece in moving.liftable(self.edition, state, state.face)]
            case "walk":
                routes = moving.routes(self.edition, state)
                return [Walk(character, to) for character, stops in routes.items() for to in stops]
            case _:
                return [EndTurn()]

    def apply(self, state: CakeState, seat: int, action: CakeAction, chance: Chance) -> Step[CakeState]:
        if action not in self.legal(state, seat):
            raise IllegalAction(f"seat {seat} may not {action} now")
        events: list[Event] = []
        match action:
            case Roll():
                state = moving.roll(self.edition, state, chance, events)
            case Look(piece):
                state = moving.look(self.edition, state, piece, events)
            case Walk(character, to):
                state = moving.walk(self.edition, state, character, to, events)
            case Accuse(answer):
                state = turns.accuse(self.edition, state, answer, events)
            case EndTurn():
                state = turns.end_turn(self.edition, state, events)
        if isinstance(action, Roll | Walk) and turns.ends_by_itself(self.edition, state):
            state = turns.end_turn(self.edition, state, events)
        return Step(state, tuple(events))

    def view(self, state: CakeState, seat: int | None) -> CakeView:
        return build_view(self.edition, state, seat)

    def outcome(self, state: CakeState) -> Outcome | None:
        return Outcome(state.ending.winners, state.turns_taken, len(state.wrong_answers)) if state.ending else None

    def describe(self, event: Event, names: Sequence[str]) -> str:
        return describe(event, names, self.rules, self.board)
