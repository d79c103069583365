"""What somebody at a cardboard table has written down, read as evidence."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from game.core.faults import Flaw, KeyPath
from game.core.schema import Text
from game.core.seats import others_from_left
from game.rules.manor.actions import Answer
from game.rules.manor.reasoning.counting import tally
from game.rules.manor.reasoning.evidence import Evidence
from game.rules.manor.reasoning.proofs import clashing_entries
from game.rules.manor.schema import CORNERS, MOST_CARDS, MOST_PLAYERS, ManorRules
from game.rules.manor.view import Entry, Suggestion, WrongAccusation
from game.words import all_of, tr, trn

ENVELOPE_NAME, CORNERS_NAME = "envelope", "corners"
"""Keys of the odds, and so no names for a player."""
MOST_ENTRIES = 300


class WrittenEntry(Struct, frozen=True):
    by: Text
    suggests: tuple[Text, Text, Text] | None = None
    accuses: tuple[Text, Text, Text] | None = None
    shown_by: Text | None = None
    card: Text | None = None


class WrittenTable(Struct, frozen=True):
    players: Annotated[tuple[Text, ...], Meta(min_length=2, max_length=MOST_PLAYERS)]
    me: Text
    hand: tuple[Text, ...]
    hand_sizes: tuple[Annotated[int, Meta(ge=0, le=MOST_CARDS)], ...] = ()
    face_up: tuple[Text, ...] = ()
    record: Annotated[tuple[WrittenEntry, ...], Meta(max_length=MOST_ENTRIES)] = ()


class TableReader:
    """Reports every slip that it finds in `flaws`. `cure` says what to write for a word, given the choices."""

    def __init__(self, rules: ManorRules, table: WrittenTable, cure: Callable[[str, Collection[str]], str]) -> None:
        self._rules, self._table, self._cure = rules, table, cure
        self._cards = {_plain(word): id for id in rules.cards for word in (rules.thing[id].name, rules.mention(id), id)}
        self._seats = {name.strip().casefold(): seat for seat, name in enumerate(table.players)}
        self.flaws: list[Flaw] = []

    def evidence(self) -> Evidence | None:
        """None if there are flaws."""
        table = self._table
        self.flaws += self._name_flaws()
        me = self._seat(table.me, ("me",))
        hand = self._hand("hand", table.hand, ())
        face_up = self._hand("face_up", table.face_up, hand)
        sizes = self._hand_sizes(me)
        record = tuple(map(self._entry, range(len(table.record))))
        if self.flaws or me is None:
            return None
        evidence = Evidence(self._rules.kinds, sizes, me, hand, record, face_up)
        if not tally(evidence).deals:
            self.flaws += _clash(clashing_entries(evidence))
        return None if self.flaws else evidence

    def _fault(self, where: KeyPath, message: str) -> None:
        if where[0] == "record":
            message = tr("entry {number}: {fault}", number=int(where[1]) + 1, fault=message)
        self.flaws.append(Flaw(where, message))

    def _name_flaws(self) -> Iterator[Flaw]:
        taken = {ENVELOPE_NAME, CORNERS_NAME}
        for seat, name in enumerate(self._table.players):
            if name.strip().casefold() in taken:
                yield Flaw(
                    ("players", seat), tr("the name {name} is taken. Give this player another.", name=repr(name))
                )
            taken.add(name.strip().casefold())

    def _seat(self, name: str, where: KeyPath) -> int | None:
        if (seat := self._seats.get(name.strip().casefold())) is None:
            cure = self._cure(name, self._table.players)
            cure += f" {tr('If nobody showed a card, leave shown_by out.')}" * (where[-1] == "shown_by")
            self._fault(where, tr("there is no player {name}. {cure}", name=repr(name), cure=cure))
        return seat

    def _card(self, word: str, where: KeyPath) -> str:
        if not (card := self._cards.get(_plain(word), "")):
            names = [self._rules.thing[id].name for id in self._rules.cards]
            choices = list({each.casefold(): each for each in (*names, *self._rules.cards)}.values())
            self._fault(where, tr("there is no card {card}. {cure}", card=repr(word), cure=self._cure(word, choices)))
        return card

    def _hand(self, key: str, words: Sequence[str], elsewhere: Sequence[str]) -> tuple[str, ...]:
        cards = [self._card(word, (key, index)) for index, word in enumerate(words)]
        for index, card in enumerate(cards):
            if card and card in (*elsewhere, *cards[:index]):
                self._fault((key, index), tr("{card} is listed twice. Remove one.", card=repr(card)))
        return tuple(cards)

    def _hand_sizes(self, me: int | None) -> tuple[int, ...]:
        table, players = self._table, len(self._table.players)
        dealt = len(self._rules.cards) - len(self._rules.kinds) - len(table.face_up)
        sizes = table.hand_sizes or tuple(len(range(seat, dealt, players)) for seat in range(players))
        if len(sizes) != players:
            self._fault(("hand_sizes",), tr("give one size for each of the players, in their order."))
        elif not 0 <= dealt - sum(sizes) <= CORNERS * (players == 2):
            message = tr(
                "the sizes add up to {total}, and should to {dealt}. Mend them, or face_up.",
                total=sum(sizes),
                dealt=dealt,
            )
            self._fault(("hand_sizes",), message)
        elif me is not None and sizes[me] != len(table.hand):
            message = tr(
                "your hand should have {size}, but lists {listed}. Mend it, or give the true hand_sizes.",
                size=sizes[me],
                listed=len(table.hand),
            )
            self._fault(("hand",), message)
        return sizes

    def _entry(self, index: int) -> Entry | None:
        written, where = self._table.record[index], ("record", index)
        by, words = self._seat(written.by, (*where, "by")), written.suggests or written.accuses
        if not words or (written.accuses and (written.suggests or written.shown_by or written.card)):
            self._fault(where, tr("write either suggests, with any shown_by and card, or else accuses alone."))
            return None
        cards = self._answer(words, (*where, "suggests" if written.suggests else "accuses"))
        shown_by = self._seat(written.shown_by, (*where, "shown_by")) if written.shown_by else None
        card = self._card(written.card, (*where, "card")) if written.card else None
        if card and cards and card not in cards:
            self._fault(
                (*where, "card"), tr("{card} is not one of the three. Give the one that was shown.", card=repr(card))
            )
        if card and not written.shown_by:
            self._fault((*where, "card"), tr("it does not say who showed the card. Add shown_by."))
        if by is not None and by == shown_by:
            self._fault((*where, "shown_by"), tr("nobody answers their own suggestion. Mend by or shown_by."))
        elif by is not None and cards:
            others = others_from_left(by, len(self._table.players))
            passed = tuple(others if shown_by is None else others[: others.index(shown_by)])
            return WrongAccusation(by, cards) if written.accuses else Suggestion(by, cards, passed, shown_by, card)
        return None

    def _answer(self, words: Sequence[str], where: KeyPath) -> Answer | None:
        cards = [self._card(word, (*where, index)) for index, word in enumerate(words)]
        in_order = [next((card for card in cards if card in kind), "") for kind in self._rules.kinds]
        if all(cards) and not all(in_order):
            self._fault(where, tr("name one suspect, one weapon and one room."))
        return Answer(*in_order) if all(in_order) else None


def _plain(word: str) -> str:
    """So that Mrs White is Mrs. White, and dining room is dining-room."""
    return "".join(filter(str.isalnum, word.casefold()))


def _clash(numbers: Sequence[int]) -> Iterator[Flaw]:
    if not numbers:
        yield Flaw(("hand",), tr("your hand and face_up leave the envelope without a card of one kind. Mend them."))
    message = trn(
        "no deal fits entry {numbers} and the cards that you can see. Check it, and the order of the players.",
        "no deal fits entries {numbers} and the cards that you can see. Check them, and the order of the players.",
        len(numbers),
        numbers=all_of(map(str, numbers)),
    )
    yield from (Flaw(("record", number - 1), message) for number in numbers)
