"""Builds a view from what a seat may know."""

from game.rules.disguise.cases import Case
from game.rules.disguise.schema import DisguiseRules
from game.rules.disguise.state import DisguiseState
from game.rules.disguise.view import ON_OFFER, CardBack, DisguiseView, Factsheet, PrysLesson, Score


def build_view(state: DisguiseState, seat: int | None, rules: DisguiseRules, case: Case) -> DisguiseView:
    scenes, shown = state.mystery.tape.scenes, state.shown
    on_screen = state.mystery.tape.numbers.index(state.showing.scene) + 1 if state.showing else 0
    lesson_cards = tuple(card.read(shown) for card in state.mystery.lesson_cards)
    on_offer = () if state.par is None else (state.mystery.cards[card] for card in state.pile[:ON_OFFER])
    return DisguiseView(
        seat=seat,
        case=case,
        people=state.people,
        phase=state.phase,
        round=state.round,
        round_number=state.round_number,
        order=state.order,
        turn=state.turn,
        asker=state.asker,
        turns_taken=state.turns_taken,
        scenes=scenes[: max(state.scenes_shown, on_screen)],
        scenes_shown=state.scenes_shown,
        scenes_in_all=len(scenes),
        notes=state.notes[: state.scenes_shown],
        showing=state.showing,
        lesson=PrysLesson(rules.lesson.murder, lesson_cards) if case.introductory else None,
        pile=len(state.pile),
        hand_sizes=tuple(len(side.hand) for side in state.sides),
        cards_seen=tuple(len(side.held) for side in state.sides),
        questions=state.questions_on_offer,
        record=state.record,
        tried=state.tried,
        asking=state.asking,
        requesting=state.requesting,
        out=state.out,
        guesses=state.guesses,
        masked=state.masked if state.phase == "unmask" else (),
        suspense=state.suspense,
        sheet=None if seat is None else _factsheet(state, seat),
        ending=state.ending,
        hints_taken=tuple(side.hints_taken for side in state.sides),
        score=None if state.par is None else score_of(state, rules),
        on_offer=tuple(CardBack(card.tags, card.scenes) for card in on_offer),
    )


def score_of(state: DisguiseState, rules: DisguiseRules) -> Score:
    assert state.par is not None
    side = state.sides[0]
    return Score(state.par, len(side.held) - rules.deck.hand, state.replays, side.hints_taken)


def _factsheet(state: DisguiseState, seat: int) -> Factsheet:
    side, shown = state.sides[seat], state.shown
    newest_first = dict.fromkeys(reversed(side.held))
    return Factsheet(
        identities={person: who for person, who in state.identities.items() if state.people[person].seat == seat},
        cards=tuple(state.mystery.cards[card].read(shown) for card in reversed(newest_first)),
        hand=side.hand,
        accusation=side.accusation,
        solution=state.mystery.solution if side.accusation else None,
        received=side.held,
        trades=tuple(each for each in state.trades if seat in (each.giver, each.taker)),
    )
