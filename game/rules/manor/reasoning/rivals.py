"""What the other players probably hold, and how near they are to the answer, judged from one seat's evidence."""

from collections.abc import Iterator, Mapping
from math import prod
from random import Random

from msgspec.structs import replace

from game.rules.manor.reasoning.counting import Cell, Deals, tally
from game.rules.manor.reasoning.evidence import Evidence
from game.rules.manor.reasoning.steps import plain_conclusions
from game.rules.manor.view import ASIDE, Entry, Suggestion

_IMAGINED = 8
"""Rivals' notebooks, all together."""
_HONESTY = 4
"""How many times likelier a player is to name a card if it is not their own."""


def hunches(evidence: Evidence) -> dict[Cell, int]:
    """Weights for the deals. Players seldom name their own cards, unless they have been caught at it."""
    certain = tally(evidence)
    named = {(card, each.by) for each in evidence.record if each and each.by != evidence.seat for card in each.cards}
    bluffers = {seat for card, seat in named if certain.chance(card, seat) == 1}
    doubted = {(card, seat) for card, seat in named if seat not in bluffers}
    return {cell: 1 if cell in doubted else _HONESTY for cell in certain.counts}


def imagine(deals: Deals, evidence: Evidence, corners_seen: Mapping[int, int], random: Random) -> Iterator[list[int]]:
    """For each of a few of the deals, how many answers each rival would have left.

    `corners_seen` has the rivals to imagine, each with the number of corner cards that it has looked at.
    """
    for _ in range(max(1, _IMAGINED // len(corners_seen))):
        deal = deals.pick(random)
        notebooks = (_evidence_of(rival, evidence, deal, seen) for rival, seen in corners_seen.items())
        yield [prod(map(len, plain_conclusions(each).possible)) for each in notebooks]


def _evidence_of(rival: int, ours: Evidence, deal: Mapping[str, int], corners_seen: int) -> Evidence:
    def as_seen(entry: Entry | None) -> Entry | None:
        if not isinstance(entry, Suggestion) or entry.shown_by is None:
            return entry
        card = entry.card or next(card for card in entry.cards if deal[card] == entry.shown_by)
        return replace(entry, card=card if rival in (entry.by, entry.shown_by) else None)

    in_corners = [card for card, holder in deal.items() if holder == ASIDE and card not in ours.face_up]
    return replace(
        ours,
        seat=rival,
        hand=tuple(card for card, holder in deal.items() if holder == rival),
        record=tuple(map(as_seen, ours.record)),
        corner_cards=tuple(in_corners[:corners_seen]),
    )
