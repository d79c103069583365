"""A card as Inspector Pry reads it out, saving a name for later."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from game.rules.disguise.cards import SeenCard
from game.words import tr


def without_names(card: SeenCard, names: Iterable[str]) -> SeenCard:
    """The highlighted phrases are left as they are, and move with the text."""
    for name in names:
        for found in reversed(list(re.finditer(rf"(?<!\w){re.escape(name)}(?!\w)", card.text, re.IGNORECASE))):
            if not any(0 <= found.start() - end.start < len(end.phrase) for end in card.loose_ends):
                card = _covered(card, *found.span())
    return card


def _covered(card: SeenCard, start: int, stop: int) -> SeenCard:
    cover = tr("a certain somebody")
    cover = cover if start else cover[0].upper() + cover[1:]
    shift = len(cover) - (stop - start)
    ends = (replace(end, start=end.start + shift) if end.start >= stop else end for end in card.loose_ends)
    return replace(card, text=card.text[:start] + cover + card.text[stop:], loose_ends=tuple(ends))
