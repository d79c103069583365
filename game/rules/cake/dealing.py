"""Set-up: C1 to C5."""

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.contract import IllegalAction
from game.core.seats import Lineup
from game.rules.cake.riddles import Riddles
from game.rules.cake.riddling import hide_riddles, is_proved
from game.rules.cake.schema import BLANK, CRUMBS, CakeEdition, CakeRules
from game.rules.cake.state import CakeDeal, CakeState


def deal(rules: CakeRules, chance: Chance) -> CakeDeal:
    time, *other_times = chance.shuffled(each.id for each in rules.times)
    drink, *other_drinks = chance.shuffled(each.id for each in rules.drinks)
    under: dict[str, str] = {}
    for pieces, clues in (rules.characters, [*other_times, CRUMBS]), (rules.furniture, other_drinks):
        blanks = [BLANK] * (len(pieces) - len(clues))
        under.update(zip((piece.id for piece in pieces), chance.shuffled(clues + blanks), strict=True))
    return CakeDeal(time, drink, under)


def deal_for(edition: CakeEdition, chance: Chance) -> CakeDeal:
    """The answer is drawn first, so that a case code has the same one under any options."""
    dealt = deal(edition.rules, chance)
    if edition.options.riddles:
        under = hide_riddles(Riddles(edition.rules), dealt.answer, chance)
        dealt = replace(dealt, under=under, culprit=dealt.answer.culprit)
    return replace(dealt, trail=chance.shuffled(dealt.under)) if edition.options.has_dog else dealt


def opening_state(edition: CakeEdition, lineup: Lineup, dealt: CakeDeal) -> CakeState:
    is_whole = _has_sound_riddles if edition.options.riddles else _is_whole
    to_visit = sorted(dealt.under) if edition.options.has_dog else []
    if not is_whole(edition.rules, dealt) or sorted(dealt.trail) != to_visit:
        raise IllegalAction("the deal does not hold this game's bases")
    positions = {each.id: edition.board.starts[each.id] for each in edition.rules.characters}
    looked, first = ((),) * lineup.size, lineup.first
    return CakeState(dealt, positions, looked, first, first=first, trail=dealt.trail, dog_waits=edition.options.dog)


def _has_sound_riddles(rules: CakeRules, dealt: CakeDeal) -> bool:
    riddles, clues = Riddles(rules), [clue for clue in dealt.under.values() if clue != BLANK]
    given, pieces = riddles.among(clues), {each.id for each in (*rules.characters, *rules.furniture)}
    is_complete = dealt.culprit and set(dealt.under) == pieces and len(given) == len(clues)
    return bool(is_complete) and is_proved(riddles, given, dealt.answer)


def _is_whole(rules: CakeRules, dealt: CakeDeal) -> bool:
    """A deal comes back from a save, where it may have been damaged."""
    characters, furniture, times, drinks = (
        [each.id for each in things] for things in (rules.characters, rules.furniture, rules.times, rules.drinks)
    )
    if (
        dealt.culprit
        or dealt.time not in times
        or dealt.drink not in drinks
        or set(dealt.under) != {*characters, *furniture}
    ):
        return False
    return all(
        sorted(base for base in (centre, *map(dealt.under.__getitem__, pieces)) if base != BLANK) == sorted(clues)
        for pieces, centre, clues in ((characters, dealt.time, [*times, CRUMBS]), (furniture, dealt.drink, drinks))
    )
