"""Games set up for a test, and short ways to move them along."""

from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from game.core.chance import Chance
from game.core.contract import IllegalAction
from game.core.seats import Lineup, Seat
from game.match.match import Match
from game.match.record import Record
from game.rules.disguise import actions as act
from game.rules.disguise.kit import KIT
from game.rules.disguise.people import draw_identities
from game.rules.disguise.state import DisguiseDeal
from tests.support.editions import shipped
from tools.disguise.proof import mystery_for

RULES = shipped(KIT.id).rules
THINGS = RULES.things


def edition(case="blue-2", **options):
    return shipped(KIT.id, case=case, **options)


@cache
def mystery(case="blue-2", seed=0):
    return mystery_for(RULES, RULES.case[case], seed)


def lineup(*team_sizes, first=0):
    """A size of 1 is a person playing alone."""
    return Lineup(tuple(_seat("ABCDEFGHIJ"[index], size) for index, size in enumerate(team_sizes)), first)


def _seat(name, size):
    return Seat(name, members=tuple(f"{name}{member + 1}" for member in range(size)) if size > 1 else ())


def start(teams=(1, 1, 1), case="blue-2", *, first=0, top=(), **options):
    """`top` are cards put on top of the pile, so the first three go to seat 0, the next three to seat 1, and so on."""
    seats = lineup(*teams, first=first)
    identities = {} if case == "blue-1" else draw_identities(seats, THINGS.suspects, Chance(Random(0)))
    pile = (*top, *(card.id for card in mystery(case).cards if card.id not in top))
    deal = DisguiseDeal(mystery(case), identities, pile)
    return Match(KIT, Record(KIT.id, edition(case, **options), seats, 0, deal))


def do(match, *actions):
    for action in actions:
        match.act(match.actor, action)
    return match


def refused(match, action, seat=None):
    before = match.state
    with pytest.raises(IllegalAction):
        match.act(match.actor if seat is None else seat, action)
    return match.state == before


def idle(match):
    """One move that changes nobody's cards and tells nobody anything."""
    replay = act.Replay(match.state.mystery.tape.numbers[0])
    quiet = {"watch": act.FinishWatching(), "turn": replay, "decide": act.EndTurn()}
    if match.state.phase == "turn" and match.edition.options.free_replays:
        return do(match, act.Draw())
    return do(match, quiet.get(match.state.phase, act.Pass()))


def until(match, phase, seat=None):
    while not (match.state.phase == phase and seat in (None, match.state.turn)):
        idle(match)
    return match


def right(match):
    return act.Accuse(match.state.mystery.solution)


def wrong(match):
    one, other, *rest = (each for each in match.state.mystery.solution if each != RULES.lesson.murder)
    given = [RULES.lesson.murder] if match.state.mystery.lesson_cards else []
    return act.Accuse((replace(one, weapon=other.weapon), replace(other, weapon=one.weapon), *rest, *given))


def unmask_all(match):
    return do(match, *(act.Unmask(each.index, match.state.identities[each.index]) for each in match.state.masked))


def slip(match):
    person = match.state.masked[0].index
    return do(
        match, act.Unmask(person, next(each for each in THINGS.suspects if each != match.state.identities[person]))
    )


def question(match, *, sole=False):
    return next(each for each in match.view(None).questions if (len(each.fits) == 1) == sole)


def cards_with(letter, case="blue-2"):
    return [card.id for card in mystery(case).cards if letter in card.tags]


def cards_without(letter, case="blue-2"):
    return [card.id for card in mystery(case).cards if letter not in card.tags]


def events(match, kind, seat=None):
    return [event for event in match.log if isinstance(event, kind) and event.is_for(seat)]


def kinds(actions):
    return {type(action) for action in actions}
