"""Pies that are picked up and thrown, and the one that a wrong accusation earns: C3 to C6, and C8."""

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.events import EVERYONE, Event, only
from game.core.seats import with_seat
from game.rules.pie import events as ev
from game.rules.pie.actions import Answer, LetFly
from game.rules.pie.decks import may_draw
from game.rules.pie.schema import DIE_SIDES, HANDICAPS, PieEdition
from game.rules.pie.state import PieState
from game.rules.pie.turns import pass_turn
from game.rules.pie.view import Splat

_FACE = range(28, 73)
"""Where a pie that nobody aimed may land, in percents of a portrait."""


def pick_up(state: PieState, events: list[Event]) -> PieState:
    if state.here not in state.lying:
        return state
    lying = dict(state.lying)
    missile = lying.pop(state.here)
    events.append(ev.PickedUp(EVERYONE, state.turn, state.here, missile))
    return _hand_pie(replace(state, lying=lying), state.turn, missile)


def keep_pie(state: PieState, missile: str, events: list[Event]) -> PieState:
    events.append(ev.KeptPie(EVERYONE, state.turn, missile))
    return _hand_pie(state, state.turn, missile)


def take_aim(state: PieState, rival: int, events: list[Event]) -> PieState:
    events.append(ev.TookAim(EVERYONE, state.turn, rival))
    return replace(state, phase="aim", aimed_in=state.phase, aiming_at=rival)


def let_fly(edition: PieEdition, state: PieState, throw: LetFly, chance: Chance, events: list[Event]) -> PieState:
    seat, rival = state.turn, state.aiming_at
    assert rival is not None
    missile, odds, face = state.carried[seat][0], state.handicaps[seat], None
    if throw.hit is None:
        face = 1 + chance.below(DIE_SIDES)
        throw = LetFly(face > DIE_SIDES - odds, chance.pick(_FACE), chance.pick(_FACE))
    next_odds = odds - 1 if throw.hit else odds + 1
    state = replace(
        state,
        phase=state.aimed_in,
        has_thrown=True,
        aiming_at=None,
        carried=with_seat(state.carried, seat, state.carried[seat][1:]),
        handicaps=with_seat(state.handicaps, seat, next_odds if next_odds in HANDICAPS else odds),
    )
    if not throw.hit:
        events.append(ev.Missed(EVERYONE, seat, rival, missile, face))
        return _carry_on(edition, _hand_pie(state, rival, missile), events)
    # The newest, which the scramble would be the last to give away.
    clue, splat = state.unread(seat, rival)[-1], Splat(seat, missile, throw.x, throw.y)
    events += ev.Hit(EVERYONE, seat, rival, splat, face), ev.ReadClue(only(seat), seat, rival, clue)
    read = with_seat(state.read, seat, (*state.read[seat], clue))
    state = replace(_smear(state, rival, splat), read=read)
    if bare := [room.id for room in edition.rules.rooms if room.id not in state.lying]:
        larder = chance.pick(bare)
        events.append(ev.Baked(EVERYONE, larder, missile))
        state = replace(state, lying={**state.lying, larder: missile})
    return _carry_on(edition, state, events)


def accuse_wrongly(edition: PieEdition, state: PieState, slip: Answer, chance: Chance, events: list[Event]) -> PieState:
    seat, missiles = state.turn, list(edition.rules.missiles(edition.options))
    missile = slip.pie if slip.pie in missiles else chance.pick(missiles)
    splat = Splat(seat, missile, chance.pick(_FACE), chance.pick(_FACE))
    events += ev.Accused(EVERYONE, seat), ev.AccusedWrongly(EVERYONE, seat, slip, splat)
    state = replace(_smear(state, seat, splat), wrong_slips=(*state.wrong_slips, slip), wiping=(*state.wiping, seat))
    return pass_turn(edition, state, events)


def _carry_on(edition: PieEdition, state: PieState, events: list[Event]) -> PieState:
    has_more_to_do = state.phase == "roll" or may_draw(state) or state.here == edition.rules.accusation_room.id
    return state if has_more_to_do else pass_turn(edition, state, events)


def _hand_pie(state: PieState, seat: int, missile: str) -> PieState:
    return replace(state, carried=with_seat(state.carried, seat, (*state.carried[seat], missile)))


def _smear(state: PieState, seat: int, splat: Splat) -> PieState:
    return replace(state, splats=with_seat(state.splats, seat, (*state.splats[seat], splat)))
