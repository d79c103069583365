"""Putting facts into words (D1, D2)."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from game.core.chance import Chance
from game.rules.disguise.cards import Card, Fact, LooseEnd
from game.rules.disguise.forms import BLANK, by_shape, kind_of
from game.rules.disguise.schema import DisguiseRules, Recipe
from game.rules.disguise.tape.cast import Cast
from game.rules.disguise.tape.descriptions import Description

T = TypeVar("T")

SAME_SCENE_PERCENT = 50
"""How often a card's next description is sought in a scene that the card already refers to."""


class Mention(NamedTuple):
    description: Description
    phrase: str


def print_card(number: int, form: str, fact: Fact, mentions: Mapping[str, Mention], cast: Cast) -> Card:
    """Blanks that are not in `mentions` are filled with plain names."""
    text, ends = "", []
    for index, piece in enumerate(BLANK.split(form)):
        if index % 2 == 0:
            text += piece
        elif piece in mentions:
            described, phrase = mentions[piece]
            ends.append(
                LooseEnd(piece, phrase, len(text), described.kind, described.scene, described.id, described.target)
            )
            text += phrase
        else:
            text += cast.mention(fact.filled[piece])
    return Card(number, text[0].upper() + text[1:], fact, tuple(ends))


class Writer:
    """Words one deck. A form, and which of its blanks are described, are chosen blind to what fills them."""

    def __init__(self, rules: DisguiseRules, recipe: Recipe, descriptions: Sequence[Description], chance: Chance):
        self._cast, self._forms, self._recipe, self._chance = rules.cast, by_shape(rules.forms), recipe, chance
        self._descriptions: dict[tuple[str, str], list[Description]] = defaultdict(list)
        self._fits: dict[tuple[int, str], str] = {}
        for each in descriptions:
            self._descriptions[each.kind, each.target].append(each)
            self._fits.update({(each.scene, phrase): each.target for phrase in each.phrases})
        self._uses: Counter[Hashable] = Counter()

    def cards(self, facts: Sequence[Fact]) -> tuple[Card, ...]:
        plain = self._chance.shuffled(range(len(facts)))[: self._recipe.plain_cards]
        return tuple(self._card(number, fact, number in plain) for number, fact in enumerate(facts))

    def _card(self, number: int, fact: Fact, plain: bool) -> Card:
        form = self._freshest(self._forms[fact.shape], lambda form: form)
        mentions: dict[str, Mention] = {}
        for blank in () if plain else self._chance.shuffled(fact.shape.blanks):
            if mentions and not self._sometimes(self._recipe.described):
                continue
            # One indirect description is a puzzle. Two make a sentence that nobody can follow.
            depth = 2 if not mentions and self._sometimes(self._recipe.indirect) else 1
            if mention := self._mention(kind_of(blank), fact.filled[blank], depth, list(mentions.values())):
                mentions[blank] = mention
        return print_card(number, form, fact, mentions, self._cast)

    def _mention(self, kind: str, thing: str, depth: int, on_card: Sequence[Mention]) -> Mention | None:
        choices = [each for each in self._descriptions[kind, thing] if not self._clashes(each, on_card)]
        choices = [each for each in choices if each.depth == depth] or choices
        if on_card and self._sometimes(SAME_SCENE_PERCENT):
            scenes = {each.description.scene for each in on_card}
            choices = [each for each in choices if each.scene in scenes] or choices
        if not choices:
            return None
        # Scene first, or the long introduction would crowd out the chapter.
        scene = self._freshest(sorted({each.scene for each in choices}), lambda scene: scene)
        chosen = self._freshest([each for each in choices if each.scene == scene], lambda each: each.id)
        return Mention(chosen, self._chance.pick(chosen.phrases))

    def _clashes(self, new: Description, on_card: Sequence[Mention]) -> bool:
        """Whether a phrase would mean one thing in one of the card's scenes and another in another."""
        pairs = (pair for old, _ in on_card for pair in ((old, new), (new, old)))
        return any(
            self._fits.get((other.scene, phrase), one.target) != one.target
            for one, other in pairs
            for phrase in one.phrases
        )

    def _freshest(self, choices: Sequence[T], key: Callable[[T], Hashable]) -> T:
        fewest = min(self._uses[key(each)] for each in choices)
        chosen = self._chance.pick([each for each in choices if self._uses[key(each)] == fewest])
        self._uses[key(chosen)] += 1
        return chosen

    def _sometimes(self, percent: int) -> bool:
        return self._chance.below(100) < percent
