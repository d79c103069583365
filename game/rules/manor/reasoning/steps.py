"""Reasons as a person does, a step at a time, and keeps the shortest way that it finds to each fact.

Nearly every rule is a limit on how many of some cells are ticked: a card has one holder, a hand has its size, a "one of
these" has at least one, and a wrong accusation at most two. Facts are settled cheapest first, as in Dijkstra's search,
where the cost of a fact is the number of sentences needed to show it.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from heapq import heappop, heappush
from itertools import chain, combinations, count
from typing import Literal, NamedTuple

from game.core.seats import others_from_left
from game.rules.manor.reasoning.evidence import Evidence, Fact, OneOf, Source
from game.rules.manor.view import ENVELOPE

Reason = Literal[
    Source,
    "elsewhere",
    "nowhere-else",
    "full",
    "only-left",
    "one-of",
    "wrong",
    "crowded",
    "suppose",
    "refuted",
    "counted",
]
UNSPOKEN: tuple[Reason, ...] = "plain", "elsewhere"
"""These need no sentence, unless they are the very thing to be shown."""


@dataclass(frozen=True, eq=False, slots=True)
class Step:
    fact: Fact
    reason: Reason
    premises: tuple["Step", ...]
    entries: tuple[int, ...]
    sentences: int
    """A bit for each that its whole argument takes, so that one which is used twice counts once."""

    def argument(self) -> list["Step"]:
        """It and all that it rests on, each after its own premises."""
        steps: dict[Step, None] = {}

        def visit(step: Step) -> None:
            if step not in steps:
                for premise in step.premises:
                    visit(premise)
                steps[step] = None

        visit(self)
        return list(steps)


class _Limit(NamedTuple):
    """Once `enough` of these facts hold, the rest cannot."""

    facts: tuple[Fact, ...]
    enough: int
    reason: Reason
    entries: tuple[int, ...] = ()


class Reasoner:
    def __init__(self, evidence: Evidence, *, subtle: bool = True) -> None:
        """Unless `subtle`, it does not weigh several "one of these" against the size of a hand."""
        self._evidence, self._cards = evidence, evidence.cards
        self._bits = count(len(evidence.record) + 1)
        self._limits = list(_limits(evidence))
        self._limits_on: dict[Fact, list[int]] = defaultdict(list)
        for index, limit in enumerate(self._limits):
            for fact in limit.facts:
                self._limits_on[fact].append(index)
        self._one_ofs = list(evidence.one_ofs()) if subtle else []
        # The passes of one entry share a sentence.
        self.premises = [
            Step(fact, source, (), (entry,), 1 << entry)
            if source == "pass"
            else self.step(fact, source, (), [entry] * (entry > 0))
            for fact, source, entry in evidence.sightings()
        ]
        """What it starts from: the sightings, and whatever its user adds."""

    def step(self, fact: Fact, reason: Reason, premises: Iterable[Step] = (), entries: Iterable[int] = ()) -> Step:
        premises, sentences = tuple(premises), 0 if reason in UNSPOKEN else 1 << next(self._bits)
        for premise in premises:
            sentences |= premise.sentences
        return Step(fact, reason, premises, tuple(entries), sentences)

    def conclusions(self) -> dict[Fact, Step]:
        """All that follows without supposing anything."""
        return {step.fact: step for step in self._follow(self.premises)}

    def refute(self, fact: Fact) -> Step | None:
        """Shows `fact` by supposing its opposite, if that leads to a contradiction."""
        supposition, known = self.step(fact.opposite, "suppose"), {}
        for step in self._follow([*self.premises, supposition]):
            known[step.fact] = step
            if clash := known.get(step.fact.opposite):
                return self.step(fact, "refuted", (supposition, clash, step))
        return None

    def _follow(self, premises: Iterable[Step]) -> Iterator[Step]:
        known: dict[Fact, Step] = {}
        met: dict[int, list[Step]] = defaultdict(list)
        queue: list[tuple[int, int, Step]] = []
        order = count()

        def offer(steps: Iterable[Step]) -> None:
            for step in steps:
                heappush(queue, (step.sentences.bit_count(), next(order), step))

        offer(premises)
        for limit in self._limits:
            if not limit.enough:
                offer(self._beyond(limit, (), known))
        while queue:
            step = heappop(queue)[2]
            if step.fact in known:
                continue
            known[step.fact] = step
            yield step
            for index in self._limits_on[step.fact]:
                met[index].append(step)
                if len(met[index]) == self._limits[index].enough:
                    offer(self._beyond(self._limits[index], met[index], known))
            offer(self._crowded_out(step.fact.holder, known))

    def _beyond(self, limit: _Limit, premises: Sequence[Step], known: dict[Fact, Step]) -> Iterator[Step]:
        used = {premise.fact for premise in premises}
        for fact in limit.facts:
            if fact not in used and fact.opposite not in known:
                yield self.step(fact.opposite, limit.reason, premises, limit.entries)

    def _crowded_out(self, holder: int, known: dict[Fact, Step]) -> Iterator[Step]:
        """If a hand's free places are all needed for "one of these" that share no card, it has no other card."""
        if not (one_ofs := [each for each in self._one_ofs if each.holder == holder]):
            return
        held = {card: step for card in self._cards if (step := known.get(Fact(card, holder, True)))}
        open_cards = [card for card in self._cards if card not in held and Fact(card, holder, False) not in known]
        unmet = [each for each in one_ofs if held.keys().isdisjoint(each.cards)]
        free = self._evidence.room_in(holder) - len(held)
        for group in _apart(unmet, free, set(open_cards)) if free > 0 and open_cards else ():
            named = [card for each in group for card in each.cards]
            struck = (known[Fact(card, holder, False)] for card in dict.fromkeys(named) if named.count(card) > 1)
            premises, entries = [*held.values(), *struck], [each.entry for each in group]
            yield from (
                self.step(Fact(card, holder, False), "crowded", premises, entries)
                for card in open_cards
                if card not in named
            )


