"""Counts the deals that fit some evidence, exactly.

The cards are given out one at a time. Deals that leave the same places free and the same demands unmet can end in the
same ways, so they are counted together, as one state. A pass forward and a pass back then give each card's count with
each holder. A state is one number, with a field of bits for each holder's free places and a bit for each unmet demand.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from random import Random
from typing import NamedTuple

from game.rules.manor.actions import Answer
from game.rules.manor.reasoning.evidence import Evidence, Fact
from game.rules.manor.schema import Kinds
from game.rules.manor.view import ENVELOPE

_FIELD = 5
"""Bits enough for any hand's size."""

Cell = tuple[str, int]
"""A card and a holder."""
_Demand = frozenset[Cell]
"""At least one of these must come about."""
_Layer = dict[int, int]
"""The number of ways to each state."""


class Tally(NamedTuple):
    kinds: Kinds
    deals: int
    counts: Mapping[Cell, int]
    """In how many of them each holder has each card."""

    def chance(self, card: str, holder: int = ENVELOPE) -> float:
        return self.counts.get((card, holder), 0) / self.deals

    def certainties(self) -> list[Fact]:
        return [Fact(*cell, count > 0) for cell, count in self.counts.items() if count in (0, self.deals)]

    @property
    def possible(self) -> list[list[str]]:
        """The cards of each kind that could be in the envelope."""
        return [[card for card in kind if self.counts[card, ENVELOPE]] for kind in self.kinds]

    @property
    def likeliest(self) -> Answer:
        return Answer(*(max(kind, key=self.chance) for kind in self.kinds))

    @property
    def solution(self) -> Answer | None:
        return self.likeliest if all(len(kind) == 1 for kind in self.possible) else None


@lru_cache(maxsize=64)
def tally(evidence: Evidence) -> Tally:
    return Deals(evidence).tally()


class _Move(NamedTuple):
    """Giving one card to one holder."""

    holder: int
    places: int
    """The mask of the field that it takes a place from."""
    one_place: int
    still_unmet: int
    """The mask that clears the demands which it meets."""
    weight: int


class Deals:
    def __init__(self, evidence: Evidence, weights: Mapping[Cell, int] | None = None) -> None:
        """A deal counts as many times as the product of its cells' `weights`, which are 1 unless given."""
        self._evidence, weights = evidence, weights or {}
        homes = _homes(evidence)
        demands = _demands(evidence, homes)
        self._cards = _in_dealing_order(homes, demands)
        holders = evidence.holders[:-1]
        sizes = [*map(evidence.room_in, holders), *[1] * len(evidence.kinds)]
        bits = {demand: 1 << _FIELD * len(sizes) + index for index, demand in enumerate(demands)}
        kind_of = {card: index for index, kind in enumerate(evidence.kinds) for card in kind}

        def move(card: str, holder: int) -> _Move:
            one = 1 << _FIELD * (len(holders) + kind_of[card] if holder == ENVELOPE else holders.index(holder))
            met = sum(bit for demand, bit in bits.items() if (card, holder) in demand)
            return _Move(holder, (one << _FIELD) - one, one, ~met, weights.get((card, holder), 1))

        self._moves = [[move(card, holder) for holder in homes[card]] for card in self._cards]
        self._layers = [{sum(size << _FIELD * field for field, size in enumerate(sizes)) + sum(bits.values()): 1}]
        for index, moves in enumerate(self._moves):
            self._layers.append(_after(self._layers[-1], moves, _hopeless(self._moves[index + 1 :])))
        self.count = self._layers[-1].get(0, 0)

    def tally(self) -> Tally:
        counts = {(card, holder): 0 for card in self._evidence.cards for holder in self._evidence.holders}
        endings = {0: 1}
        for card, moves, layer in self._backwards():
            earlier: _Layer = defaultdict(int)
            for holder, places, one_place, still_unmet, weight in moves:
                count = 0
                for state, ways in layer.items():
                    if state & places and (onward := endings.get((state - one_place) & still_unmet)):
                        earlier[state] += onward * weight
                        count += ways * onward
                counts[card, holder] = count * weight
            endings = earlier
        return Tally(self._evidence.kinds, self.count, counts)

    def pick(self, random: Random) -> dict[str, int]:
        """One of them, each as likely as its weight: every card's holder."""
        deal, goal = {}, 0
        for card, moves, layer in self._backwards():
            ways_here = [
                ((move.holder, state), ways * move.weight)
                for move in moves
                for state, ways in layer.items()
                if state & move.places and (state - move.one_place) & move.still_unmet == goal
            ]
            choices, weights = zip(*ways_here, strict=True)
            deal[card], goal = random.choices(choices, weights)[0]
        return deal

    def _backwards(self) -> Iterator[tuple[str, list[_Move], _Layer]]:
        """Each card, with the states from which it is given out."""
        return reversed(list(zip(self._cards, self._moves, self._layers, strict=False)))


def _homes(evidence: Evidence) -> dict[str, list[int]]:
    """The holders that each card has not been seen to miss."""
    homes = dict.fromkeys(evidence.cards, evidence.holders)
    for (card, holder, holds), _, _ in evidence.sightings():
        homes[card] = [each for each in homes[card] if (each == holder) == holds]
    return homes


def _demands(evidence: Evidence, homes: Mapping[str, list[int]]) -> list[_Demand]:
    """Less any that is bound to be met."""
    demands = [
        frozenset((card, each.holder) for card in each.cards if each.holder in homes[card])
        for each in evidence.one_ofs()
    ]
    for cards in evidence.wrong_answers().values():
        demands.append(frozenset((card, holder) for card in cards for holder in homes[card] if holder != ENVELOPE))
    known = {(card, holders[0]) for card, holders in homes.items() if len(holders) == 1}
    return [each for each in dict.fromkeys(demands) if not (each & known or any(other < each for other in demands))]


def _in_dealing_order(homes: Mapping[str, list[int]], demands: list[_Demand]) -> list[str]:
    """Each demand that is half dealt can double the states, so as few as may be are left so."""
    waiting = [{card for card, _ in demand} for demand in demands]
    order: list[str] = []

    def cost(card: str) -> tuple[bool, bool, int, int]:
        touched = [cards for cards in waiting if card in cards]
        opened = sum(cards.isdisjoint(order) for cards in touched)
        closed = sum(len(cards.difference(order)) == 1 for cards in touched)
        return len(homes[card]) > 1, not touched, 2 * opened - len(touched) - closed, len(homes[card])

    while len(order) < len(homes):
        order.append(min((card for card in homes if card not in order), key=cost))
    return order


def _hopeless(moves_to_come: list[list[_Move]]) -> int:
    """The mask of the places and demands that no later card can see to."""
    mask = -1
    for moves in moves_to_come:
        for move in moves:
            mask &= move.still_unmet & ~move.places
    return mask


def _after(layer: _Layer, moves: list[_Move], hopeless: int) -> _Layer:
    after: _Layer = defaultdict(int)
    for _, places, one_place, still_unmet, weight in moves:
        for state, ways in layer.items():
            if state & places and not (then := (state - one_place) & still_unmet) & hopeless:
                after[then] += ways * weight
    return after
