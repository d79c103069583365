"""Accusing, unmasking and the Final Suspense Round (D13 to D16, D18)."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.events import EVERYONE, Event, only
from game.rules.disguise import events as ev
from game.rules.disguise.actions import Accuse
from game.rules.disguise.cases import Case, draw_solution
from game.rules.disguise.murders import PARTS, Murder
from game.rules.disguise.proofs import prove
from game.rules.disguise.rounds import begin_go, begin_round, next_go
from game.rules.disguise.schema import DisguiseRules
from game.rules.disguise.state import DisguiseState
from game.rules.disguise.view import Ending, Guess, Suspense, Victory


class Accusations:
    def __init__(self, rules: DisguiseRules, case: Case) -> None:
        self._rules, self._case = rules, case
        self._filled_in = rules.lesson.murder if case.introductory else None
        self.example = Accuse(draw_solution(case, rules.things, Chance(Random(0)), self._filled_in))
        """The same in every game of the case, so it gives nothing away."""

    def is_filled_in(self, murders: Sequence[Murder]) -> bool:
        """A form may be wrong in any way, even against the case's row, but it must be complete."""
        things = self._rules.things
        return (
            len(murders) == self._case.murders
            and all(murder.part(part) in things.for_part(part) for murder in murders for part in PARTS)
            and (self._filled_in is None or self._filled_in in murders)
        )

    def accuse(self, state: DisguiseState, murders: Sequence[Murder], events: list[Event]) -> DisguiseState:
        seat, accusation, solution = state.turn, tuple(sorted(murders)), state.mystery.solution
        events += ev.Accused(EVERYONE, seat), ev.Checked(only(seat), seat, accusation, solution)
        state = _turn_taken(state)
        state = state.with_side(seat, replace(state.sides[seat], accusation=accusation))
        if accusation != solution:
            events.append(ev.WasWrong(EVERYONE, seat))
            return self._move_on(replace(state, out=(*state.out, seat)), events)
        events.append(ev.WasRight(EVERYONE, seat))
        if state.masked:
            return replace(state, phase="unmask")
        return self._end(state, (seat,), "unmasked" if state.identities else "solved", events)

    def end_turn(self, state: DisguiseState, events: list[Event]) -> DisguiseState:
        if state.suspense:
            events.append(ev.Passed(EVERYONE, state.turn))
        return self._move_on(_turn_taken(state), events)

    def unmask(self, state: DisguiseState, person: int, suspect: str, events: list[Event]) -> DisguiseState:
        seat = state.turn
        guess = Guess(seat, state.people[person], suspect, right=state.identities[person] == suspect)
        events.append(ev.Guessed(EVERYONE, guess))
        state = replace(state, guesses=(*state.guesses, guess))
        if guess.right:
            return state if state.masked else self._end(state, (seat,), "unmasked", events)
        state = replace(state, out=(*state.out, seat))
        if state.suspense is None:
            waiting = tuple(each for each in state.seats_from(seat) if each not in state.out)
            state = replace(state, suspense=Suspense(seat, waiting))
        return self._move_on(state, events)

    def _move_on(self, state: DisguiseState, events: list[Event]) -> DisguiseState:
        if state.suspense is None:
            return next_go(state, events) if state.order else self._end(state, (), "nobody", events)
        if not state.suspense.waiting:
            return self._end(state, (state.suspense.first_to_solve,), "first-to-solve", events)
        seat, *others = state.suspense.waiting
        state = replace(state, suspense=replace(state.suspense, waiting=tuple(others)))
        if state.round == "suspense":
            return begin_go(state, seat, events)
        return begin_round(state, "suspense", seat, events)

    def _end(
        self, state: DisguiseState, winners: tuple[int, ...], victory: Victory, events: list[Event]
    ) -> DisguiseState:
        proofs = prove(self._rules, self._case, state.mystery)
        ending = Ending(winners, victory, state.mystery.solution, dict(state.identities), proofs)
        events.append(ev.Ended(EVERYONE, ending))
        return replace(state, phase="over", ending=ending)


def _turn_taken(state: DisguiseState) -> DisguiseState:
    """A try in the Final Suspense Round is not a turn."""
    return state if state.suspense else replace(state, turns_taken=state.turns_taken + 1)
