"""One side against par (D21 to D24). It has no turns to wait for: between showings, every move is open."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.events import EVERYONE, Event
from game.core.faults import BadInput
from game.core.schema import PlayerRange
from game.core.seats import Lineup
from game.rules.disguise import actions as act
from game.rules.disguise import events as ev
from game.rules.disguise import hands, rounds
from game.rules.disguise.actions import DisguiseAction
from game.rules.disguise.engine import DisguiseGame
from game.rules.disguise.generator import generate
from game.rules.disguise.par import after_taking, par_for
from game.rules.disguise.schema import DisguiseEdition
from game.rules.disguise.state import DisguiseDeal, DisguiseState
from game.rules.disguise.view import ON_OFFER, Showing
from game.rules.disguise.viewing import score_of
from game.words import tr


def game_for(edition: DisguiseEdition) -> DisguiseGame:
    return SoloGame(edition) if edition.options.solo else DisguiseGame(edition)


def sides_for(edition: DisguiseEdition) -> PlayerRange:
    return PlayerRange(1, 1) if edition.options.solo else edition.rules.players


def stars_won(events: Sequence[Event], lineup: Lineup) -> int:
    score = next((event.score for event in events if isinstance(event, ev.Scored)), None)
    return score.stars(lineup.seats[0].help) if score else 0


class SoloGame(DisguiseGame):
    def deal(self, lineup: Lineup, chance: Chance) -> DisguiseDeal:
        if lineup.size != 1:
            raise BadInput.one("", tr("playing against par is for one side. Choose other rules, or a single team."))
        mystery = generate(self.rules, self.case, chance)
        pile = chance.shuffled(card.id for card in mystery.cards)
        return DisguiseDeal(mystery, {}, pile, par_for(self.rules, self.case, mystery, pile))

    def _moves(self, state: DisguiseState, seat: int) -> Sequence[DisguiseAction]:
        if state.showing:
            return [act.FinishWatching()]
        return [
            *([act.PlayOn()] if state.scenes_shown < len(state.mystery.tape.scenes) else []),
            *map(act.Take, range(len(state.pile[:ON_OFFER]))),
            *map(act.Replay, state.shown),
            self._accusations.example,
        ]

    def _play(self, state: DisguiseState, action: DisguiseAction, events: list[Event]) -> DisguiseState:
        match action:
            case act.FinishWatching():
                return _finish_watching(state, events)
            case act.PlayOn():
                return rounds.show(state, Showing(state.mystery.tape.numbers[state.scenes_shown], "first"), events)
            case act.Take(place):
                events.append(ev.Drew(EVERYONE, 0))
                taken = hands.receive(state, 0, state.pile[place], None, events)
                return _next_go(replace(taken, pile=after_taking(state.pile, place)), events)
            case act.Replay():
                state = replace(state, replays=state.replays + 1)
            case act.Accuse(murders) if tuple(sorted(murders)) == state.mystery.solution:
                score = score_of(state, self.rules)
                state = super()._play(state, action, events)
                events.insert(-1, ev.Scored(EVERYONE, score))
                return state
        return super()._play(state, action, events)


def _finish_watching(state: DisguiseState, events: list[Event]) -> DisguiseState:
    assert state.showing is not None
    scene, occasion = state.showing.scene, state.showing.occasion
    if occasion == "first":
        state = replace(state, scenes_shown=state.scenes_shown + 1)
        if state.mystery.lesson_cards:
            return rounds.show(state, Showing(scene, "lesson"), events)
    return _next_go(replace(state, showing=None), events)


def _next_go(state: DisguiseState, events: list[Event]) -> DisguiseState:
    events.append(ev.TurnBegan(EVERYONE, 0, "turns"))
    return replace(
        state,
        phase="decide",
        round="turns",
        turns_taken=state.turns_taken + (state.round_number > 0),
        round_number=state.round_number + 1,
    )
