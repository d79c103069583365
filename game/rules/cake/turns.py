"""Passing the turn, and ending the game: C12 to C14, `second_chance`, sealed guesses and the dinner bell."""

from msgspec.structs import replace

from game.core.events import EVERYONE, Event, only
from game.core.seats import others_from_left, round_from_left
from game.rules.cake import dog
from game.rules.cake import events as ev
from game.rules.cake.actions import Answer
from game.rules.cake.schema import CakeEdition
from game.rules.cake.state import CakeState
from game.rules.cake.view import Ending


def end_turn(edition: CakeEdition, state: CakeState, events: list[Event]) -> CakeState:
    return _pass_turn(edition, _counted(state), events)


def accuse(edition: CakeEdition, state: CakeState, answer: Answer, events: list[Event]) -> CakeState:
    seat, deal, seats, options = state.turn, state.deal, range(len(state.looked)), edition.options
    if options.seals_guesses:
        return end_turn(edition, _seal(state, answer, events), events)
    events.append(ev.Accused(EVERYONE, seat, answer))
    state = _counted(state)
    if not (options.together or options.second_chance or options.riddles):
        events.append(ev.Checked(only(seat), seat, answer.culprit, deal.under[answer.culprit], deal.time, deal.drink))
        state = replace(state, checked={**state.checked, seat: answer.culprit})
    if answer == deal.answer:
        return _end(state, tuple(seats) if options.together else (seat,), events, solved=True)
    state = _pay_for(edition, state, seat, answer, events)
    return _last_one_in(state, events) or _pass_turn(edition, state, events)


def turns_to_bell(edition: CakeEdition, state: CakeState) -> int | None:
    if not edition.options.together:
        return None
    bell = edition.rules.bell_for(edition.options)
    return max(0, bell.turns - state.turns_taken - bell.wrong_accusation * len(state.wrong_answers))


def ends_by_itself(edition: CakeEdition, state: CakeState) -> bool:
    """Whether a turn has nothing left in it: no clue to see, and no last chance to guess."""
    is_idle = edition.options.brisk and state.phase == "decide" and state.lifted is None
    return is_idle and not state.sealed and turns_to_bell(edition, state) != 1


def _counted(state: CakeState) -> CakeState:
    return state if state.last_call else replace(state, turns_taken=state.turns_taken + 1)


def _seal(state: CakeState, answer: Answer, events: list[Event]) -> CakeState:
    seat = state.turn
    events.append(ev.Sealed(EVERYONE, seat))
    if not state.sealed:
        others = others_from_left(seat, len(state.looked))
        state = replace(state, yet_to_guess=tuple(each for each in others if each not in state.out))
    return replace(state, sealed={**state.sealed, seat: answer})


def _pay_for(edition: CakeEdition, state: CakeState, seat: int, answer: Answer, events: list[Event]) -> CakeState:
    options = edition.options
    is_out = not (options.together or options.second_chance)
    events.append(ev.WasWrong(EVERYONE, seat, is_out))
    state = replace(state, wrong_answers=(*state.wrong_answers, answer))
    if is_out:
        return replace(state, out=(*state.out, seat))
    return state if options.together else replace(state, resting=(*state.resting, seat))


def _last_one_in(state: CakeState, events: list[Event]) -> CakeState | None:
    still_in = tuple(each for each in range(len(state.looked)) if each not in state.out)
    return _end(state, still_in, events, solved=False) if state.out and len(still_in) <= 1 else None


def _pass_turn(edition: CakeEdition, state: CakeState, events: list[Event]) -> CakeState:
    if turns_to_bell(edition, state) == 0:
        events.append(ev.BellRang(EVERYONE))
        return _end(state, (), events, solved=False)
    if state.sealed:
        return _finish_round(edition, state, events)
    return _next_turn(edition, dog.after_a_turn(edition, state, events), state.turn, events)


def _next_turn(edition: CakeEdition, state: CakeState, after: int, events: list[Event]) -> CakeState:
    # Twice round, since everyone may have a turn to miss.
    for seat in [*round_from_left(after, len(state.looked))] * 2:
        if seat in state.resting:
            state = _miss_turn(state, seat, events)
        elif seat not in state.out:
            break
    return _begin_turn(edition, state, seat, events)


def _finish_round(edition: CakeEdition, state: CakeState, events: list[Event]) -> CakeState:
    """Those still to play have their turns. Those who played before the first envelope then get a last call."""
    size = len(state.looked)
    state = replace(state, yet_to_guess=tuple(each for each in state.yet_to_guess if each != state.turn))
    if not state.yet_to_guess:
        return _open_envelopes(edition, state, events)
    seat = state.yet_to_guess[0]
    has_played = (seat - state.first) % size < (next(iter(state.sealed)) - state.first) % size
    if not has_played and seat not in state.resting:
        return _begin_turn(edition, state, seat, events)
    if not has_played:
        state = _miss_turn(state, seat, events)
    events.append(ev.LastCall(EVERYONE, seat))
    return replace(state, turn=seat, phase="decide", face=None, lifted=None, last_call=True)


def _open_envelopes(edition: CakeEdition, state: CakeState, events: list[Event]) -> CakeState:
    guesses = tuple(ev.Guess(seat, answer, answer == state.deal.answer) for seat, answer in state.sealed.items())
    events.append(ev.Opened(EVERYONE, guesses))
    state = replace(state, sealed={}, last_call=False)
    if winners := tuple(sorted(each.seat for each in guesses if each.right)):
        wrong = tuple(each.answer for each in guesses if not each.right)
        return _end(replace(state, wrong_answers=state.wrong_answers + wrong), winners, events, solved=True)
    for guess in guesses:
        state = _pay_for(edition, state, guess.seat, guess.answer, events)
    return _last_one_in(state, events) or _next_turn(edition, state, state.first - 1, events)


def _miss_turn(state: CakeState, seat: int, events: list[Event]) -> CakeState:
    events.append(ev.TurnMissed(EVERYONE, seat))
    return replace(state, resting=tuple(each for each in state.resting if each != seat))


def _begin_turn(edition: CakeEdition, state: CakeState, seat: int, events: list[Event]) -> CakeState:
    events.append(ev.TurnBegan(EVERYONE, seat))
    state = replace(state, turn=seat, phase="roll", face=None, lifted=None, last_call=False)
    return replace(state, phase="decide") if dog.is_out_of_clues(edition, state) else state


def _end(state: CakeState, winners: tuple[int, ...], events: list[Event], *, solved: bool) -> CakeState:
    events.append(ev.Ended(EVERYONE, winners, state.deal.answer, solved))
    return replace(state, phase="over", lifted=None, ending=Ending(winners, state.deal.answer, solved))
