"""Whether a deck is fair to read (D2, D18). It goes by the printed English, not by how the generator chose it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

from game.rules.disguise.cards import Card
from game.rules.disguise.cases import Case
from game.rules.disguise.murders import PARTS, Clause
from game.rules.disguise.reasoner import Reasoner
from game.rules.disguise.schema import DisguiseRules
from game.rules.disguise.state import Mystery
from game.rules.disguise.tape.beats import Cut
from game.rules.disguise.tape.descriptions import describe_tape
from game.rules.disguise.tape.wording import Wording

MOST_WORDS = 22

_SOMEONE = re.compile(r"\bthe (?:guest|suspect|person|man|woman) who\b")
_INNER = re.compile(r"(?<=.)\bthe (?:(?:guest|man|woman) who .+?(?= held a weapon$|$)|room with .+)")


def reading_faults(rules: DisguiseRules, case: Case, mystery: Mystery) -> Iterator[str]:
    for card in (*mystery.cards, *mystery.lesson_cards):
        yield from (f"D2: {fault}: {card.text}" for fault in card_faults(rules, card))
    yield from (f"D2: '{phrase}' means two things" for phrase in two_faced_phrases(rules, mystery))
    yield from (f"D2: the furniture of the {room} changes" for room in refurnished_rooms(mystery))
    if case.introductory and 2 * answers_without_the_tape(rules, case, mystery) > len(PARTS) * (case.murders - 1):
        yield "D18: most of the answers need no tape"


def card_faults(rules: DisguiseRules, card: Card) -> Iterator[str]:
    if len(card.text.split()) > MOST_WORDS:
        yield "too long"
    if any(end.scene and f"{end.phrase} [{end.scene}]".lower() not in card.text.lower() for end in card.loose_ends):
        yield "a phrase lacks its scene's number"
    if sum(len(_INNER.findall(end.phrase)) for end in card.loose_ends) > 1:
        yield "more than one description is nested"
    names = [rules.cast.mention(thing) for thing in card.fact.things]
    cast, craft = rules.cast, rules.script.stagecraft
    ids = *cast.suspect, *cast.room, *cast.weapon, *craft.prop, *craft.ornament
    telling = [*map(Wording(cast, craft).name, ids), *(verb.did for verb in craft.verbs.values()), " held "]
    phrases = [f"{end.phrase} " for end in card.loose_ends]
    if any(name in phrase for name in names for phrase in phrases) or any(
        words in one and words in other for one, other in combinations(phrases, 2) for words in telling
    ):
        yield "it tells itself"


def two_faced_phrases(rules: DisguiseRules, mystery: Mystery) -> list[str]:
    """Nested ones count too, and so do those that differ only as "guest" does from "suspect"."""
    fits = {
        (each.scene, _plainly(phrase)): each.target
        for each in describe_tape(rules.cast, rules.script, mystery.tape)
        for phrase in each.phrases
    }
    meanings: dict[str, set[str | None]] = defaultdict(set)
    for end in (end for card in (*mystery.cards, *mystery.lesson_cards) for end in card.loose_ends):
        meanings[_plainly(end.phrase)].add(end.target)
        for inner in map(_plainly, _INNER.findall(end.phrase)):
            meanings[inner].add(fits.get((end.scene, inner)))
    return [phrase for phrase, meant in meanings.items() if len(meant) > 1]


def refurnished_rooms(mystery: Mystery) -> list[str]:
    furniture: dict[str, set[tuple[str, ...]]] = defaultdict(set)
    for beat in (beat for scene in mystery.tape.scenes for beat in scene.beats):
        if isinstance(beat, Cut):
            furniture[beat.room].add(beat.ornaments)
    return [room for room, seen in furniture.items() if len(seen) > 1]


def answers_without_the_tape(rules: DisguiseRules, case: Case, mystery: Mystery) -> int:
    """Of the unsolved murders' parts, how many a perfect reasoner ticks from every card and no scene."""
    reasoner, given = Reasoner(case, rules.things), rules.given(case)
    said = [*given, *(clause for card in mystery.cards for clause in card.read(()).says)]
    unsolved = [murder for murder in mystery.solution if murder.clause not in given]
    return sum(
        reasoner.settles(said, Clause.of(True, [(part, murder.part(part))])) for murder in unsolved for part in PARTS
    )


def _plainly(phrase: str) -> str:
    alike = {"someone": "somebody", "that had": "with", "handled by": "held by"}
    return re.sub("|".join(alike), lambda found: alike[found[0]], _SOMEONE.sub("the guest who", phrase))
