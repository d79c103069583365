"""The shape of rules/disguise.yaml."""

from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct, field

from game.core.contract import Edition
from game.core.faults import BadInput
from game.core.schema import OWN_FILE, Id, Rulebook, Text
from game.rules.disguise.cases import Case, Difficulty
from game.rules.disguise.denouement import Denouement
from game.rules.disguise.forms import Forms
from game.rules.disguise.murders import Meaning, Murder, Things
from game.rules.disguise.tape.cast import Cast
from game.rules.disguise.tape.remarks import Patter
from game.rules.disguise.tape.script import Cues, Script, Story
from game.words import listed, tr

CardCount = Annotated[int, Meta(ge=0, le=40)]
Percent = Annotated[int, Meta(ge=0, le=100)]


class Recipe(Struct, frozen=True):
    """What a deck of one difficulty is made of. Denials fill it up."""

    three_part_ties: CardCount
    two_part_ties: CardCount
    exclusions: CardCount
    plain_cards: CardCount
    """How many cards need no tape."""
    described: Percent
    """All the other cards describe one thing. This is the chance that they describe each further thing too."""
    indirect: Percent
    """The chance that one of a card's descriptions goes through another."""


class Deck(Struct, frozen=True):
    cards: Annotated[int, Meta(ge=20, le=40)]
    hand: Annotated[int, Meta(ge=1, le=3)]
    recipes: dict[Difficulty, Recipe]


class Lesson(Struct, frozen=True):
    """The murder that Inspector Pry solves in an introductory case (D17)."""

    murder: Murder
    facts: Annotated[tuple[Text, ...], Meta(min_length=3, max_length=3)]
    """Sentence forms, read as ties."""


class Teams(Struct, frozen=True):
    most_people: Annotated[int, Meta(ge=2, le=40)]
    suggested_from: Annotated[int, Meta(ge=2, le=40)]
    """Set-up suggests teams to this many people or more."""
    party_from: Annotated[int, Meta(ge=1, le=40)] | None = None
    """Set-up offers the preset `party` first to this many people or more."""


class DisguiseOptions(Struct, frozen=True):
    """The defaults are what a save or a rules file means if it lacks the key, so they are not those of `classic`."""

    case: Id = "blue-2"
    own_answers: bool = False
    free_replays: bool = False
    tape_notes: bool = False
    everyone_asks: bool = False
    withholding: bool = True
    unmasking: bool = False
    tape_hints: Annotated[int, Meta(ge=0, le=99)] | None = None
    """How many each side may take. None leaves them free and secret."""
    spotlight: bool = True
    """Whether business is lit and named on the tape in every case, and not only in the easy ones."""
    solo: bool = False
    """Whether one side plays against par."""


class DisguiseRules(Rulebook[DisguiseOptions], frozen=True, kw_only=True, dict=True):
    cast: Annotated[Cast, OWN_FILE]
    script: Annotated[Script, OWN_FILE]
    forms: Annotated[Forms, OWN_FILE]
    teams: Teams
    deck: Deck
    lesson: Lesson
    cases: Annotated[tuple[Case, ...], Meta(min_length=1, max_length=200)]
    denouement: Annotated[Denouement | None, OWN_FILE] = None
    """Rules without one borrow the built-in lines."""
    stories: Annotated[dict[Id, tuple[Story, ...]], OWN_FILE] = field(default_factory=dict)
    """By chapter, beside the one that the script gives it."""
    openings: Annotated[dict[Id, Cues], OWN_FILE] = field(default_factory=dict)
    """By case."""
    remarks: Annotated[dict[Id, Patter], OWN_FILE] = field(default_factory=dict)

    @cached_property
    def case(self) -> dict[str, Case]:
        return {each.id: each for each in self.cases}

    @cached_property
    def things(self) -> Things:
        return Things(tuple(self.cast.suspect), tuple(self.cast.room), tuple(self.cast.weapon))

    def case_called(self, id: str) -> Case:
        if id not in self.case:
            message = tr("there is no case '{case}'. Use one of: {choices}.", case=id, choices=listed(self.case))
            raise BadInput.one("", message)
        return self.case[id]

    def given(self, case: Case) -> Meaning:
        """What everyone knows before any card is read, beyond the case's row."""
        return (self.lesson.murder.clause,) if case.introductory else ()

    def spell_out(self, murder: Murder) -> str:
        murderer, victim, room, weapon = map(
            self.cast.mention, (murder.murderer, murder.victim, murder.room, murder.weapon)
        )
        parts = {"murderer": murderer, "victim": victim, "room": room, "weapon": weapon}
        return tr("{murderer} killed {victim} in {room} with {weapon}", **parts)


DisguiseEdition = Edition[DisguiseRules, DisguiseOptions]
