"""What a computer player makes of its view, for the length of one choice."""

from collections.abc import Callable
from functools import cached_property
from random import Random

from game.rules.disguise.cases import Case
from game.rules.disguise.identities import Candidates, candidates
from game.rules.disguise.murders import Clause, Solution, Things
from game.rules.disguise.reasoner import Reasoner
from game.rules.disguise.schema import DisguiseRules
from game.rules.disguise.view import DisguiseView

SHORT_LIST = 12
"""Solutions are listed only once there are this few."""


class Knowledge:
    def __init__(
        self,
        rules: DisguiseRules,
        view: DisguiseView,
        whim: Random,
        forgetfulness: float,
        reasoner_for: Callable[[Case, Things], Reasoner] = Reasoner,
    ) -> None:
        """`forgetfulness` is the chance that each card, and each answer, has slipped its mind just now."""
        assert view.sheet is not None
        self.view, self.sheet, self._rules = view, view.sheet, rules
        self._reasoner_for = reasoner_for
        cards = [card for card in view.sheet.cards if whim.random() >= forgetfulness]
        self.facts: list[Clause] = [*rules.given(view.case), *(clause for card in cards for clause in card.says)]
        self._heard = [each for each in view.interrogations if whim.random() >= forgetfulness]

    @cached_property
    def _reasoner(self) -> Reasoner:
        return self._reasoner_for(self.view.case, self._rules.things)

    @cached_property
    def short_list(self) -> list[Solution]:
        """Every solution still possible, or nothing while there are many."""
        return self._reasoner.solutions(self.facts, SHORT_LIST) or []

    @cached_property
    def has_solved(self) -> bool:
        return self._reasoner.solutions(self.facts, 1) is not None

    def best_guess(self, whim: Random) -> Solution:
        if self.short_list:
            return whim.choice(self.short_list)
        # A new reasoner, since which example comes up depends on what it was asked before.
        guess = Reasoner(self.view.case, self._rules.things).example(self.facts)
        assert guess is not None, "cards are true, so they allow the solution"
        return guess

    @cached_property
    def opponents(self) -> Candidates:
        everyone = candidates(self.view, self._rules.things.suspects, self._heard)
        return {person: theirs for person, theirs in everyone.items() if person not in self.sheet.identities}

    @property
    def cards_to_be_had(self) -> int:
        """How many cards that it has never held are in other sides' hands."""
        return sum(self.view.hand_sizes) - len(self.sheet.cards)
