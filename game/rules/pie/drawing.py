"""Drawing a room's top card: P9 and P10."""

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.events import EVERYONE, Event, only
from game.core.seats import others_from_left, with_seat
from game.rules.pie import events as ev
from game.rules.pie.decks import may_draw, put_card_away
from game.rules.pie.hands import pocket
from game.rules.pie.reach import in_reach
from game.rules.pie.revealing import begin_showdown
from game.rules.pie.schema import ACTION_CARDS, ActionCard, PieEdition
from game.rules.pie.state import PieState
from game.rules.pie.turns import pass_turn


def draw(edition: PieEdition, state: PieState, chance: Chance, events: list[Event]) -> PieState:
    room = state.here
    card, rest = state.decks[room][0], state.decks[room][1:]
    last_drew_in = with_seat(state.last_drew_in, state.turn, room)
    state = replace(state, decks={**state.decks, room: rest}, last_drew_in=last_drew_in, has_drawn=True)
    if card in ACTION_CARDS:
        return _show_action(edition, state, card, chance, events)
    return _keep_clue(edition, state, card, chance, events)


def _keep_clue(edition: PieEdition, state: PieState, clue: str, chance: Chance, events: list[Event]) -> PieState:
    seat, room = state.turn, state.here
    state = replace(
        state,
        clues_found_in={**state.clues_found_in, room: state.clues_found_in[room] + 1},
        dry_draws_in={**state.dry_draws_in, room: 0},
    )
    events.append(ev.FoundClue(EVERYONE, seat, room, state.clues_found))
    if edition.options.push_your_luck:
        state = replace(state, haul=(*state.haul, clue))
    else:
        events.append(ev.SawClue(only(seat), seat, clue))
        state = replace(state, hands=with_seat(state.hands, seat, (*state.hands[seat], clue)))
    if state.clues_found == edition.rules.clues_to_find:
        return _end_hunt(edition, pocket(state, events), chance, events)
    return state if may_draw(state) or in_reach(edition, state) else pass_turn(edition, state, events)


def _end_hunt(edition: PieEdition, state: PieState, chance: Chance, events: list[Event]) -> PieState:
    if edition.options.showdown:
        return begin_showdown(edition, state, chance, events)
    events.append(ev.ScrambleBegan(EVERYONE))
    reserve = *state.reserve, *(card for deck in state.decks.values() for card in deck)
    state = replace(state, decks=dict.fromkeys(state.decks, ()), reserve=reserve)
    return replace(pass_turn(edition, state, events), stage="finale")  # The finder is the last to drop any.


def _show_action(
    edition: PieEdition, state: PieState, card: ActionCard, chance: Chance, events: list[Event]
) -> PieState:
    seat, room = state.turn, state.here
    events.append(ev.DrewAction(EVERYONE, seat, room, card))
    if card != "splat":
        state = pocket(state, events)
    dry_draws_in = {**state.dry_draws_in, room: state.dry_draws_in[room] + 1}
    state = replace(state, card=card, phase=card, owing=_who_carries_out(card, state), dry_draws_in=dry_draws_in)
    if state.owing:
        return state
    events.append(ev.Fizzled(EVERYONE, seat, card))
    return put_card_away(edition, state, chance, events)


def _who_carries_out(card: ActionCard, state: PieState) -> tuple[int, ...]:
    seat = state.turn
    opponents = others_from_left(seat, state.size)
    match card:
        case "splat":
            return tuple(opponents)
        case "forfeit":
            return (seat,) if state.props[seat] else ()
        case "reveal":
            return (seat,) if state.hands[seat] else ()
        case "all-reveal":
            return tuple(each for each in (seat, *opponents) if state.hands[each])
