"""The next step from a player's own marks, in words."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.manor.cold.clues import Clue, Marks
from game.rules.manor.cold.deck import Boxes, each_of, places
from game.rules.manor.cold.making import ColdCase
from game.rules.manor.cold.pencil import Pencil, marking, move
from game.rules.manor.cold.solver import Step, refutation, settled, some_deal_fits
from game.rules.manor.reasoning.evidence import Fact
from game.rules.manor.reasoning.wording import Wording, entries_in_words
from game.rules.manor.schema import ManorRules
from game.rules.manor.view import ENVELOPE
from game.words import all_of, one_of, tr, trn


class Nudge(NamedTuple):
    words: str
    move: str
    """What it comes to. Empty when it is time to accuse."""
    boxes: Boxes = 0
    grounds: Boxes = 0
    entries: frozenset[int] = frozenset()


class Hints:
    def __init__(self, case: ColdCase, rules: ManorRules, names: Sequence[str]) -> None:
        self._case, self._the, self._names, self._wording = case, rules.mention, names, Wording(rules, names)
        self._limits = case.clues.limits

    def next_from(self, pencil: Pencil) -> Nudge:
        unsound = self._unsound(pencil.firm)
        if pencil.supposed:
            found = None if unsound else self._within_supposition(pencil)
            return found or Nudge(tr("This supposing will not get you there. Take it back."), move("withdraw"))
        if unsound:
            words = trn(
                "The lit mark does not follow from the record. Rub it out.",
                "The lit marks do not follow from the record. Rub them out.",
                unsound.bit_count(),
            )
            return Nudge(words, move("rub", unsound), unsound)
        if pencil.marks.answer:
            return Nudge(tr("Who, with what, and where: you have all three."), "")
        step = self._in_full(self._case.steps_from(pencil.marks)[0], pencil.marks)
        return self._nudge(step, move("suppose", step.about) if step.trial else marking(step.marks))

    def clash_in_words(self, clash: Step, marks: Marks) -> str:
        (card, holder), *_ = places(clash.about)
        if clash.rule == "line":
            return tr("Every box is crossed for {card}, and it must be somewhere.", card=self._the(card))
        if clash.rule == "kind":
            return tr("A whole kind is crossed out of the envelope, and one of them must be in it.")
        entry = entries_in_words(clash.entries)
        if clash.rule == "wrong":
            return tr("The three rings are the accusation in {entry}, and that was wrong.", entry=entry)
        name = self._names[holder]
        if clash.rule == "one-of":
            return tr("{name} showed a card in {entry}, yet all three are crossed.", name=name, entry=entry)
        if clash.grounds & marks.ticks:
            return tr("{name} has more ticks than cards.", name=name)
        return tr("{name} has too few boxes left for a whole hand.", name=name)

    def _unsound(self, own: Marks) -> Boxes:
        """A lucky guess is one too, since no later step could rest on it."""
        known = settled(self._limits, self._case.clues.given) or Marks()
        doubts = [Marks(0, box) for box in each_of(own.ticks & ~known.ticks)]
        doubts += [Marks(box) for box in each_of(own.crosses & ~known.crosses)]
        return sum(
            doubt.boxes
            for doubt in doubts
            if doubt.boxes & known.boxes or some_deal_fits(self._limits, known.plus(doubt))
        )

    def _within_supposition(self, pencil: Pencil) -> Nudge | None:
        if not pencil.guess.boxes:
            steps = [] if pencil.loose.boxes else self._case.steps_from(pencil.marks)
            return self._nudge(steps[0], marking(steps[0].marks.opposite)) if steps and steps[0].trial else None
        if settled(self._limits, pencil.without_supposing.plus(pencil.guess)):
            return None
        if not (steps := refutation(self._limits, pencil.marks)[0]):
            return None
        if not steps[0].is_clash:
            step = self._in_full(steps[0], pencil.marks)
            return self._nudge(step, marking(step.marks))
        clash, truth = self.clash_in_words(steps[0], pencil.marks), self._clause(pencil.guess.opposite)
        words = tr("{clash} Impossible! So in truth {fact}.", clash=clash, fact=truth)
        return Nudge(words, move("refute"), 0, steps[0].grounds, frozenset(steps[0].entries))

    def _in_full(self, step: Step, marks: Marks) -> Step:
        """The solver may have filled some of a hand's boxes by steps that it then dropped. The player has not."""
        if step.rule not in ("hand", "crowded"):
            return step
        if step.marks.ticks:
            return step._replace(marks=Marks(step.about & ~marks.boxes))
        named = sum(each.boxes & ~marks.boxes for each in self._limits if set(each.entries) & set(step.entries))
        return step._replace(marks=Marks(0, step.about & ~marks.boxes & ~named))

    def _nudge(self, step: Step, move: str) -> Nudge:
        grounds, record = 0 if step.trial else step.grounds, enumerate(self._case.record, 1)
        behind = (number for number, entry in record if Clue.of(entry, number).marks.boxes & grounds)
        return Nudge(self._in_words(step), move, step.marks.boxes, grounds, frozenset((*step.entries, *behind)))

    def _clause(self, one: Marks) -> str:
        return self._wording.clause(Fact(*places(one.boxes)[0], bool(one.ticks)))

    def _in_words(self, step: Step) -> str:
        holder, fact = places(step.marks.boxes)[0][1], self._clause(step.marks)
        name, entries = self._names[holder], entries_in_words(step.entries)
        cards, grounds = ([self._the(card) for card, _ in places(some)] for some in (step.marks.boxes, step.grounds))
        match step.rule:
            case "line" if holder == ENVELOPE:
                return tr("Nobody holds {card}, so it is in the envelope.", card=cards[0])
            case "line":
                return tr("No other place is left for {card}, so {name} has it.", card=cards[0], name=name)
            case "kind":
                return tr("The rest of that kind are ruled out, so {fact}.", fact=fact)
            case "one-of":
                return tr(
                    "The card shown in {entries} was not {others}, so {fact}.",
                    entries=entries,
                    others=one_of(grounds),
                    fact=fact,
                )
            case "wrong":
                return tr(
                    "The accusation in {entries} was wrong. It has two cards right, so {fact}.",
                    entries=entries,
                    fact=fact,
                )
            case "hand" if step.marks.ticks:
                return tr(
                    "{name} has only just enough boxes left for a whole hand, and so has {cards}.",
                    name=name,
                    cards=all_of(cards),
                )
            case "hand":
                return tr("You have ticked {name}'s whole hand, so the rest of that column are crosses.", name=name)
            case "shared":
                return tr(
                    "{name} has room for one more card, and it must answer {entries}. They share only {card}.",
                    name=name,
                    entries=entries,
                    card=cards[0],
                )
            case "crowded":
                return trn(
                    "{name} has room for one more card, and {entries} needs it. Cross off what it does not name.",
                    "{name} has room for {count} more cards, and {entries} need one each. "
                    "Cross off what they do not name.",
                    len(step.entries),
                    name=name,
                    entries=entries,
                )
            case "suppose":
                guess = self._clause(step.marks.opposite)
                return tr("No plain step is left. Suppose that {fact}, and see what goes wrong.", fact=guess)
