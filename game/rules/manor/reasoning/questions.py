"""Which suggestion is likely to tell most about the envelope."""

from itertools import product
from math import log2, prod

from game.core.seats import others_from_left
from game.rules.manor.actions import Answer
from game.rules.manor.reasoning.counting import Tally
from game.rules.manor.reasoning.evidence import Evidence

_LIKELIEST = 3
"""How many suspects and weapons are tried, besides one that nobody can show."""
_WEIGHTS = 1, 1, 1.3
"""Of news about each kind. The room is the one that is usually found last."""


class Questions:
    """It takes the three cards' odds to be independent, which is near enough for choosing."""

    def __init__(self, evidence: Evidence, odds: Tally) -> None:
        self._tally = odds
        self._rivals = others_from_left(evidence.seat, len(evidence.hand_sizes))
        self._pairs = list(product(*map(self._worth_naming, evidence.kinds[:2])))
        self._rooms = evidence.kinds[2]
        self._worths: dict[Answer, float] = {}

    def best(self) -> Answer:
        return max((self.best_in(room) for room in self._rooms), key=self.worth)

    def best_in(self, room: str) -> Answer:
        return max((Answer(suspect, weapon, room) for suspect, weapon in self._pairs), key=self.worth)

    def worth(self, cards: Answer) -> float:
        """The doubt about the three cards that the answer should remove, in bits."""
        if cards not in self._worths:
            self._worths[cards] = self._weigh(cards)
        return self._worths[cards]

    def _weigh(self, cards: Answer) -> float:
        chance = self._tally.chance
        inside = [chance(card) for card in cards]
        unplaced = [1.0] * len(cards)
        """For each card, the chance that nobody asked so far has it."""

        def doubt(shown: int = -1) -> float:
            others = (index for index in range(len(cards)) if index != shown and unplaced[index] > 1e-9)
            return sum(_WEIGHTS[index] * _entropy(inside[index] / unplaced[index]) for index in others)

        worth, reached = doubt(), 1.0
        for rival in self._rivals:
            has = [min(1, chance(card, rival) / max(left, 1e-9)) for card, left in zip(cards, unplaced, strict=True)]
            answers = 1 - prod(1 - each for each in has)
            # A rival shows a card that tells nothing, if there is one.
            shows = [each * (1 if inside[index] else 20) for index, each in enumerate(has)]
            worth -= sum(
                reached * answers * each / sum(shows) * doubt(index) for index, each in enumerate(shows) if each
            )
            reached *= 1 - answers
            unplaced = [left - chance(card, rival) for card, left in zip(cards, unplaced, strict=True)]
        return worth - reached * doubt()

    def _worth_naming(self, kind: tuple[str, ...]) -> list[str]:
        chance = self._tally.chance
        likeliest = sorted(filter(chance, kind), key=chance, reverse=True)[:_LIKELIEST]
        unanswerable = [card for card in kind if not any(chance(card, rival) for rival in self._rivals)]
        # One of the asker's own comes first, since naming the answer would point the table to it.
        return list(dict.fromkeys([*sorted(unanswerable, key=chance)[:1], *likeliest]))


def _entropy(chance: float) -> float:
    return -chance * log2(chance) - (1 - chance) * log2(1 - chance) if 0 < chance < 1 else 0
