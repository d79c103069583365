"""Who the rivals can be, put into marks and hints."""

from collections.abc import Iterator
from functools import partial

from game.core.detection import Finding, Hint, Remark
from game.rules.disguise.identities import Candidates, candidates
from game.rules.disguise.interrogation import may_be_declined
from game.rules.disguise.narration import scene_name
from game.rules.disguise.people import Person
from game.rules.disguise.schema import DisguiseOptions, DisguiseRules
from game.rules.disguise.view import DisguiseView
from game.words import listed, tr

Clearing = dict[str, Remark]
"""The suspects that someone is not, each with the first thing said that shows it."""


def identity_findings(rules: DisguiseRules, options: DisguiseOptions, view: DisguiseView) -> Iterator[Finding]:
    """Leaves out a side's own disguises, which are printed on its sheet."""
    assert view.sheet is not None
    possible = candidates(view, rules.things.suspects)
    for person in _rivals(view):
        theirs, cleared = possible[person.index], _cleared(rules, view, person)
        named = any(guess.right and guess.person == person for guess in view.guesses)
        for suspect in sorted(rules.things.suspects, key=lambda each: each not in theirs):
            if suspect not in view.sheet.identities.values() and (suspect not in theirs or len(theirs) == 1):
                mark, seen = ("tick", named) if suspect in theirs else ("cross", suspect in cleared)
                argue = partial(_argue, rules, options, view, possible, person, suspect)
                yield Finding(f"identity:{person.index}:{suspect}", mark, seen, argue, minor=named)


def identity_lead(rules: DisguiseRules, view: DisguiseView) -> Hint:
    """For a side that has the murders."""
    possible = candidates(view, rules.things.suspects)
    facts = tuple(_may_be(rules, person, possible) for person in _rivals(view))
    splits = [
        (min(yeses, len(possible[person.index]) - yeses), person, question)
        for person in _rivals(view)
        for question in view.questions
        if not may_be_declined(question)
        for yeses in [len({*question.fits} & {*possible[person.index]})]
    ]
    cleared, person, question = max(splits, key=lambda each: each[0], default=(0, None, None))
    if not (cleared and person and question):
        solved = Remark(tr("Every part of every murder is settled."))
        advice = Remark(tr("Accuse at the end of your turn!"))
        return Hint(tr("You have all the facts that you need to accuse."), (solved, *facts), advice)
    if question.scene is None:
        words = tr("Ask {name}: “{question}”", name=person.name, question=question.text)
    else:
        scene = scene_name(question.scene)
        words = tr("Ask {name} about {scene}: “{question}”", name=person.name, scene=scene, question=question.text)
    return Hint(tr("You have the murders. Now think about who your rivals are."), facts, Remark(words))


def _rivals(view: DisguiseView) -> list[Person]:
    return [person for person in view.people if person.has_identity and person.seat != view.seat]


def _cleared(rules: DisguiseRules, view: DisguiseView, person: Person) -> Clearing:
    cleared: Clearing = {}
    for guess in view.guesses:
        values = {"name": guess.person.name, "suspect": rules.cast.mention(guess.suspect)}
        if guess.right:
            remark = Remark(tr("{name} was unmasked as {suspect}.", **values), (guess.suspect,))
            others = [each for each in rules.things.suspects if each != guess.suspect]
            cleared |= dict.fromkeys(others if guess.person == person else [guess.suspect], remark)
        elif guess.person == person:
            cleared[guess.suspect] = Remark(tr("{name} was wrongly named as {suspect}.", **values), (guess.suspect,))
    for each in view.interrogations:
        if each.asked == person and each.question and each.reply in ("yes", "no"):
            scene = each.question.scene
            asked = each.text if scene is None else f"{each.text} ({scene_name(scene)})"
            yes, values = each.reply == "yes", {"name": person.name, "question": asked}
            words = (
                tr("{name} said yes to: {question}", **values) if yes else tr("{name} said no to: {question}", **values)
            )
            for suspect in rules.things.suspects:
                if (suspect in each.question.fits) != yes:
                    cleared.setdefault(suspect, Remark(words))
    return cleared


def _argue(
    rules: DisguiseRules, options: DisguiseOptions, view: DisguiseView, possible: Candidates, person: Person, who: str
) -> Hint:
    cleared, values = _cleared(rules, view, person), {"name": person.name, "suspect": rules.cast.mention(who)}
    is_them = who in possible[person.index]
    ruled_out = [each for each in rules.things.suspects if each != who] if is_them else [who]
    facts = list(dict.fromkeys(cleared[each] for each in ruled_out if each in cleared))
    # Whoever nothing has cleared is needed as someone else's disguise.
    needed = {each for each in ruled_out if each not in cleared}
    others = (other for other in view.people if other != person and needed & {*possible.get(other.index, ())})
    facts += (_may_be(rules, other, possible) for other in others)
    if options.own_answers:
        facts.append(Remark(tr("This holds only if everyone has answered correctly.")))
    words = tr("{name} must be {suspect}.", **values) if is_them else tr("{name} cannot be {suspect}.", **values)
    return Hint(tr("Think about who {name} can be.", name=person.name), tuple(facts), Remark(words, (who,)))


def _may_be(rules: DisguiseRules, person: Person, possible: Candidates) -> Remark:
    theirs = possible[person.index]
    suspects = listed(map(rules.cast.mention, theirs))
    if len(theirs) == 1:
        return Remark(tr("{name} must be {suspect}.", name=person.name, suspect=suspects), theirs)
    return Remark(tr("{name} is one of: {suspects}.", name=person.name, suspects=suspects))
