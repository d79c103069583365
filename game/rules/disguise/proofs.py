"""Inspector Pry's account of how the cards fit together."""

from game.rules.disguise.cards import Card
from game.rules.disguise.cases import Case
from game.rules.disguise.murders import Meaning, Murder
from game.rules.disguise.reasoner import Reasoner
from game.rules.disguise.schema import DisguiseRules
from game.rules.disguise.state import Mystery
from game.rules.disguise.tape.descriptions import describe_tape
from game.rules.disguise.view import Moment, Proof


def prove(rules: DisguiseRules, case: Case, mystery: Mystery) -> tuple[Proof, ...]:
    """Each murder in turn, the quickest to prove first, since what is proved shortens the rest."""
    reasoner, given = Reasoner(case, rules.things), rules.given(case)
    proofs = [Proof(rules.lesson.murder, tuple(card.resolved() for card in mystery.lesson_cards))] if given else []
    unproved = [murder for murder in mystery.solution if murder.clause not in given]
    while unproved:
        proof = min((_proof(reasoner, mystery, murder, given) for murder in unproved), key=lambda each: len(each.cards))
        proofs.append(proof)
        unproved.remove(proof.murder)
        given = (*given, proof.murder.clause)
    return tuple(proofs)


def moments_behind(rules: DisguiseRules, mystery: Mystery, proofs: tuple[Proof, ...]) -> dict[str, Moment]:
    cited = {end.description for proof in proofs for card in proof.cards for end in card.loose_ends}
    scenes = {scene.number: scene for scene in mystery.tape.scenes}
    described = describe_tape(rules.cast, rules.script, mystery.tape)
    return {each.id: Moment(scenes[each.scene], each.beats) for each in described if each.id in cited}


def _proof(reasoner: Reasoner, mystery: Mystery, murder: Murder, given: Meaning) -> Proof:
    def parts_tied(card: Card) -> int:
        return sum(len(clause.parts) for clause in card.says if clause.holds and clause.matches(murder))

    most_telling_first = sorted(mystery.cards, key=parts_tied, reverse=True)
    needed = reasoner.why({card.id: card.says for card in most_telling_first}, murder.clause, given)
    return Proof(murder, tuple(mystery.cards[card].resolved() for card in needed or ()))