class Conclusions(NamedTuple):
    possible: list[list[str]]
    """The cards of each kind that could be in the envelope."""
    unanswerable: set[str]
    """Those that no rival has."""


@lru_cache(maxsize=16)
def plain_conclusions(evidence: Evidence) -> Conclusions:
    known = Reasoner(evidence, subtle=False).conclusions()
    rivals = others_from_left(evidence.seat, len(evidence.hand_sizes))
    return Conclusions(
        [[card for card in kind if Fact(card, ENVELOPE, False) not in known] for kind in evidence.kinds],
        {card for card in evidence.cards if all(Fact(card, rival, False) in known for rival in rivals)},
    )


def _apart(one_ofs: Sequence[OneOf], size: int, open_cards: set[str]) -> Iterator[tuple[OneOf, ...]]:
    """Each group of that many which have no open card in common."""
    distinct = {frozenset(open_cards.intersection(each.cards)): each for each in reversed(one_ofs)}
    for group in combinations(distinct, size):
        if sum(map(len, group)) == len(set(chain(*group))):
            yield tuple(distinct[cards] for cards in reversed(group))


def _limits(evidence: Evidence) -> Iterator[_Limit]:
    def exactly(cells: Sequence[tuple[str, int]], ticks: int, full: Reason, only_left: Reason) -> Iterator[_Limit]:
        yield _Limit(tuple(Fact(*cell, True) for cell in cells), ticks, full)
        yield _Limit(tuple(Fact(*cell, False) for cell in cells), len(cells) - ticks, only_left)

    cards, holders = evidence.cards, evidence.holders
    for card in cards:
        yield from exactly([(card, holder) for holder in holders], 1, "elsewhere", "nowhere-else")
    for holder in holders[:-1]:
        yield from exactly([(card, holder) for card in cards], evidence.room_in(holder), "full", "only-left")
    for kind in evidence.kinds:
        yield from exactly([(card, ENVELOPE) for card in kind], 1, "full", "only-left")
    for holder, named, entry in evidence.one_ofs():
        yield _Limit(tuple(Fact(card, holder, False) for card in named), 2, "one-of", (entry,))
    for entry, named in evidence.wrong_answers().items():
        yield _Limit(tuple(Fact(card, ENVELOPE, True) for card in named), 2, "wrong", (entry,))
