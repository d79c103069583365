"""The contract: which actions are legal, and which part of the rules carries out each."""

from collections.abc import Sequence
from functools import cached_property
from itertools import product

from game.core.chance import Chance
from game.core.contract import IllegalAction, Outcome, Step
from game.core.events import EVERYONE, Event
from game.core.routes import RouteFinder
from game.core.seats import Lineup
from game.rules.pie import dealing, decks, drawing, pie_fight, revealing, slapstick, turns, walking
from game.rules.pie import events as ev
from game.rules.pie.actions import (
    Accuse,
    Answer,
    Draw,
    EndTurn,
    GiveUp,
    LetFly,
    PieAction,
    Reveal,
    Roll,
    TakeAim,
    TakePassage,
    Throw,
    Walk,
)
from game.rules.pie.distances import Distances
from game.rules.pie.narration import describe
from game.rules.pie.reach import in_reach
from game.rules.pie.schema import PieEdition
from game.rules.pie.state import PieDeal, PieState
from game.rules.pie.view import PieView, Shown, Splat
from game.rules.pie.viewing import build_view

PERCENTS = range(101)


class PieGame:
    def __init__(self, edition: PieEdition) -> None:
        self.edition = edition
        self.rules, self.options, self.board = edition.rules, edition.options, edition.board
        self._finder = RouteFinder(self.board)
        self._accusations = [Accuse(Answer(*parts)) for parts in product(*self.rules.clues_by_kind)]

    @cached_property
    def _distances(self) -> Distances:
        return Distances(self.edition)

    @property
    def has_secrets(self) -> bool:
        return True

    def deal(self, lineup: Lineup, chance: Chance) -> PieDeal:
        return dealing.deal(self.edition, chance)

    def setup(self, lineup: Lineup, deal: PieDeal) -> Step[PieState]:
        return Step(dealing.opening_state(self.edition, lineup, deal), (ev.TurnBegan(EVERYONE, lineup.first),))

    def to_act(self, state: PieState) -> tuple[int, ...]:
        return state.to_act

    def legal(self, state: PieState, seat: int) -> Sequence[PieAction]:
        if seat not in state.to_act:
            return ()
        aims = [TakeAim(rival) for rival in in_reach(self.edition, state)]
        accusations = self._accusations if state.here == self.rules.accusation_room.id else []
        match state.phase:
            case "roll":
                passage = [TakePassage()] if state.here in self.board.passage_from else []
                staying: list[PieAction] = [EndTurn(), *accusations] if accusations and self.options.may_linger else []
                return [Roll(), *passage, *aims, *staying]
            case "walk":
                return [Walk(to) for to in walking.routes(self._finder, state)]
            case "decide":
                draw = [Draw()] if decks.may_draw(state) else []
                return [*draw, *aims, EndTurn(), *accusations]
            case "aim":
                return [LetFly()]
            case "splat":
                return [Throw(missile) for missile in self.rules.missiles(self.options)]
            case "forfeit":
                return [GiveUp(prop) for prop in state.props[seat]]
            case _:
                return [Reveal(clue) for clue in state.hands[seat]]

    def apply(self, state: PieState, seat: int, action: PieAction, chance: Chance) -> Step[PieState]:
        if not _is_among(self.legal(state, seat), action):
            raise IllegalAction(f"seat {seat} may not {action} now")
        edition = self.edition
        events: list[Event] = []
        match action:
            case Roll():
                state = walking.roll(edition, self._finder, state, chance, events)
            case Walk(to):
                state = walking.walk(edition, state, walking.routes(self._finder, state)[to], events)
            case TakePassage():
                state = walking.take_passage(edition, state, events)
            case Draw():
                state = drawing.draw(edition, state, chance, events)
            case Throw(missile, x, y):
                state = slapstick.throw(edition, state, Splat(seat, missile, x, y), chance, events)
            case TakeAim(rival):
                state = pie_fight.take_aim(state, rival, events)
            case LetFly():
                state = pie_fight.let_fly(edition, state, action, chance, events)
            case GiveUp(prop):
                state = slapstick.give_up(edition, state, prop, chance, events)
            case Reveal(clue):
                state = revealing.reveal(edition, state, Shown(seat, clue), chance, events)
            case Accuse(answer) if self.options.second_chances and answer != state.pouch:
                state = pie_fight.accuse_wrongly(edition, state, answer, chance, events)
            case Accuse(answer):
                state = turns.accuse(edition, state, answer, events)
            case EndTurn():
                if not (state.has_drawn or state.has_thrown):
                    events.append(ev.Declined(EVERYONE, seat))
                state = turns.pass_turn(edition, state, events)
        return Step(state, tuple(events))

    def view(self, state: PieState, seat: int | None) -> PieView:
        if state.phase != "walk":
            return build_view(self.edition, state, seat, routes={}, towards={})
        routes = dict(walking.routes(self._finder, state))
        return build_view(self.edition, state, seat, routes, self._distances.towards(state.here, routes))

    def outcome(self, state: PieState) -> Outcome | None:
        mistakes = len(state.retired) + len(state.wrong_slips)
        return Outcome(state.ending.winners, state.turns_taken, mistakes) if state.ending else None

    def describe(self, event: Event, names: Sequence[str]) -> str:
        return describe(event, names, self.rules, self.options)


def _is_among(legal: Sequence[PieAction], action: PieAction) -> bool:
    if isinstance(action, TakeAim) and type(action.at) is not int:
        return False
    if not isinstance(action, Throw | LetFly):
        return action in legal
    # A save holding 50.0 where it expects a whole number would not load.
    on_portrait = all(type(each) is int and each in PERCENTS for each in (action.x, action.y))
    if isinstance(action, LetFly):
        return on_portrait and isinstance(action.hit, bool | None) and LetFly() in legal
    return on_portrait and Throw(action.missile) in legal
