"""What one seat has seen and heard, and the plain facts that this amounts to."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec import Struct

from game.rules.manor.actions import Answer
from game.rules.manor.schema import Kinds
from game.rules.manor.view import ASIDE, ENVELOPE, Entry, ManorView, Suggestion, WrongAccusation

Source = Literal["hand", "face-up", "corner", "envelope", "shown", "pass", "plain"]
"""What is `plain` goes without saying: that a card is not in your own hand, or not among those face up."""


class Fact(NamedTuple):
    card: str
    holder: int
    holds: bool

    @property
    def opposite(self) -> "Fact":
        return Fact(self.card, self.holder, not self.holds)


class Sighting(NamedTuple):
    fact: Fact
    source: Source
    entry: int = 0


class OneOf(NamedTuple):
    """A card was shown, unseen."""

    holder: int
    cards: Answer
    entry: int


class Evidence(Struct, frozen=True):
    kinds: Kinds
    hand_sizes: tuple[int, ...]
    seat: int
    hand: tuple[str, ...]
    record: tuple[Entry | None, ...] = ()
    """None stands for an entry that is left out of account, so that the others keep their numbers."""
    face_up: tuple[str, ...] = ()
    corner_cards: tuple[str, ...] = ()
    """Those that the seat has seen."""
    envelope: Answer | None = None

    @classmethod
    def of(cls, kinds: Kinds, view: ManorView) -> "Evidence":
        assert view.secrets and view.seat is not None
        hand, corner_cards = view.secrets.hand, tuple(view.secrets.corner_cards.values())
        return cls(
            kinds, view.hand_sizes, view.seat, hand, view.record, view.face_up, corner_cards, view.secrets.envelope
        )

    @property
    def cards(self) -> list[str]:
        return [card for kind in self.kinds for card in kind]

    @property
    def holders(self) -> list[int]:
        return [*range(len(self.hand_sizes)), *([ASIDE] if self.room_in(ASIDE) else []), ENVELOPE]

    def room_in(self, holder: int) -> int:
        """How many cards it holds."""
        if holder == ASIDE:
            return sum(len(kind) - 1 for kind in self.kinds) - sum(self.hand_sizes)
        return len(self.kinds) if holder == ENVELOPE else self.hand_sizes[holder]

    def sightings(self) -> Iterator[Sighting]:
        aside = self.face_up + self.corner_cards
        for card in self.cards:
            yield Sighting(Fact(card, self.seat, card in self.hand), "hand" if card in self.hand else "plain")
            if card in aside:
                yield Sighting(Fact(card, ASIDE, True), "face-up" if card in self.face_up else "corner")
            elif aside and len(aside) == self.room_in(ASIDE):
                yield Sighting(Fact(card, ASIDE, False), "plain")
        for card in self.envelope or ():
            yield Sighting(Fact(card, ENVELOPE, True), "envelope")
        for number, entry in enumerate(self.record, 1):
            if isinstance(entry, Suggestion):
                for seat in entry.passed:
                    yield from (Sighting(Fact(card, seat, False), "pass", number) for card in entry.cards)
                if entry.card and entry.shown_by is not None:
                    yield Sighting(Fact(entry.card, entry.shown_by, True), "shown", number)

    def in_plain_sight(self) -> set[Fact]:
        """The sightings, and that a card which has been seen is nowhere else."""
        facts = {each.fact for each in self.sightings()}
        placed = [fact for fact in facts if fact.holds]
        return facts | {
            Fact(card, other, False) for card, holder, _ in placed for other in self.holders if other != holder
        }

    def one_ofs(self) -> Iterator[OneOf]:
        for number, entry in enumerate(self.record, 1):
            if isinstance(entry, Suggestion) and entry.shown_by is not None and not entry.card:
                yield OneOf(entry.shown_by, entry.cards, number)

    def wrong_answers(self) -> dict[int, Answer]:
        """By entry."""
        return {number: each.cards for number, each in enumerate(self.record, 1) if isinstance(each, WrongAccusation)}
