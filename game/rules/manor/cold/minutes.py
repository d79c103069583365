"""Deals a game and plays it through, to have a record that people could have left."""

from collections.abc import Iterator
from hashlib import sha256
from itertools import count, cycle, islice
from typing import NamedTuple

from game.core.chance import Chance
from game.core.seats import others_from_left
from game.rules.manor.actions import Answer
from game.rules.manor.cold.deck import CARDS, KINDS
from game.rules.manor.view import Entry, Suggestion, WrongAccusation

_MOST_TURNS = 40
_BLUFF_ONE_IN, _GAMBLE_ONE_IN = 5, 12


class Fate(Chance):
    """Luck that follows from a name. Python promises little of `random` from one version to the next."""

    def __init__(self, name: str) -> None:
        self._bytes = (byte for block in count() for byte in sha256(f"{name}/{block}".encode()).digest())

    def below(self, bound: int) -> int:
        return (next(self._bytes) << 8 | next(self._bytes)) % bound


class Deal(NamedTuple):
    envelope: Answer
    hands: list[tuple[str, ...]]

    @classmethod
    def among(cls, players: int, chance: Chance) -> "Deal":
        envelope = Answer(*map(chance.pick, KINDS))
        pile = chance.shuffled(card for card in CARDS if card not in envelope)
        return cls(envelope, [tuple(sorted(pile[seat::players], key=CARDS.index)) for seat in range(players)])


def minutes(deal: Deal, me: int, chance: Chance) -> Iterator[Entry]:
    """As `me` saw it. Each player asks about cards that they have not seen, or bluffs with their own.

    It stops short of the suggestion that would win. One rival may lose patience before that, accuse, and retire.
    """
    hands, retired = deal.hands, None
    unseen = [[[card for card in kind if card not in hand] for kind in KINDS] for hand in hands]
    bluffs = [[[card for card in kind if card in hand] for kind in KINDS] for hand in hands]
    for turn, seat in enumerate(islice(cycle(range(len(hands))), _MOST_TURNS)):
        if seat == retired:
            continue
        gambles = retired is None and seat != me and turn >= 3 * len(hands) and not chance.below(_GAMBLE_ONE_IN)
        cards = Answer(
            *(
                chance.pick(own if own and not gambles and not chance.below(_BLUFF_ONE_IN) else doubts)
                for own, doubts in zip(bluffs[seat], unseen[seat], strict=True)
            )
        )
        if cards == deal.envelope:
            return
        if gambles:
            retired = seat
            yield WrongAccusation(seat, cards)
        elif any(card not in hands[seat] for card in cards):
            entry = _answered(hands, seat, cards, chance)
            for doubts in unseen[seat]:
                if entry.card in doubts:
                    doubts.remove(entry.card)
            yield entry if me in (seat, entry.shown_by) else Suggestion(seat, cards, entry.passed, entry.shown_by)


def _answered(hands: list[tuple[str, ...]], seat: int, cards: Answer, chance: Chance) -> Suggestion:
    others = tuple(others_from_left(seat, len(hands)))
    for passes, other in enumerate(others):
        if held := [card for card in cards if card in hands[other]]:
            return Suggestion(seat, cards, others[:passes], other, chance.pick(held))
    return Suggestion(seat, cards, others, None)
