"""What a game's reasoner tells a notebook: the marks that a seat's knowledge settles, and the way to each."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import log
from typing import Protocol, TypeVar, runtime_checkable

from msgspec import Struct

from game.core.seats import Help
from game.words import tr, trn

ViewT_contra = TypeVar("ViewT_contra", contravariant=True)

_FACTS_IN_A_TIP = 3


class Remark(Struct, frozen=True):
    text: str
    things: tuple[str, ...] = ()
    """The ids of what to picture it with."""
    entries: tuple[int, ...] = ()
    """The numbers of those that it rests on, in a notebook with a numbered record."""


class Hint(Struct, frozen=True):
    """Three steps, each giving away more than the last."""

    nudge: str
    facts: tuple[Remark, ...]
    conclusion: Remark
    gist: str = ""
    """The facts in one sentence, where listing them would say less."""
    settles: tuple[str, str] | None = None
    """The key and mark that it leads to. None when it only says where to look next."""


@dataclass(frozen=True)
class Finding:
    """A mark that is certainly true."""

    key: str
    """Its place in the notebook. A player's own mark in that place has the same key."""
    mark: str
    seen: bool
    """True if the seat saw it for itself, and False if it is a conclusion."""
    argue: Callable[[], Hint]
    """Put off, since finding the fewest facts can cost far more than finding the mark."""
    minor: bool = False
    """True if it is not worth a hint, unless the pencil says otherwise."""
    by_hand: bool = False
    """True if it is left for the player to mark at every help level, since working it out is the game."""

    @cached_property
    def argument(self) -> Hint:
        return self.argue()

    @property
    def why(self) -> str:
        facts = [fact.text for fact in self.argument.facts]
        if (more := len(facts) - _FACTS_IN_A_TIP) > 1:
            facts[_FACTS_IN_A_TIP:] = [trn("…and 1 more fact.", "…and {count} more facts.", more)]
        return self.argument.gist or "\n".join(facts)


class Detective(Protocol[ViewT_contra]):
    """Every method takes one seat's view, and so cannot know more than that seat."""

    def findings(self, view: ViewT_contra) -> Sequence[Finding]:
        """Every mark that the view settles, the most worth a hint first."""

    def lead(self, view: ViewT_contra) -> Hint:
        """What to do next, for a seat that has every finding in its notebook."""

    def progress(self, view: ViewT_contra) -> float:
        """From 0 up to 1, which means that the clues leave one answer. Checking an accusation is not a clue."""


class Oversight(Struct, frozen=True):
    """Something that followed from a seat's clues, and that it did not use."""

    turn: int
    """The turn of the review after which it followed."""
    story: str
    """What shows that it was missed."""
    argument: Hint


@runtime_checkable
class Tutor(Protocol[ViewT_contra]):
    """What a detective may offer besides, in a game where a player can fail to deduce something."""

    def odds(self, view: ViewT_contra) -> Mapping[str, float]:
        """For each key of the notebook, the share of the deals that fit in which it would be ticked or ringed."""

    def oversight(
        self, views: Sequence[ViewT_contra], pencilled: Mapping[str, str], help: Help | None
    ) -> Oversight | None:
        """`views` are one seat's, after the deal and after each turn. `help` is None for a computer."""


def narrowed(answers_left: int, answers_in_all: int) -> float:
    """Progress on a scale on which each halving of the answers is an equal step."""
    return 1 - log(answers_left) / log(answers_in_all)


def rings_and_crosses(rows: Sequence[Sequence[str]], allows: Callable[[str], bool]) -> list[tuple[str, str]]:
    """For a notebook with one answer in each row: a ring for the only one left, a cross for each that is ruled out."""
    rings = [(left[0], "ring") for row in rows if len(left := list(filter(allows, row))) == 1]
    return rings + [(id, "cross") for row in rows for id in row if not allows(id)]


def verdict(thing: str, name: str, mark: str) -> Remark:
    """What a ring or a cross says."""
    words = tr("It must be {name}.", name=name) if mark == "ring" else tr("It cannot be {name}.", name=name)
    return Remark(words, (thing,))
