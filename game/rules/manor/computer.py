"""The computer player: how it turns what its mind wants into moves."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import pow
from random import Random

from game.core.seats import Level
from game.rules.manor.actions import Accuse, EndTurn, ManorAction, Roll, Show, Stay, Suggest, TakePassage, Walk
from game.rules.manor.asking import least_telling
from game.rules.manor.house import distances_in
from game.rules.manor.minds import Master, Mind, Rookie, Sleuth
from game.rules.manor.reasoning.evidence import Evidence
from game.rules.manor.schema import ManorEdition
from game.rules.manor.view import ManorView

PATIENCE = 0.6
"""What a suggestion is worth for each turn that it lies ahead."""
ROOKIE_WANDERS = 0.3
"""How often a rookie forgets where it was going, and walks into any room."""
CORNER_WORTH = 0.7
"""Of a look at a corner card, next to that of the best suggestion."""
WALKING_PACE = 0.5
"""About how often a rival who has to walk gets to ask what it wants."""
ROUNDS_SHUT_IN = 25
"""After so many without a suggestion it guesses, so that no house can hold a game up for ever."""

_MINDS: dict[Level, type[Sleuth | Master]] = {"rookie": Rookie, "sleuth": Sleuth, "master": Master}


class ManorComputer:
    def __init__(self, edition: ManorEdition, level: Level) -> None:
        self.edition, self.level = edition, level
        self._distances = distances_in(edition)

    def choose(self, view: ManorView, legal: Sequence[ManorAction], whim: Random) -> ManorAction:
        if view.phase == "show":
            cards = [each.card for each in legal if isinstance(each, Show)]
            return Show(least_telling(cards, view.record) if self.level == "master" else whim.choice(cards))
        mind = _mind(self.level, Evidence.of(self.edition.rules.kinds, view))
        if solution := mind.solution():
            return Accuse(solution)
        if self._must_guess(view, mind, whim):
            return Accuse(mind.guess(whim))
        if view.phase == "decide":
            return EndTurn()
        if view.phase == "suggest" and self.edition.options.walking:
            question = mind.question(view.here, whim)
            # Two who kept on summoning each other away from where they were going would never get there.
            is_stale = any((entry.by, entry.cards) == (view.turn, question) for entry in view.record)
            return EndTurn() if is_stale else Suggest(question)
        worths = self._room_worths(view, mind)
        if view.phase == "suggest":
            return Suggest(mind.question(max(worths, key=lambda room: (worths[room], whim.random())), whim))
        if view.phase == "walk" and self.level == "rookie" and whim.random() < ROOKIE_WANDERS:
            return Walk(whim.choice([stop for stop in view.routes if stop in worths] or list(view.routes)))
        if view.phase == "walk":
            return Walk(max(view.routes, key=lambda stop: (self._worth_of_stopping(stop, worths), whim.random())))
        return self._set_off(view, legal, worths)

    def _must_guess(self, view: ManorView, mind: Mind, whim: Random) -> bool:
        if view.turns_taken - view.last_asked[view.turn] > ROUNDS_SHUT_IN * len(view.tokens):
            return True
        if not (isinstance(mind, Master) and view.phase == "decide"):
            return False
        rivals = (seat for seat in range(len(view.tokens)) if seat not in (view.turn, *view.retired))
        corners_seen = {seat: sum(seat in seen for seen in view.corners.values()) for seat in rivals}
        return mind.should_gamble(corners_seen, WALKING_PACE if self.edition.options.walking else 1, whim)

    def _room_worths(self, view: ManorView, mind: Mind) -> dict[str, float]:
        worths = mind.room_worths()
        look = CORNER_WORTH * max(0.1, *worths.values())
        return {
            room: worth + look * (view.turn not in view.corners.get(room, (view.turn,)))
            for room, worth in worths.items()
        }

    def _set_off(self, view: ManorView, legal: Sequence[ManorAction], worths: Mapping[str, float]) -> ManorAction:
        choices: dict[ManorAction, float] = {}
        if Stay() in legal:
            choices[Stay()] = self._worth_of_stopping(view.here, worths)
        if beyond := self.edition.board.passage_from.get(view.here):
            choices[TakePassage()] = self._worth_of_stopping(beyond, worths)
        choices[Roll()] = _best_ahead(self._distances.turns_by_rolling(view.here), worths) / PATIENCE
        return max(choices, key=choices.__getitem__)

    def _worth_of_stopping(self, space: str, worths: Mapping[str, float]) -> float:
        here, ahead = worths.get(space, 0), _best_ahead(self._distances.turns(space), worths)
        if self.level != "master":
            return max(here, ahead)
        # A master likes a room that is on the way to another.
        return here + _best_ahead(self._distances.turns(space), {**worths, space: 0}) if here > ahead / 2 else ahead


@lru_cache(maxsize=2)
def _mind(level: Level, evidence: Evidence) -> Mind:
    """The moves of one turn share it."""
    return _MINDS[level](evidence)


def _best_ahead(turns: Mapping[str, float], worths: Mapping[str, float]) -> float:
    return max(worth * pow(PATIENCE, turns[room]) for room, worth in worths.items())
