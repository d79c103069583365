"""One mystery: a tape, a solution and the cards that prove it."""

from random import Random

from game.core.chance import Chance
from game.rules.disguise.cards import Card, Fact
from game.rules.disguise.cases import Case, draw_solution
from game.rules.disguise.facts import choose_facts
from game.rules.disguise.forms import shape_of
from game.rules.disguise.schema import DisguiseRules
from game.rules.disguise.state import Mystery
from game.rules.disguise.tape.beats import Tape
from game.rules.disguise.tape.descriptions import describe_tape, lesson_descriptions
from game.rules.disguise.tape.staging import stage_tape
from game.rules.disguise.wording import Mention, Writer, print_card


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
    cards = Writer(rules, rules.deck.recipes[case.difficulty], descriptions, luck("words")).cards(facts)
    return Mystery(tape, solution, cards, _lesson_cards(rules, tape, len(cards)) if case.introductory else ())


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
