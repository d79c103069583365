"""A word of praise for each player, for something that the table saw them do."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.core.events import Event
from game.rules.cake import events as ev
from game.rules.cake.schema import CakeEdition
from game.words import phrase


class Praise(NamedTuple):
    words: str
    picture: str


FIRST_RIGHT = Praise(phrase("You were the first to name all three!"), "icons/trophy.svg")
SAVED = Praise(phrase("You saved a clue from the puppy!"), "cake/paw.svg")
CRUMBS = Praise(phrase("You were the first to find the crumbs!"), "cake/crumbs.svg")
RIGHT = Praise(phrase("You got all three right!"), "icons/tick.svg")
MOST_LOOKS = Praise(phrase("Nobody looked in more places than you!"), "icons/magnifier.svg")
CLOSE = Praise(phrase("So close! You had two out of three."), "icons/star.svg")
PASSAGE = Praise(phrase("You crept through a secret passage!"), "icons/passage.svg")
MOST_STEPS = Praise(phrase("Nobody walked further than you!"), "icons/footprints.svg")
NO_WASTE = Praise(phrase("You looked somewhere new every time!"), "icons/bulb.svg")
BRAVE = Praise(phrase("You were brave enough to guess!"), "icons/accuse.svg")
STAYED = Praise(phrase("You stayed on the case to the very end!"), "icons/notebook.svg")
EVERY_PRAISE = FIRST_RIGHT, SAVED, CRUMBS, RIGHT, MOST_LOOKS, CLOSE, PASSAGE, MOST_STEPS, NO_WASTE, BRAVE, STAYED


def praise_for_each(edition: CakeEdition, events: Sequence[Event], seats: int) -> list[Praise]:
    """`events` are the table's, to the end. Two players get the same only if one has earned nothing else."""
    deeds, given = list(_deeds(edition, events)), dict[int, Praise]()
    for praise, seat in deeds:
        if praise not in given.values():
            given.setdefault(seat, praise)
    for praise, seat in deeds:
        if seat not in given and praise != FIRST_RIGHT:
            _share_out(praise, seat, deeds, given)
    for praise, seat in deeds:
        given.setdefault(seat, praise)
    return [given.get(seat, STAYED) for seat in range(seats)]


def _share_out(praise: Praise, seat: int, deeds: Sequence[tuple[Praise, int]], given: dict[int, Praise]) -> None:
    """Whoever has it gives it up, if they have earned another that nobody has."""
    holder = next((each for each, theirs in given.items() if theirs == praise), None)
    if other := next((deed for deed, doer in deeds if doer == holder and deed not in given.values()), None):
        assert holder is not None
        given[holder], given[seat] = other, praise


def _deeds(edition: CakeEdition, events: Sequence[Event]) -> Iterator[tuple[Praise, int]]:
    """The finest first."""
    truth = next(each.answer for each in events if isinstance(each, ev.Ended))
    guesses = [(each.seat, each.answer) for each in events if isinstance(each, ev.Accused)]
    guesses += [(one.seat, one.answer) for each in events if isinstance(each, ev.Opened) for one in each.guesses]
    looks = [(each.seat, each.piece) for each in events if isinstance(each, ev.Lifted)]
    walks = [each for each in events if isinstance(each, ev.Walked)]
    right = [seat for seat, answer in guesses if answer == truth]
    places = Counter(seat for seat, _ in dict.fromkeys(looks))
    repeaters = {seat for (seat, _), times in Counter(looks).items() if times > 1}
    passages = set(edition.board.passage_from.items())

    yield from ((FIRST_RIGHT, seat) for seat in right[:1])
    yield from ((SAVED, each.seat) for each in events if isinstance(each, ev.DogShooed))
    if not edition.options.riddles:
        yield from [(CRUMBS, seat) for seat, piece in looks if piece == truth.culprit][:1]
    yield from ((RIGHT, seat) for seat in right)
    yield from ((MOST_LOOKS, seat) for seat in _leaders(places))
    yield from ((CLOSE, seat) for seat, answer in guesses if len({*answer.parts} & {*truth.parts}) == 2)
    yield from ((PASSAGE, each.seat) for each in walks if passages.intersection(pairwise(each.route)))
    yield from ((MOST_STEPS, seat) for seat in _leaders(Counter(each.seat for each in walks for _ in each.route[1:])))
    yield from ((NO_WASTE, seat) for seat in places if seat not in repeaters)
    yield from ((BRAVE, seat) for seat, _ in guesses)


def _leaders(counts: Counter[int]) -> list[int]:
    return [seat for seat, count in counts.items() if count == max(counts.values())]
