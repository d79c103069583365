"""The contract: which actions are legal, and which part of the rules carries out each."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import product

from game.core.chance import Chance
from game.core.contract import IllegalAction, Outcome, Step
from game.core.distances import Distances
from game.core.events import Event
from game.core.routes import RouteFinder
from game.core.seats import Lineup
from game.rules.manor import asking, dealing, turns, walking
from game.rules.manor.actions import Accuse, Answer, EndTurn, ManorAction, Roll, Show, Stay, Suggest, TakePassage, Walk
from game.rules.manor.house import distances_in, open_part
from game.rules.manor.narration import describe
from game.rules.manor.schema import ManorEdition
from game.rules.manor.state import ManorDeal, ManorState
from game.rules.manor.view import ManorView
from game.rules.manor.viewing import build_view


class ManorGame:
    def __init__(self, edition: ManorEdition) -> None:
        self.edition, self.rules = edition, edition.rules
        self._finder = RouteFinder(open_part(edition.rules, edition.board))
        answers = [Answer(*cards) for cards in product(*self.rules.kinds)]
        self._suggestions, self._accusations = list(map(Suggest, answers)), list(map(Accuse, answers))

    @cached_property
    def _distances(self) -> Distances:
        return distances_in(self.edition)

    @property
    def has_secrets(self) -> bool:
        return True

    def deal(self, lineup: Lineup, chance: Chance) -> ManorDeal:
        return dealing.deal(self.edition, lineup, chance)

    def setup(self, lineup: Lineup, deal: ManorDeal) -> Step[ManorState]:
        return dealing.opening(self.edition, lineup, deal)

    def to_act(self, state: ManorState) -> tuple[int, ...]:
        return () if state.actor is None else (state.actor,)

    def legal(self, state: ManorState, seat: int) -> Sequence[ManorAction]:
        if seat != state.actor:
            return ()
        if state.phase == "show":
            return [Show(card) for card in asking.answers(state)]
        return [*self._moves(state), *self._accusations]

    def apply(self, state: ManorState, seat: int, action: ManorAction, chance: Chance) -> Step[ManorState]:
        if action not in self.legal(state, seat):
            raise IllegalAction(f"seat {seat} may not {action} now")
        edition = self.edition
        events: list[Event] = []
        match action:
            case Roll():
                state = walking.roll(edition, self._finder, state, chance, events)
            case Walk(to):
                state = walking.walk(edition, state, walking.routes(edition, self._finder, state)[to], events)
            case TakePassage():
                state = walking.take_passage(edition, state, events)
            case Stay():
                state = walking.stay(edition, state, events)
            case Suggest(cards):
                state = asking.suggest(edition, state, cards, events)
            case Show(card):
                state = asking.show(state, card, events)
            case Accuse(cards):
                state = turns.accuse(edition, state, cards, events)
            case EndTurn():
                state = turns.pass_turn(edition, state, events)
        return Step(state, tuple(events))

    def view(self, state: ManorState, seat: int | None) -> ManorView:
        if state.phase != "walk":
            return build_view(self.edition, state, seat, routes={}, towards={})
        routes = dict(walking.routes(self.edition, self._finder, state))
        return build_view(self.edition, state, seat, routes, self._distances.towards(state.here, routes))

    def outcome(self, state: ManorState) -> Outcome | None:
        return Outcome((state.ending.winner,), state.turns_taken, len(state.retired)) if state.ending else None

    def describe(self, event: Event, names: Sequence[str]) -> str:
        return describe(event, names, self.rules)

    def _moves(self, state: ManorState) -> Iterator[ManorAction]:
        match state.phase:
            case "roll":
                yield Roll()
                if state.here in self.edition.board.passage_from:
                    yield TakePassage()
                if state.turn in state.summoned:
                    yield Stay()
            case "walk":
                yield from map(Walk, walking.routes(self.edition, self._finder, state))
            case "suggest":
                anywhere = not self.edition.options.walking
                yield from (each for each in self._suggestions if anywhere or each.cards.room == state.here)
                yield EndTurn()
            case "decide":
                yield EndTurn()
