"""One mystery: a tape, a solution and the cards that prove it."""

from functools import partial
from random import Random

from game.core.chance import Chance
from game.rules.disguise.cards import Card, Fact
from game.rules.disguise.cases import Case, draw_solution
from game.rules.disguise.facts import choose_facts
from game.rules.disguise.forms import shape_of
from game.rules.disguise.murders import PARTS, Solution
from game.rules.disguise.schema import DisguiseRules
from game.rules.disguise.state import Mystery
from game.rules.disguise.tape.beats import Tape
from game.rules.disguise.tape.descriptions import describe_tape, lesson_descriptions
from game.rules.disguise.tape.staging import stage_tape
from game.rules.disguise.wording import Mention, Writer, print_card

_MOST_REWORDINGS = 20
"""Now and then a card has no short way to describe all that it may not name. Another choice of those mends it."""


def generate(rules: DisguiseRules, case: Case, chance: Chance) -> Mystery:
    number = chance.below(2**53)

    def luck(purpose: str) -> Chance:
        # Cases with the same row must not share a solution. The tape and the solution owe nothing to each other,
        # so a case code keeps its murders whatever is staged.
        return Chance(Random(f"{case.id}/{number}/{purpose}"))

    tape = stage_tape(rules.cast, rules.script, case.chapter, luck("tape"), lesson=case.introductory)
    solution = draw_solution(case, rules.things, luck("solution"), rules.lesson.murder if case.introductory else None)
    facts = luck("order").shuffled(choose_facts(rules, case, solution, luck("facts")))
    descriptions = describe_tape(rules.cast, rules.script, tape)
    words = luck("words")
    writer = partial(Writer, rules, rules.deck.recipes[case.difficulty], descriptions, words)
    if not case.introductory:
        return Mystery(tape, solution, writer().cards(facts))
    for _ in range(_MOST_REWORDINGS):
        unnamed = _left_to_the_tape(rules, solution, words)
        cards = writer().cards(facts, unnamed)
        if all(unnamed.isdisjoint(card.named) for card in cards):
            break
    return Mystery(tape, solution, cards, _lesson_cards(rules, tape, len(cards)))


def _left_to_the_tape(rules: DisguiseRules, solution: Solution, chance: Chance) -> set[str]:
    """Half of each murder, and an innocent suspect, weapon and room, so that elimination cannot find them either."""
    unsolved = [murder for murder in solution if murder != rules.lesson.murder]
    parts = chance.shuffled(PARTS)
    unnamed = {murder.part(part) for index, murder in enumerate(unsolved) for part in parts[index % 2 :: 2]}
    involved = {murder.part(part) for part in PARTS for murder in solution}
    for things in rules.things.suspects, rules.things.weapons, rules.things.rooms:
        unnamed.update(chance.shuffled(each for each in things if each not in involved)[:1])
    return unnamed


def _lesson_cards(rules: DisguiseRules, tape: Tape, first_number: int) -> tuple[Card, ...]:
    """Each part of Pry's murder is described the first time that it comes up, and named after that."""
    undescribed = lesson_descriptions(rules.cast, rules.script, tape)._asdict()
    cards = []
    for number, form in enumerate(rules.lesson.facts, start=first_number):
        shape = shape_of("ties", form)
        described = {blank: undescribed.pop(blank) for blank in shape.blanks if blank in undescribed}
        mentions = {blank: Mention(each, each.phrases[0]) for blank, each in described.items()}
        cards.append(print_card(number, form, Fact.tie(shape, rules.lesson.murder), mentions, rules.cast))
    return tuple(cards)
