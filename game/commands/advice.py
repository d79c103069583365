"""What is certain and why, the odds, and what to ask next, for somebody with no screen."""

from collections.abc import Iterator, Sequence

from game.rules.manor.cardboard import CORNERS_NAME, ENVELOPE_NAME
from game.rules.manor.reasoning.counting import tally
from game.rules.manor.reasoning.evidence import Evidence
from game.rules.manor.reasoning.proofs import Proofs
from game.rules.manor.reasoning.questions import Questions
from game.rules.manor.reasoning.wording import Wording
from game.rules.manor.schema import ManorRules
from game.rules.manor.view import ASIDE, ENVELOPE


class Advice:
    def __init__(self, rules: ManorRules, names: Sequence[str], evidence: Evidence) -> None:
        self._rules, self._evidence, self._tally = rules, evidence, tally(evidence)
        self._wording, self._proofs = Wording(rules, names), Proofs(evidence)
        corners = {ASIDE: CORNERS_NAME} if evidence.room_in(ASIDE) > len(evidence.face_up) else {}
        self._columns = dict(enumerate(names)) | corners | {ENVELOPE: ENVELOPE_NAME}
        self._question = Questions(evidence, self._tally).best()

    def summary(self) -> dict[str, object]:
        solution = self._tally.solution
        odds = {
            card: {name: self._chance(card, holder) for holder, name in self._columns.items()}
            for card in self._rules.cards
        }
        return {
            "deals": self._tally.deals,
            "odds": odds,
            "solution": solution and list(solution),
            "suggest": list(self._question),
            "certain": [{"text": text, "why": why} for text, why in self._deductions()],
        }

    def report(self) -> Iterator[str]:
        yield f"Deals that fit: {self._tally.deals:,}"
        deductions = list(self._deductions())
        yield from (
            "",
            "Certain, beyond what you saw:" if deductions else "Nothing is certain yet, beyond what you saw.",
        )
        for text, why in deductions:
            yield from (f"  {text}", *(f"    - {sentence}" for sentence in why))
        yield from ("", *self._odds_table(), "")
        if solution := self._tally.solution:
            yield f"Accuse {self._rules.spell_out(solution)}."
        else:
            yield f"Ask next: {self._rules.spell_out(self._question)}."

    def _chance(self, card: str, holder: int) -> float:
        return 0.0 if card in self._evidence.face_up else self._tally.chance(card, holder)

    def _deductions(self) -> Iterator[tuple[str, list[str]]]:
        """Where each card is, or else that it is not in the envelope, unless that follows from the envelope's own."""
        seen, certain = self._evidence.in_plain_sight(), self._tally.certainties()
        placed = {fact.card for fact in certain if fact.holds}
        open_kinds = {
            card
            for kind, left in zip(self._rules.kinds, self._tally.possible, strict=True)
            if len(left) > 1
            for card in kind
        }
        for fact in certain:
            if fact not in seen and (fact.holds or (fact.holder == ENVELOPE and fact.card in open_kinds - placed)):
                clause, hint = self._wording.clause(fact), self._wording.hint(self._proofs.of(fact))
                yield f"{clause[:1].upper()}{clause[1:]}.", [each.text for each in hint.facts]

    def _odds_table(self) -> Iterator[str]:
        names = {card: self._rules.thing[card].name for card in self._rules.cards}
        width = max(map(len, names.values()))
        rows = [("Odds", list(self._columns.values()))]
        rows += [
            (name, [_percent(self._chance(card, holder)) for holder in self._columns]) for card, name in names.items()
        ]
        for label, cells in rows:
            padded = (cell.rjust(max(4, len(name))) for cell, name in zip(cells, self._columns.values(), strict=True))
            yield "  ".join((label.ljust(width), *padded))


def _percent(chance: float) -> str:
    """Only what is certain is rounded to certainty."""
    return "-" if chance == 0 else "yes" if chance == 1 else f"{min(99, max(1, round(100 * chance)))}%"
