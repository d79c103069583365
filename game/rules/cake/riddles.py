"""Riddles: what they can claim, how they are worded, and what they leave possible."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Final, Literal, NamedTuple

from game.core.schema import Thing
from game.rules.cake.actions import Answer
from game.rules.cake.schema import CakeRules, Drink, Guest
from game.words import tr

WHO: Final = 0
WHEN: Final = 1
DRINK: Final = 2
_THEN = " then "


class Claim(NamedTuple):
    """Something that may be said of one part of the answer, such as "wears a hat"."""

    id: str
    row: int
    """WHO, WHEN or DRINK."""
    kind: Literal["has", "lacks", "later", "earlier", "not"]
    about: str
    """A trait's id for `has` and `lacks`, and otherwise a thing's."""
    fits: tuple[str, ...]

    def is_true_of(self, answer: Answer) -> bool:
        return answer.parts[self.row] in self.fits


class Riddle(NamedTuple):
    """A claim, or a claim that can be trusted only if another is true."""

    claim: Claim
    condition: Claim | None = None

    @property
    def id(self) -> str:
        """What a deal, an event and a sheet call it."""
        return f"{self.condition.id}{_THEN}{self.claim.id}" if self.condition else self.claim.id

    def allows(self, answer: Answer) -> bool:
        return self.claim.is_true_of(answer) or bool(self.condition and not self.condition.is_true_of(answer))


class Standing(NamedTuple):
    """What a riddle means beside a notebook's marks, be they right or wrong."""

    unlocked: bool = False
    """Whether it has a key, and all that is left in the key's row fits that."""
    misfits: tuple[str, ...] = ()
    """What it rules out now, and is not yet crossed out."""
    spent: bool = False
    """Whether its key is false, or all that it could rule out is crossed out."""


class Riddles:
    """All that one rules file's riddles can say."""

    def __init__(self, rules: CakeRules) -> None:
        self.rules = rules
        self.rows: tuple[Sequence[Thing], ...] = rules.characters, rules.times, rules.drinks
        self.claims = [self._useful(row) for row in (WHO, WHEN, DRINK)]
        self._by_id = {claim.id: claim for claims in self.claims for claim in claims}

    def read(self, clue: str) -> Riddle | None:
        """None for a clue that is no riddle."""
        claims = [self._by_id[id] for id in clue.split(_THEN) if id in self._by_id]
        riddle = Riddle(*reversed(claims[:2])) if claims else None
        return riddle if riddle and riddle.id == clue else None

    def among(self, clues: Iterable[str]) -> list[Riddle]:
        return [riddle for clue in clues if (riddle := self.read(clue))]

    def standing(self, riddle: Riddle, crossed: Collection[str]) -> Standing:
        def left(claim: Claim) -> list[str]:
            return [each.id for each in self.rows[claim.row] if each.id not in crossed]

        misfits = tuple(id for id in left(riddle.claim) if id not in riddle.claim.fits)
        if not riddle.condition:
            return Standing(False, misfits, not misfits)
        fitting = {id in riddle.condition.fits for id in left(riddle.condition)}
        unlocked = fitting == {True}
        return Standing(unlocked, misfits if unlocked else (), not misfits or fitting == {False})

    def crossed_forwards(self, found: Sequence[Riddle]) -> set[str]:
        """All that they rule out from key to lock, with no arguing backwards."""
        crossed: set[str] = set()
        while more := {id for each in found for id in self.standing(each, crossed).misfits}:
            crossed |= more
        return crossed

    def conditions(self, row: int) -> list[Claim]:
        """The claims that make a good "if": each rules out at least two."""
        return [claim for claim in self.claims[row] if len(claim.fits) < len(self.rows[row]) - 1]

    def sentences(self, riddle: Riddle) -> list[str]:
        """Each is recorded once, and so serves every riddle that it is part of."""
        return [*([self.supposing(riddle.condition)] if riddle.condition else []), self.stating(riddle.claim)]

    def wording(self, riddle: Riddle) -> str:
        return " ".join(self.sentences(riddle))

    def stating(self, claim: Claim) -> str:
        words = self._predicate(claim)
        if claim.row == WHEN and claim.kind == "not":
            return tr("The cake was not taken at {time}.", time=self.rules.thing[claim.about].name)
        if claim.row == DRINK:
            return tr("The drink {was}.", was=words)
        if claim.row == WHO and claim.kind != "not":
            return tr("The cake thief {has}.", has=words)
        return tr("It {was}.", was=words)

    def supposing(self, claim: Claim) -> str:
        words = self._predicate(claim)
        if claim.row == DRINK:
            return tr("If the drink {was}, then…", was=words)
        if claim.row == WHO and claim.kind != "not":
            return tr("If the cake thief {has}, then…", has=words)
        return tr("If it {was}, then…", was=words)

    def _predicate(self, claim: Claim) -> str:
        if claim.kind in ("has", "lacks"):
            trait = self.rules.traits[claim.about]
            return trait.has if claim.kind == "has" else trait.lacks
        name = self.rules.thing[claim.about].name
        if claim.kind == "not":
            return tr("was not {name}", name=name)
        if claim.kind == "later":
            return tr("was later than {time}", time=name)
        return tr("was earlier than {time}", time=name)

    def _useful(self, row: int) -> list[Claim]:
        """Each rules something out and settles nothing. Of two that say the same, the first is kept."""
        distinct: dict[tuple[str, ...], Claim] = {}
        for claim in self._possible(row):
            if 1 < len(claim.fits) < len(self.rows[row]):
                distinct.setdefault(claim.fits, claim)
        return list(distinct.values())

    def _possible(self, row: int) -> Iterator[Claim]:
        things, name = self.rows[row], ("who", "when", "drink")[row]
        ids = tuple(each.id for each in things)
        for trait in self.rules.traits:
            have = tuple(each.id for each in things if isinstance(each, Guest | Drink) and trait in each.traits)
            yield Claim(f"{name} has {trait}", row, "has", trait, have)
            yield Claim(f"{name} lacks {trait}", row, "lacks", trait, tuple(id for id in ids if id not in have))
        for at, id in enumerate(ids):
            yield Claim(f"{name} not {id}", row, "not", id, ids[:at] + ids[at + 1 :])
            if row == WHEN and 0 < at < len(ids) - 1:
                yield Claim(f"{name} later {id}", row, "later", id, ids[at + 1 :])
                yield Claim(f"{name} earlier {id}", row, "earlier", id, ids[:at])
