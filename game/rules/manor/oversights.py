"""The deduction that a player missed, judged by what they went on to do."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.core.detection import Oversight
from game.rules.manor.reasoning.counting import Tally, tally
from game.rules.manor.reasoning.evidence import Evidence, Fact
from game.rules.manor.reasoning.proofs import Proofs
from game.rules.manor.reasoning.wording import Wording
from game.rules.manor.schema import Kinds, ManorRules
from game.rules.manor.view import ENVELOPE, ManorView, Suggestion, WrongAccusation, cell_key
from game.words import tr


class _Miss(NamedTuple):
    fact: Fact
    story: str


def clues_alone(kinds: Kinds, view: ManorView) -> Evidence:
    """Checking one's own accusation is not a clue."""
    evidence = Evidence.of(kinds, view)
    record = (None if isinstance(each, WrongAccusation) and each.by == view.seat else each for each in view.record)
    return replace(evidence, record=tuple(record), envelope=None)


def find_oversight(
    rules: ManorRules, wording: Wording, views: Sequence[ManorView], pencilled: Mapping[str, str] | None
) -> Oversight | None:
    """The gravest. `pencilled` is None for a player whose own marks say nothing of what they knew."""
    story = _Story(rules, views)
    misses = (
        *story.wrong_accusation(),
        *story.late_accusation(),
        *story.wasted_questions(),
        *story.unmarked(pencilled),
    )
    if not misses:
        return None
    fact, words = misses[0]
    turn = story.first_certain(fact)
    argument = wording.hint(Proofs(story.evidence[turn]).of(fact))
    return Oversight(turn, words, argument)


class _Story:
    """One seat's game. Everything is by turn, with the deal as turn 0."""

    def __init__(self, rules: ManorRules, views: Sequence[ManorView]) -> None:
        self._the, self._views, self._seat = rules.mention, views, views[0].seat
        out = next((turn for turn, view in enumerate(views) if self._seat in view.retired), len(views))
        self.evidence = [clues_alone(rules.kinds, view) for view in views[: out + 1]]
        self._tallies: list[Tally] = list(map(tally, self.evidence))
        self._own_turns = [turn for turn in range(1, len(self.evidence)) if views[turn - 1].turn == self._seat]

    def first_certain(self, fact: Fact) -> int:
        return next(turn for turn, counted in enumerate(self._tallies) if fact in counted.certainties())

    def wrong_accusation(self) -> Iterator[_Miss]:
        turn = len(self.evidence) - 1
        for entry in self._views[turn].record:
            if isinstance(entry, WrongAccusation) and entry.by == self._seat:
                for card in entry.cards:
                    if not self._tallies[turn].chance(card):
                        words = tr(
                            "The accusation on turn {turn} named {card}, which could be ruled out.",
                            turn=turn,
                            card=self._the(card),
                        )
                        yield _Miss(Fact(card, ENVELOPE, False), words)

    def late_accusation(self) -> Iterator[_Miss]:
        for turn in self._own_turns:
            ending = self._views[turn].ending
            if (solution := self._tallies[turn].solution) and not (ending and ending.solved):
                last = max((Fact(card, ENVELOPE, True) for card in solution), key=self.first_certain)
                yield _Miss(last, tr("The clues gave the whole answer in time to win on turn {turn}.", turn=turn))

    def wasted_questions(self) -> Iterator[_Miss]:
        for turn in self._own_turns:
            before, seen = self._tallies[turn - 1], self.evidence[turn - 1].in_plain_sight()
            for entry in self._views[turn].record[len(self._views[turn - 1].record) :]:
                if isinstance(entry, Suggestion) and entry.card and entry.shown_by is not None:
                    fact = Fact(entry.card, entry.shown_by, True)
                    if fact not in seen and before.chance(entry.card, entry.shown_by) == 1:
                        words = tr(
                            "Turn {turn} went on being shown {card}, whose place could be worked out.",
                            turn=turn,
                            card=self._the(entry.card),
                        )
                        yield _Miss(fact, words)

    def unmarked(self, pencilled: Mapping[str, str] | None) -> Iterator[_Miss]:
        """As things stood when the seat last had a turn to use it. Whoever solved it plainly knew."""
        ending = self._views[-1].ending
        if pencilled is None or not self._own_turns or (ending and ending.solved and ending.winner == self._seat):
            return
        turn, seen = self._own_turns[-1], self.evidence[-1].in_plain_sight()
        for fact in sorted(self._tallies[turn].certainties(), key=lambda fact: not fact.holds):
            marks = {pencilled.get(cell_key(fact.card, holder)) for holder in self.evidence[turn].holders}
            is_marked = marks & {"tick", "ring"} or cell_key(fact.card, ENVELOPE) in pencilled
            if fact.holder == ENVELOPE and fact not in seen and not is_marked:
                yield _Miss(
                    fact,
                    tr("The clues settled {card}, but it was never marked in the notebook.", card=self._the(fact.card)),
                )
