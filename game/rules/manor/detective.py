"""The reasoning, put into marks, odds and hints."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from math import prod

from game.core.detection import Finding, Hint, Oversight, Remark, narrowed
from game.core.seats import Help
from game.rules.manor.oversights import clues_alone, find_oversight
from game.rules.manor.reasoning.counting import tally
from game.rules.manor.reasoning.evidence import Evidence, Fact
from game.rules.manor.reasoning.proofs import Proofs
from game.rules.manor.reasoning.questions import Questions
from game.rules.manor.reasoning.wording import Wording
from game.rules.manor.schema import ManorEdition
from game.rules.manor.view import ENVELOPE, ManorView, cell_key
from game.words import any_of, tr


class ManorDetective:
    def __init__(self, edition: ManorEdition, names: Sequence[str]) -> None:
        self.edition, self.rules = edition, edition.rules
        self._wording = Wording(edition.rules, names)

    def findings(self, view: ManorView) -> list[Finding]:
        evidence = Evidence.of(self.rules.kinds, view)
        seen, proofs, solved = evidence.in_plain_sight(), cache(partial(Proofs, evidence)), tally(evidence).solution

        def argue(fact: Fact) -> Hint:
            return self._wording.hint(proofs().of(fact))

        def finding(fact: Fact) -> Finding:
            in_envelope = fact.holder == ENVELOPE
            mark = "cross" if not fact.holds else "ring" if in_envelope else "tick"
            matters = mark == "ring" or (not solved and (fact.holds or in_envelope))
            return Finding(
                cell_key(fact.card, fact.holder), mark, fact in seen, partial(argue, fact), minor=not matters
            )

        # What a tick shows comes easier than the cross that it puts in the envelope's column.
        facts = sorted(tally(evidence).certainties(), key=lambda fact: (not fact.holds, fact.holder != ENVELOPE))
        return list(map(finding, facts))

    def odds(self, view: ManorView) -> dict[str, float]:
        counted = tally(Evidence.of(self.rules.kinds, view))
        return {cell_key(*cell): counted.chance(*cell) for cell in counted.counts}

    def lead(self, view: ManorView) -> Hint:
        evidence, rules = Evidence.of(self.rules.kinds, view), self.rules
        counted = tally(evidence)
        facts = tuple(
            Remark(tr("It could be {cards}.", cards=any_of(map(rules.mention, kind))), tuple(kind[:4]))
            if len(kind) > 1
            else Remark(tr("It must be {name}.", name=rules.mention(kind[0])), tuple(kind))
            for kind in counted.possible
        )
        if solution := counted.solution:
            words = tr("It was {answer}.", answer=rules.spell_out(solution))
            words = words if evidence.envelope else tr("It was {answer}. Accuse!", answer=rules.spell_out(solution))
            return Hint(tr("You have all the clues that you need."), facts, Remark(words, solution))
        questions = Questions(evidence, counted)
        is_asking_here = self.edition.options.walking and (view.turn, view.phase) == (view.seat, "suggest")
        cards = questions.best_in(view.here) if is_asking_here else questions.best()
        words = tr("Try suggesting {answer}.", answer=rules.spell_out(cards))
        if set(cards) & {*view.face_up, *(view.secrets.hand if view.secrets else ())}:
            nudge = tr("Keep asking. A card that nobody can show narrows it.")
        else:
            nudge = tr("Nothing new follows yet. Ask another question.")
        return Hint(nudge, facts, Remark(words, cards))

    def progress(self, view: ManorView) -> float:
        possible = tally(clues_alone(self.rules.kinds, view)).possible
        return narrowed(prod(map(len, possible)), prod(map(len, self.rules.kinds)))

    def oversight(
        self, views: Sequence[ManorView], pencilled: Mapping[str, str], help: Help | None
    ) -> Oversight | None:
        return find_oversight(self.rules, self._wording, views, pencilled if help in ("manual", "record") else None)
