"""An entry of the record, in words."""

from collections.abc import Sequence

from game.rules.manor.schema import ManorRules
from game.rules.manor.view import Entry, Suggestion
from game.words import all_of, tr, trn


def entry_in_words(rules: ManorRules, names: Sequence[str], entry: Entry) -> str:
    name, answer = names[entry.by], rules.spell_out(entry.cards)
    if not isinstance(entry, Suggestion):
        return tr("{name} wrongly accused {answer}.", name=name, answer=answer)
    sentences = [tr("{name} suggested {answer}.", name=name, answer=answer)]
    if entry.shown_by is None:
        return " ".join([*sentences, tr("Nobody could show a card.")])
    if entry.passed:
        passers = all_of(names[seat] for seat in entry.passed)
        sentences.append(trn("{names} passed.", "{names} each passed.", len(entry.passed), names=passers))
    card = rules.mention(entry.card) if entry.card else tr("a card")
    return " ".join([*sentences, tr("{name} showed {card}.", name=names[entry.shown_by], card=card)])
