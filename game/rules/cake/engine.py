"""Rules C1 to C14 and the options."""

from collections.abc import Sequence
from itertools import product

from msgspec.structs import replace

from game.core.board import Route
from game.core.chance import Chance
from game.core.contract import IllegalAction, Outcome, Step
from game.core.events import EVERYONE, Event, only
from game.core.seats import Lineup, round_from_left
from game.rules.cake import events as ev
from game.rules.cake.actions import Accuse, Answer, CakeAction, EndTurn, Look, Roll, Walk
from game.rules.cake.narration import describe
from game.rules.cake.reasoner import fill_sheet
from game.rules.cake.schema import BLANK, CRUMBS, CakeEdition
from game.rules.cake.state import CakeDeal, CakeState
from game.rules.cake.view import CakeView, Ending, Sheet


class CakeGame:
    def __init__(self, edition: CakeEdition) -> None:
        self.rules, self.options, self.board = edition.rules, edition.options, edition.board
        self._characters = [each.id for each in self.rules.characters]
        self._furniture = [each.id for each in self.rules.furniture]
        parts = product(self.rules.characters, self.rules.times, self.rules.drinks)
        self._decisions: list[CakeAction] = [EndTurn()]
        self._decisions += [Accuse(Answer(culprit.id, time.id, drink.id)) for culprit, time, drink in parts]

    @property
    def has_secrets(self) -> bool:
        return not self.options.together

    def deal(self, lineup: Lineup, chance: Chance) -> CakeDeal:
        time, *other_times = chance.shuffled(each.id for each in self.rules.times)
        drink, *other_drinks = chance.shuffled(each.id for each in self.rules.drinks)
        under: dict[str, str] = {}
        for pieces, clues in (self._characters, [*other_times, CRUMBS]), (self._furniture, other_drinks):
            blanks = [BLANK] * (len(pieces) - len(clues))
            under.update(zip(pieces, chance.shuffled(clues + blanks), strict=True))
        return CakeDeal(time, drink, under)

    def setup(self, lineup: Lineup, deal: CakeDeal) -> Step[CakeState]:
        if not self._could_be_dealt(deal):
            raise IllegalAction("the deal does not hold this game's bases")
        positions = {character: self.board.starts[character] for character in self._characters}
        state = CakeState(deal, positions, looked=((),) * lineup.size, turn=lineup.first)
        return Step(state, (ev.TurnBegan(EVERYONE, lineup.first),))

    def to_act(self, state: CakeState) -> tuple[int, ...]:
        return () if state.ending else (state.turn,)

    def legal(self, state: CakeState, seat: int) -> Sequence[CakeAction]:
        if seat not in self.to_act(state):
            return ()
        match state.phase:
            case "roll":
                return [Roll()]
            case "look":
                return [Look(piece) for piece in (self._furniture if state.face == "yellow" else self._characters)]
            case "walk":
                return [Walk(character, to) for character, routes in self._routes(state).items() for to in routes]
            case _:
                return self._decisions

    def apply(self, state: CakeState, seat: int, action: CakeAction, chance: Chance) -> Step[CakeState]:
        if action not in self.legal(state, seat):
            raise IllegalAction(f"seat {seat} may not {action} now")
        events: list[Event] = []
        match action:
            case Roll():
                state = self._roll(state, chance, events)
            case Look(piece):
                state = self._look(state, piece, events)
            case Walk(character, to):
                state = self._walk(state, character, to, events)
            case Accuse(answer):
                state = self._accuse(replace(state, turns_taken=state.turns_taken + 1), answer, events)
            case EndTurn():
                state = self._pass_turn(replace(state, turns_taken=state.turns_taken + 1), events)
        return Step(state, tuple(events))

    def view(self, state: CakeState, seat: int | None) -> CakeView:
        return CakeView(
            seat=seat,
            turn=state.turn,
            phase=state.phase,
            face=state.face,
            positions=dict(state.positions),
            routes=self._routes(state) if state.phase == "walk" else {},
            lifted=state.lifted,
            looked=state.looked,
            out=state.out,
            resting=state.resting,
            wrong_answers=state.wrong_answers,
            turns_taken=state.turns_taken,
            turns_to_bell=self._turns_to_bell(state),
            sheet=self._sheet(state, state.turn if self.options.together else seat),
            ending=state.ending,
        )

    def outcome(self, state: CakeState) -> Outcome | None:
        return Outcome(state.ending.winners, state.turns_taken, len(state.wrong_answers)) if state.ending else None

    def describe(self, event: Event, names: Sequence[str]) -> str:
        return describe(event, names, self.rules, self.board)

    def _could_be_dealt(self, deal: CakeDeal) -> bool:
        """A deal comes back from a save, where it may have been damaged."""
        times, drinks = ([each.id for each in things] for things in (self.rules.times, self.rules.drinks))
        if (
            deal.time not in times
            or deal.drink not in drinks
            or set(deal.under) != {*self._characters, *self._furniture}
        ):
            return False
        return all(
            sorted(base for base in (centre, *map(deal.under.__getitem__, pieces)) if base != BLANK) == sorted(clues)
            for pieces, centre, clues in (
                (self._characters, deal.time, [*times, CRUMBS]),
                (self._furniture, deal.drink, drinks),
            )
        )

    def _roll(self, state: CakeState, chance: Chance, events: list[Event]) -> CakeState:
        face = chance.pick(self.rules.die)
        events.append(ev.Rolled(EVERYONE, state.turn, face))
        state = replace(state, face=face, phase="walk" if isinstance(face, int) else "look")
        if state.phase == "walk" and not self._routes(state):
            events.append(ev.NobodyCouldWalk(EVERYONE, state.turn))
            return replace(state, phase="decide")
        return state

    def _routes(self, state: CakeState) -> dict[str, dict[str, Route]]:
        assert isinstance(state.face, int)
        taken = set(state.positions.values())
        routes = {}
        for character, space in state.positions.items():
            ways = self.board.shortest_routes(space, limit=state.face, blocked=taken, passages=self.options.passages)
            del ways[space]
            if ways:
                routes[character] = ways
        return routes

    def _walk(self, state: CakeState, character: str, to: str, events: list[Event]) -> CakeState:
        events.append(ev.Walked(EVERYONE, state.turn, character, self._routes(state)[character][to]))
        state = replace(state, positions={**state.positions, character: to}, phase="decide")
        piece = self.rules.piece_lifted_at(self.board.space[to], character)
        return self._look(state, piece, events) if piece else state

    def _look(self, state: CakeState, piece: str, events: list[Event]) -> CakeState:
        audience = EVERYONE if self.options.together else only(state.turn)
        saw = ev.Saw(audience, state.turn, piece, state.deal.under[piece])
        events += ev.Lifted(EVERYONE, state.turn, piece), saw
        looked = tuple(
            (*pieces, piece) if saw.is_for(seat) and piece not in pieces else pieces
            for seat, pieces in enumerate(state.looked)
        )
        return replace(state, looked=looked, lifted=piece, phase="decide")

    def _accuse(self, state: CakeState, answer: Answer, events: list[Event]) -> CakeState:
        seat, deal, seats = state.turn, state.deal, range(len(state.looked))
        events.append(ev.Accused(EVERYONE, seat, answer))
        all_or_nothing = not (self.options.together or self.options.second_chance)
        if all_or_nothing:
            events.append(
                ev.Checked(only(seat), seat, answer.culprit, deal.under[answer.culprit], deal.time, deal.drink)
            )
            state = replace(state, checked={**state.checked, seat: answer.culprit})
        if answer == deal.answer:
            return self._end(state, tuple(seats) if self.options.together else (seat,), events, solved=True)

        events.append(ev.WasWrong(EVERYONE, seat, is_out=all_or_nothing))
        state = replace(state, wrong_answers=(*state.wrong_answers, answer))
        if all_or_nothing:
            state = replace(state, out=(*state.out, seat))
            still_in = tuple(each for each in seats if each not in state.out)
            if len(still_in) <= 1:
                return self._end(state, still_in, events, solved=False)
        elif not self.options.together:
            state = replace(state, resting=(*state.resting, seat))
        return self._pass_turn(state, events)

    def _pass_turn(self, state: CakeState, events: list[Event]) -> CakeState:
        if self._turns_to_bell(state) == 0:
            events.append(ev.BellRang(EVERYONE))
            return self._end(state, (), events, solved=False)
        # Twice round, since everyone may have a turn to miss.
        for seat in [*round_from_left(state.turn, len(state.looked))] * 2:
            if seat in state.resting:
                events.append(ev.TurnMissed(EVERYONE, seat))
                state = replace(state, resting=tuple(each for each in state.resting if each != seat))
            elif seat not in state.out:
                break
        events.append(ev.TurnBegan(EVERYONE, seat))
        return replace(state, turn=seat, phase="roll", face=None, lifted=None)

    def _end(self, state: CakeState, winners: tuple[int, ...], events: list[Event], *, solved: bool) -> CakeState:
        events.append(ev.Ended(EVERYONE, winners, state.deal.answer, solved))
        return replace(state, phase="over", lifted=None, ending=Ending(winners, state.deal.answer, solved))

    def _turns_to_bell(self, state: CakeState) -> int | None:
        if not self.options.together:
            return None
        bell = self.rules.dinner_bell
        return max(0, bell.turns - state.turns_taken - bell.wrong_accusation * len(state.wrong_answers))

    def _sheet(self, state: CakeState, seat: int | None) -> Sheet | None:
        if seat is None:
            return None
        pieces, centre = list(state.looked[seat]), []
        if seat in state.checked:
            pieces.append(state.checked[seat])
            centre = [state.deal.time, state.deal.drink]
        return fill_sheet(self.rules, {piece: state.deal.under[piece] for piece in pieces}, state.wrong_answers, centre)
