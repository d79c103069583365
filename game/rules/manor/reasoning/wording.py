"""An argument, in plain sentences."""

from collections.abc import Iterable, Sequence

from game.core.detection import Hint, Remark
from game.rules.manor.reasoning.evidence import Fact
from game.rules.manor.reasoning.steps import UNSPOKEN, Reason, Step
from game.rules.manor.schema import ManorRules
from game.rules.manor.view import ASIDE, ENVELOPE
from game.words import all_of, any_of, phrase, tr, trn


class Wording:
    def __init__(self, rules: ManorRules, names: Sequence[str]) -> None:
        self._the, self._names = rules.mention, names

    def hint(self, goal: Step) -> Hint:
        steps = goal.argument()
        # A contradiction is easier to see if both its halves have been said.
        must_say = {goal, *(half for step in steps if step.reason == "refuted" for half in step.premises)}
        spoken = [step for step in steps if step in must_say or step.reason not in UNSPOKEN]
        facts = tuple(dict.fromkeys(self._remark(step, spoken) for step in spoken))
        conclusion = Remark(tr("So {fact}.", fact=self.clause(goal.fact)), (goal.fact.card,))
        return Hint(self._nudge(goal), facts, conclusion)

    def clause(self, fact: Fact) -> str:
        name = self._names[fact.holder] if fact.holder >= 0 else ""
        return tr(_CLAUSES[min(fact.holder, _SEAT)][fact.holds], name=name, card=self._the(fact.card))

    def _nudge(self, goal: Step) -> str:
        if goal.reason in ("one-of", "wrong", "crowded"):
            return tr("Look again at {entries}.", entries=entries_in_words(goal.entries))
        if goal.reason in ("full", "only-left") and goal.fact.holder >= 0:
            return tr("Count the cards in {name}'s hand.", name=self._names[goal.fact.holder])
        return tr("Think about where {card} could be.", card=self._the(goal.fact.card))

    def _remark(self, step: Step, spoken: Sequence[Step]) -> Remark:
        if step.reason != "pass":
            return Remark(self._sentence(step), (step.fact.card,), step.entries)
        passes = [each.fact for each in spoken if each.reason == "pass" and each.entries == step.entries]
        seats, cards = dict.fromkeys(each.holder for each in passes), tuple(dict.fromkeys(each.card for each in passes))
        words = trn(
            "{names} passed in {entries}, so does not have {cards}.",
            "{names} passed in {entries}, so do not have {cards}.",
            len(seats),
            names=all_of(self._names[seat] for seat in seats),
            entries=entries_in_words(step.entries),
            cards=any_of(map(self._the, cards)),
        )
        return Remark(words, cards, step.entries)

    def _sentence(self, step: Step) -> str:
        holder = step.fact.holder
        if step.reason == "counted" and not step.entries:
            return tr("Try every deal that fits the ticks and crosses: in each, {fact}.", fact=self.clause(step.fact))
        return tr(
            _PATTERNS.get((step.reason, min(holder, _SEAT))) or _PATTERNS[step.reason, None],
            card=self._the(step.fact.card),
            name=self._names[holder] if holder >= 0 else "",
            fact=self.clause(step.fact),
            entries=entries_in_words(step.entries),
            others=any_of(self._the(each.fact.card) for each in step.premises),
        )


def entries_in_words(numbers: Iterable[int]) -> str:
    numbers = sorted(numbers)
    return trn("entry {numbers}", "entries {numbers}", len(numbers), numbers=all_of(map(str, numbers)))


_SEAT = 0
_CLAUSES = {
    _SEAT: (phrase("{name} does not have {card}"), phrase("{name} has {card}")),
    ASIDE: (phrase("{card} was not set aside"), phrase("{card} was set aside")),
    ENVELOPE: (phrase("{card} is not in the envelope"), phrase("{card} is in the envelope")),
}
_PATTERNS: dict[tuple[Reason, int | None], str] = {
    ("hand", None): phrase("You have {card}."),
    ("plain", _SEAT): phrase("You do not have {card}."),
    ("plain", ASIDE): phrase("You have seen every card that was set aside, and {card} is not one."),
    ("face-up", None): phrase("Everyone can see {card}, face up."),
    ("corner", None): phrase("You saw {card} in a corner room."),
    ("envelope", None): phrase("You saw {card} in the envelope."),
    ("shown", None): phrase("{name} showed you {card} in {entries}."),
    ("elsewhere", None): phrase("A card is in only one place, so {fact}."),
    ("nowhere-else", None): phrase("No other place is left, so {fact}."),
    ("full", _SEAT): phrase("That is the whole hand, so {fact}."),
    ("full", ASIDE): phrase("That is every corner card, so {fact}."),
    ("full", ENVELOPE): phrase("The envelope has only one of each kind, so {fact}."),
    ("only-left", _SEAT): phrase("Only just enough cards are left to fill that hand, so {fact}."),
    ("only-left", ASIDE): phrase("Only just enough cards are left for the corner rooms, so {fact}."),
    ("only-left", ENVELOPE): phrase("The rest of that kind are ruled out, so {fact}."),
    ("one-of", None): phrase("The card shown in {entries} was not {others}, so {fact}."),
    ("wrong", None): phrase("The accusation in {entries} was wrong. It has two cards right, so {fact}."),
    ("crowded", None): phrase("What was shown in {entries} fills the rest of that hand, so {fact}."),
    ("suppose", None): phrase("Suppose that {fact}."),
    ("refuted", None): phrase("That contradicts itself. So in truth {fact}."),
    ("counted", None): phrase("Try every deal that fits the ticks, the crosses and {entries}: in each, {fact}."),
}
"""By the reason and, where it matters, the kind of holder."""
