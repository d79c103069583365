"""Putting facts into words (D1, D2)."""

from collections import ChainMap, Counter, defaultdict
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from typing import NamedTuple

from game.core.chance import Chance
from game.rules.disguise.cards import Card, Fact, LooseEnd, scene_mark
from game.rules.disguise.forms import BLANK, by_shape, kind_of
from game.rules.disguise.schema import DisguiseRules, Recipe
from game.rules.disguise.tape.cast import Cast
from game.rules.disguise.tape.descriptions import Description

MOST_WORDS = 22
"""On one card, counting each scene's number as a word."""
_ROOM_FOR_A_DESCRIPTION = 7
SAME_SCENE_PERCENT = 50
"""How often a card's next description is sought in a scene that the card already refers to."""


class Mention(NamedTuple):
    description: Description
    phrase: str


Mentions = Mapping[str, Mention]
"""By the blank that each fills."""


class _Draft(NamedTuple):
    fact: Fact
    form: str
    most_words: int
    indirect: bool


def print_card(number: int, form: str, fact: Fact, mentions: Mentions, cast: Cast) -> Card:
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
            text += phrase + scene_mark(described.scene)
        else:
            text += cast.mention(fact.filled[piece])
    return Card(number, text[0].upper() + text[1:], fact, tuple(ends))


class Writer:
    """Words one deck, so that a phrase means one thing in it and every card can be read at a glance."""

    def __init__(self, rules: DisguiseRules, recipe: Recipe, descriptions: Sequence[Description], chance: Chance):
        self._cast, self._forms, self._recipe, self._chance = rules.cast, by_shape(rules.forms), recipe, chance
        self._by_id = {each.id: each for each in descriptions}
        # What holds in several scenes, as furniture does, is credited to the first.
        earliest = {(each.target, each.phrases[0]): each for each in reversed(descriptions)}
        self._descriptions: dict[tuple[str, str], list[Description]] = defaultdict(list)
        for each in earliest.values():
            self._descriptions[each.kind, each.target].append(each)
        self._meant: dict[str, str] = {}
        """Every way to word what the deck has said so far, and what it stands for."""
        self._uses: Counter[Hashable] = Counter()

    def cards(self, facts: Sequence[Fact], unnamed: Collection[str] = ()) -> tuple[Card, ...]:
        """Things in `unnamed` are described wherever they fill a blank, if the tape has the words for it."""
        order = sorted(self._chance.shuffled(range(len(facts))), key=lambda n: set(unnamed).isdisjoint(facts[n].things))
        to_describe, cards = len(facts) - self._recipe.plain_cards, {}
        for number in order:
            cards[number] = self._card(number, facts[number], unnamed, plain=to_describe <= 0)
            to_describe -= bool(cards[number].loose_ends)
        return tuple(cards[number] for number in range(len(facts)))

    def _card(self, number: int, fact: Fact, unnamed: Collection[str], *, plain: bool) -> Card:
        blanks, forms = self._chance.shuffled(fact.shape.blanks), self._forms[fact.shape]
        shortest = min(forms, key=_own_words)
        # A player's own sentences may be too long for the limit, and must still take a description.
        most = max(MOST_WORDS, self._length(shortest, fact, {}) + _ROOM_FOR_A_DESCRIPTION)
        draft = _Draft(fact, shortest, most, indirect=self._sometimes(self._recipe.indirect))
        required = [blank for blank in blanks if fact.filled[blank] in unnamed]
        openings = [required, *([blank] for blank in blanks if not plain)]
        mentions = next(filter(None, (self._described(draft, each, {}) for each in openings)), {})
        form = self._freshest([each for each in forms if self._length(each, fact, mentions) <= most])
        draft = draft._replace(form=form, indirect=False)
        for blank in blanks:
            if mentions and blank not in mentions and self._sometimes(self._recipe.described):
                mentions = self._described(draft, [blank], mentions) or mentions
        for described, _ in mentions.values():
            self._uses.update((described.scene, described.id))
            self._meant.update(self._claims(described))
        return print_card(number, form, fact, mentions, self._cast)

    def _described(self, draft: _Draft, blanks: Sequence[str], so_far: Mentions) -> Mentions | None:
        """`so_far` with all of `blanks` described too, or None if they cannot be."""
        if not blanks:
            return so_far if self._length(draft.form, draft.fact, so_far) <= draft.most_words else None
        for described in self._choices(draft, blanks[0], [each.description for each in so_far.values()]):
            mention = Mention(described, self._chance.pick(described.phrases))
            if found := self._described(draft, blanks[1:], {**so_far, blanks[0]: mention}):
                return found
        return None

    def _choices(self, draft: _Draft, blank: str, on_card: Sequence[Description]) -> Iterator[Description]:
        """The best first."""
        # One indirect description is a puzzle. Two make a sentence that nobody can follow.
        depth = 2 if draft.indirect and not on_card else 1
        scenes = {each.scene for each in on_card} if self._sometimes(SAME_SCENE_PERCENT) else set()
        # A card that comes back to a name or a deed tells itself, or seems to.
        said = set(draft.fact.things).union(*(each.cites for each in on_card))
        offered = self._descriptions[kind_of(blank), draft.fact.filled[blank]]
        choices = self._chance.shuffled(each for each in offered if each.depth <= depth and said.isdisjoint(each.cites))

        def staleness(each: Description) -> tuple[int, ...]:
            return each.depth != depth, each.scene not in scenes, self._uses[each.id], self._uses[each.scene]

        return (each for each in sorted(choices, key=staleness) if self._agrees(each, on_card))

    def _agrees(self, new: Description, on_card: Sequence[Description]) -> bool:
        """Whether none of its phrases already means something else, in the deck or on the card."""
        meant = ChainMap(self._meant, *map(self._claims, on_card))
        return all(meant.get(phrase, target) == target for phrase, target in self._claims(new).items())

    def _claims(self, described: Description) -> dict[str, str]:
        """Its phrases and those of the description inside it, each with its target."""
        within = [self._by_id[described.through]] if described.through else []
        return {phrase: each.target for each in (described, *within) for phrase in each.phrases}

    def _length(self, form: str, fact: Fact, mentions: Mentions) -> int:
        return len(print_card(0, form, fact, mentions, self._cast).text.split())

    def _freshest(self, forms: Sequence[str]) -> str:
        fewest = min(self._uses[each] for each in forms)
        chosen = self._chance.pick([each for each in forms if self._uses[each] == fewest])
        self._uses[chosen] += 1
        return chosen

    def _sometimes(self, percent: int) -> bool:
        return self._chance.below(100) < percent


def _own_words(form: str) -> int:
    return len(form.split())
