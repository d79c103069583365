"""A master's plans: which card to seek, which to part with, and when to gamble."""

from math import prod

from game.rules.disguise.cards import SeenCard
from game.rules.disguise.knowledge import Knowledge
from game.rules.disguise.murders import KIND_OF, LETTER_OF, PARTS, Letter, Part
from game.rules.disguise.view import DisguiseView

CARDS_PER_MURDER = 4
"""About how many it takes to solve a case."""
BREAKTHROUGH = 0.3
"""The chance that one more card finishes the case, for someone who is nearly there."""
WIDE_CHOICE = 3
"""With this many new cards in other hands, one of them is likely to have the letter that is needed."""


def should_request(known: Knowledge) -> bool:
    """Living on a rival's cards only ever catches up with it, so draw until it is clear what is missing."""
    # A rival who has handed back an old card can do so again, and the pile never does.
    was_fobbed_off = len(known.sheet.received) > len(known.sheet.cards)
    return not was_fobbed_off and known.cards_to_be_had >= WIDE_CHOICE and bool(known.short_list)


def doubt_by_letter(known: Knowledge) -> dict[Letter, float]:
    """Higher for the letters that it has most need of."""
    return {LETTER_OF[part]: _doubt(known, part) for part in PARTS}


def _doubt(known: Knowledge, part: Part) -> float:
    if known.short_list:
        # The fewer solutions remain when a part is ignored, the more of the doubt lies in that part.
        others = [each for each in PARTS if each != part]
        blurred = {frozenset(tuple(map(murder.part, others)) for murder in each) for each in known.short_list}
        return -len(blurred)
    named = {thing for clause in known.facts if clause.holds for each, thing in clause.parts if each == part}
    # A suspect is the harder to find by elimination.
    return -len(named) + (0.5 if KIND_OF[part] == "suspect" else 0)


def card_worth(card: SeenCard) -> int:
    """A tie tells more than anything that is ruled out, and a long tie more than a short one."""
    if not card.says:
        return len(card.tags)
    return 2 * len(card.tags) if card.says[0].holds else len(card.says) if len(card.says[0].parts) == 1 else 0


def should_gamble(known: Knowledge) -> bool:
    """Whether a guess now is likelier to win than racing the rivals for the last card."""
    view = known.view
    rivals_fail = prod(1 - _threat(view, rival) for rival in view.order if rival != view.seat)
    by_waiting = rivals_fail * BREAKTHROUGH / (1 - rivals_fail * (1 - BREAKTHROUGH))
    return by_waiting < 1 / 2 and bool(known.short_list) and by_waiting < 1 / len(known.short_list)


def _threat(view: DisguiseView, rival: int) -> float:
    """The chance that a rival solves the case on its next turn."""
    to_solve = view.case.murders - view.case.introductory
    progress = (view.cards_seen[rival] + 1) / (CARDS_PER_MURDER * to_solve)
    return BREAKTHROUGH * min(1, max(0, progress - 0.6))
