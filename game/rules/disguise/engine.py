"""Rules D5 to D20 and the options, as the contract takes them."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.contract import IllegalAction, Outcome, Step
from game.core.events import EVERYONE, Event, only
from game.core.faults import BadInput
from game.core.seats import Lineup
from game.rules.disguise import actions as act
from game.rules.disguise import events as ev
from game.rules.disguise import hands, interrogation, rounds
from game.rules.disguise.accusation import Accusations
from game.rules.disguise.actions import DisguiseAction
from game.rules.disguise.generator import generate
from game.rules.disguise.narration import describe
from game.rules.disguise.people import draw_identities, people_at
from game.rules.disguise.schema import DisguiseEdition
from game.rules.disguise.state import DisguiseDeal, DisguiseState, Side
from game.rules.disguise.tape.captions import tape_notes
from game.rules.disguise.tape.questions import questions_for
from game.rules.disguise.view import DisguiseView, Showing
from game.rules.disguise.viewing import build_view
from game.words import trn


class DisguiseGame:
    def __init__(self, edition: DisguiseEdition) -> None:
        self.rules, self.options = edition.rules, edition.options
        self.case = self.rules.case_called(self.options.case)
        self._accusations = Accusations(self.rules, self.case)

    @property
    def has_secrets(self) -> bool:
        return True

    def deal(self, lineup: Lineup, chance: Chance) -> DisguiseDeal:
        self._check_lineup(lineup)
        # First, so that a case and a seed give one mystery, whoever is playing.
        mystery = generate(self.rules, self.case, chance)
        pile = chance.shuffled(card.id for card in mystery.cards)
        identities = {} if self.case.introductory else draw_identities(lineup, self.rules.things.suspects, chance)
        return DisguiseDeal(mystery, identities, pile)

    def setup(self, lineup: Lineup, deal: DisguiseDeal) -> Step[DisguiseState]:
        people = people_at(lineup, deal.identities)
        cast, script, tape = self.rules.cast, self.rules.script, deal.mystery.tape
        state = DisguiseState(
            mystery=deal.mystery,
            identities=deal.identities,
            people=people,
            questions=questions_for(cast, script, tape) if deal.identities else (),
            notes=tuple(tape_notes(cast, script, tape, each.number) for each in tape.scenes if self.options.tape_notes),
            sides=(Side(hand=(), held=()),) * lineup.size,
            pile=deal.pile,
            first=lineup.first,
            turn=lineup.first,
            everyone_asks=self.options.everyone_asks,
            par=deal.par,
        )
        events: list[Event] = [ev.CaseOpened(EVERYONE, self.case)]
        events += (
            ev.IdentityDrawn(only(people[each].seat), people[each], who) for each, who in deal.identities.items()
        )
        for seat in range(lineup.size):
            for _ in range(self.rules.deck.hand):
                state = hands.take_from_pile(state, seat, events)
        return Step(rounds.show_next_scene(state, events), tuple(events))

    def to_act(self, state: DisguiseState) -> tuple[int, ...]:
        if state.ending:
            return ()
        if state.showing:
            # Every seat, so that a computer player never stops the tape while a person is watching.
            return tuple(range(len(state.sides)))
        if state.asking:
            return (state.asking.asked.seat,)
        return (state.requesting.asked if state.requesting else state.turn,)

    def legal(self, state: DisguiseState, seat: int) -> Sequence[DisguiseAction]:
        if seat not in self.to_act(state):
            return ()
        is_own_go = state.phase not in ("watch", "answer", "give")
        return [*self._moves(state, seat), *([act.TakeHint()] if is_own_go and self._hints_left(state) else [])]

    def _moves(self, state: DisguiseState, seat: int) -> Sequence[DisguiseAction]:
        match state.phase:
            case "watch":
                return [act.FinishWatching()]
            case "turn":
                return [
                    *([act.Draw()] if state.pile else []),
                    *hands.possible_requests(state),
                    *map(act.Replay, state.shown),
                    *self._questions(state),
                ]
            case "ask":
                return [*self._questions(state), act.Pass()]
            case "answer":
                return interrogation.possible_answers(state)
            case "request":
                return [*hands.possible_requests(state), act.Pass()]
            case "give":
                assert state.requesting is not None
                owed = hands.cards_owed(state, seat, state.requesting.letter, withholding=self.options.withholding)
                return [act.Give(card) for card in owed]
            case "decide":
                return [act.EndTurn(), self._accusations.example]
            case _:
                return self._unmaskings(state)

    def _questions(self, state: DisguiseState) -> list[DisguiseAction]:
        questions = interrogation.possible_questions(state, aloud=self.options.own_answers)
        return [*questions, *(self._unmaskings(state) if self.options.unmasking else ())]

    def _unmaskings(self, state: DisguiseState) -> list[act.Unmask]:
        return [act.Unmask(each.index, who) for each in state.masked for who in self.rules.things.suspects]

    def _hints_left(self, state: DisguiseState) -> int:
        return (self.options.tape_hints or 0) - state.sides[state.turn].hints_taken

    def apply(self, state: DisguiseState, seat: int, action: DisguiseAction, chance: Chance) -> Step[DisguiseState]:
        if self._as_listed(action) not in self.legal(state, seat):
            raise IllegalAction(f"seat {seat} may not {action} now")
        events: list[Event] = []
        return Step(self._play(state, action, events), tuple(events))

    def view(self, state: DisguiseState, seat: int | None) -> DisguiseView:
        return build_view(state, seat, self.rules, self.case)

    def outcome(self, state: DisguiseState) -> Outcome | None:
        if state.ending is None:
            return None
        wrong = sum(side.accusation not in (None, state.mystery.solution) for side in state.sides)
        return Outcome(state.ending.winners, state.turns_taken, wrong)

    def describe(self, event: Event, names: Sequence[str]) -> str:
        return describe(event, names, self.rules)

    def _check_lineup(self, lineup: Lineup) -> None:
        sides, most_people = self.rules.players, self.rules.teams.most_people
        if not sides.fewest <= lineup.size <= sides.most:
            message = trn(
                "{game} is for 1 side, not {count}.",
                "{game} is for {fewest} to {most} sides, not {count}.",
                sides.most,
                game=self.rules.title,
                fewest=sides.fewest,
                most=sides.most,
                count=lineup.size,
            )
            raise BadInput.one("", message)
        if (people := len(people_at(lineup, {}))) > most_people:
            message = trn(
                "{game} is for 1 person, not {count}.",
                "{game} is for up to {most} people, not {count}.",
                most_people,
                game=self.rules.title,
                most=most_people,
                count=people,
            )
            raise BadInput.one("", message)

    def _as_listed(self, action: DisguiseAction) -> DisguiseAction | None:
        """The example that stands for an open-ended action, or None if the action is ill-formed."""
        match action:
            case act.Accuse(murders):
                return self._accusations.example if self._accusations.is_filled_in(murders) else None
            case act.AskAloud(person, text):
                return act.AskAloud(person) if len(text) <= interrogation.LONGEST_QUESTION else None
        return action

    def _play(self, state: DisguiseState, action: DisguiseAction, events: list[Event]) -> DisguiseState:
        match action:
            case act.FinishWatching():
                return rounds.finish_watching(state, events, free_replays=self.options.free_replays)
            case act.Replay(scene):
                return rounds.show(state, Showing(scene, "replay"), events)
            case act.Ask() | act.AskAloud():
                return interrogation.ask(state, action, events, own_answers=self.options.own_answers)
            case act.Answer(reply):
                return interrogation.answer(state, reply, events)
            case act.Request(giver, letter):
                return hands.request(state, giver, letter, events, withholding=self.options.withholding)
            case act.Give(card):
                return hands.give(state, card, events)
            case act.Draw():
                return hands.draw(state, events)
            case act.Pass():
                events.append(ev.Passed(EVERYONE, state.turn))
                finish = interrogation.finish_interrogation if state.phase == "ask" else rounds.finish_asking
                return finish(state, events)
            case act.Accuse(murders):
                return self._accusations.accuse(state, murders, events)
            case act.EndTurn():
                return self._accusations.end_turn(state, events)
            case act.Unmask(person, suspect) if state.phase == "unmask":
                return self._accusations.unmask(state, person, suspect, events)
            case act.Unmask():
                return interrogation.unmask_for_a_card(state, action, events)
            case act.TakeHint():
                side = state.sides[state.turn]
                events.append(ev.HintTaken(EVERYONE, state.turn, self._hints_left(state) - 1))
                return state.with_side(state.turn, replace(side, hints_taken=side.hints_taken + 1))
        raise IllegalAction(f"{action} is for a game against par")
