"""A word of praise for each player, earned by what the table saw them do."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.events import Event
from game.rules.pie import events as ev
from game.words import phrase, phrases, tr, trn


class Praise(NamedTuple):
    title: str
    why: str


class _Feat(NamedTuple):
    title: str
    why: tuple[str, str]
    impressive: int
    """A count that is worth boasting of, by which feats of different kinds are compared."""


_SOLVING = _Feat(phrase("Top detective"), phrases("Cracked the case.", "Cracked {count} cases."), 0)
_FINDING = _Feat(phrase("Bloodhound"), phrases("Sniffed out a clue.", "Sniffed out {count} clues."), 6)
_DARING = _Feat(phrase("Daredevil"), phrases("Drew again, and won.", "Drew again, and won, {count} times."), 2)
_HITTING = _Feat(phrase("Deadeye"), phrases("Landed a pie.", "Landed {count} pies."), 3)
_DUCKING = _Feat(phrase("Artful dodger"), phrases("Ducked a pie.", "Ducked {count} pies."), 2)
_BEARING = _Feat(phrase("Good sport"), phrases("Took a pie, and smiled.", "Took {count} pies, and smiled."), 5)
_GUESSING = _Feat(phrase("Bold as brass"), phrases("Dared to guess.", "Dared to guess {count} times."), 1)
_SHARING = _Feat(phrase("Most generous"), phrases("Spilled a clue for us all.", "Spilled {count} clues for us all."), 2)
_SNEAKING = _Feat(phrase("Tunneller"), phrases("Took a secret passage.", "Took {count} secret passages."), 3)
_WALKING = _Feat(phrase("Explorer"), phrases("Took a step.", "Walked {count} steps."), 120)


def praise_for(events: Sequence[Event], players: int) -> list[Praise]:
    """Each seat's best feat. The most impressive are given out first, and none twice while there is another."""
    tally = Counter(_deeds(events))

    def merit(seat: int, feat: _Feat) -> float:
        return tally[seat, feat] / feat.impressive if feat.impressive else float("inf")

    ranked = sorted(tally, key=lambda deed: -merit(*deed))
    given: dict[int, _Feat] = {}
    for may_repeat in False, True:
        for seat, feat in ranked:
            if seat not in given and (may_repeat or feat not in given.values()):
                given[seat] = feat
    patient = Praise(tr("Most patient"), tr("Waited nicely for a turn."))
    return [
        Praise(tr(given[seat].title), trn(*given[seat].why, tally[seat, given[seat]])) if seat in given else patient
        for seat in range(players)
    ]


def _deeds(events: Sequence[Event]) -> Iterator[tuple[int, _Feat]]:
    for event in events:
        match event:
            case ev.Ended(winners=(seat,), solved=True):
                yield seat, _SOLVING
            case ev.FoundClue(seat=seat):
                yield seat, _FINDING
            case ev.Pocketed(seat=seat, count=count):
                yield from [(seat, _DARING)] * (count - 1)
            case ev.Hit(at=victim, splat=splat) | ev.Splatted(seat=victim, splat=splat):
                yield from ((splat.thrower, _HITTING), (victim, _BEARING))
            case ev.Missed(at=seat):
                yield seat, _DUCKING
            case ev.AccusedWrongly(seat=seat) | ev.Retired(seat=seat):
                yield seat, _GUESSING
            case ev.Spilled(seat=seat, clues=clues):
                yield from [(seat, _SHARING)] * len(clues)
            case ev.TookPassage(seat=seat):
                yield seat, _SNEAKING
            case ev.Walked(seat=seat, route=route):
                yield from [(seat, _WALKING)] * (len(route) - 1)
