"""What each level of computer player makes of its evidence: what to ask, where, and when to accuse."""

from collections.abc import Mapping
from math import prod
from random import Random
from statistics import fmean
from typing import Protocol

from msgspec.structs import replace

from game.rules.manor.actions import Answer
from game.rules.manor.reasoning.counting import Deals, tally
from game.rules.manor.reasoning.evidence import Evidence
from game.rules.manor.reasoning.questions import Questions
from game.rules.manor.reasoning.rivals import hunches, imagine
from game.rules.manor.reasoning.steps import plain_conclusions

_POOR_ROOM = 0.3
"""What a sleuth thinks of a room whose card no rival has, next to one whose card is worth asking about."""
_ROUNDS_WITH_AN_OPEN_MIND = 3
"""Sooner than this, a master's hunches would only have it repeat its rivals' questions."""
_WORTH_A_THOUGHT = 0.3
"""A master does not consider a guess that is less likely than this."""
_RIVALS_LUCK = 1.3
"""A rival with n answers left is taken to win at its next suggestion this many times in n."""
_NEXT_TIME = 0.9
"""About how often a player who is nearly sure wins on its next turn, if it gets one."""


class Mind(Protocol):
    def solution(self) -> Answer | None: ...

    def guess(self, whim: Random) -> Answer: ...

    def room_worths(self) -> dict[str, float]:
        """Of making a suggestion in each."""

    def question(self, room: str, whim: Random) -> Answer: ...


class Sleuth:
    """Takes plain steps, and asks about whatever could still be in the envelope."""

    def __init__(self, evidence: Evidence) -> None:
        self._rooms = evidence.kinds[2]
        self._possible, self._unanswerable = plain_conclusions(evidence)
        self._to_ask = [[card for card in kind if card not in self._unanswerable] for kind in self._possible]

    def solution(self) -> Answer | None:
        return Answer(*(kind[0] for kind in self._possible)) if prod(map(len, self._possible)) == 1 else None

    def guess(self, whim: Random) -> Answer:
        return Answer(*map(whim.choice, self._possible))

    def room_worths(self) -> dict[str, float]:
        suspects, weapons, rooms = self._to_ask
        harmless = 0 if not (suspects or weapons) else _POOR_ROOM if rooms else 1
        return {room: 1 if room in rooms else harmless * (room in self._unanswerable) for room in self._rooms}

    def question(self, room: str, whim: Random) -> Answer:
        suspect, weapon, _ = (
            whim.choice(to_ask or left) for to_ask, left in zip(self._to_ask, self._possible, strict=True)
        )
        return Answer(suspect, weapon, room)


class Rookie(Sleuth):
    """Pays no attention to other players' turns."""

    def __init__(self, evidence: Evidence) -> None:
        own = tuple(entry for entry in evidence.record if entry and entry.by == evidence.seat)
        super().__init__(replace(evidence, record=own))


class Master:
    """Counts the deals, asks what should tell most, and keeps an eye on its rivals."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence, self._hunches = evidence, hunches(evidence)
        self._deals = Deals(evidence, self._hunches)
        self._tally = self._deals.tally()
        is_early = len(evidence.record) < _ROUNDS_WITH_AN_OPEN_MIND * len(evidence.hand_sizes)
        self._questions = Questions(evidence, tally(evidence) if is_early else self._tally)

    def solution(self) -> Answer | None:
        return self._tally.solution

    def guess(self, whim: Random) -> Answer:
        return self._tally.likeliest

    def room_worths(self) -> dict[str, float]:
        return {room: self._questions.worth(self._questions.best_in(room)) for room in self._evidence.kinds[2]}

    def question(self, room: str, whim: Random) -> Answer:
        return self._questions.best_in(room)

    def should_gamble(self, corners_seen: Mapping[int, int], pace: float, whim: Random) -> bool:
        """Whether a guess now is likelier to win than waiting a round. `pace` is the share of turns that ask well."""
        guess = self._tally.likeliest
        if min(map(self._tally.chance, guess)) < _WORTH_A_THOUGHT:
            return False
        right = Deals(replace(self._evidence, envelope=guess), self._hunches).count / self._tally.deals
        if right < _WORTH_A_THOUGHT:
            return False
        imagined = imagine(self._deals, self._evidence, corners_seen, whim)
        nobody_wins = fmean(
            prod(0 if left == 1 else 1 - pace * _RIVALS_LUCK / left for left in rivals) for rivals in imagined
        )
        return right > nobody_wins * _NEXT_TIME
