"""Questions about identities (D9, D10), and unmasking in place of one (D19)."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.core.events import EVERYONE, Event
from game.rules.disguise import events as ev
from game.rules.disguise.actions import Answer, Ask, AskAloud, Reply, Unmask
from game.rules.disguise.hands import forfeit
from game.rules.disguise.rounds import finish_asking
from game.rules.disguise.state import DisguiseState
from game.rules.disguise.tape.questions import Question
from game.rules.disguise.view import Guess, Interrogation

LONGEST_QUESTION = 200


def may_be_declined(question: Question | None) -> bool:
    """Only the table can judge how many suspects a spoken question fits."""
    return question is None or len(question.fits) == 1


def true_reply(question: Question | None, identity: str) -> Reply:
    if question is None:
        return "unsure"
    return "declined" if may_be_declined(question) else "yes" if identity in question.fits else "no"


def possible_questions(state: DisguiseState, *, aloud: bool) -> Iterator[Ask | AskAloud]:
    opponents, questions = state.opponents, state.questions_on_offer
    tried = {(each.asked, each.question) for each in state.tried if isinstance(each, Interrogation)}
    for person in opponents:
        yield from (Ask(person.index, each.id) for each in questions if not tried or (person, each) not in tried)
    if aloud:
        yield from (AskAloud(person.index) for person in opponents)


def possible_answers(state: DisguiseState) -> list[Answer]:
    assert state.asking is not None
    answers = [Answer("yes"), Answer("no"), Answer("unsure")]
    return [*answers, Answer("declined")] if may_be_declined(state.asking.question) else answers


def ask(state: DisguiseState, action: Ask | AskAloud, events: list[Event], *, own_answers: bool) -> DisguiseState:
    if isinstance(action, Ask):
        question = next(each for each in state.questions if each.id == action.question)
        asking = Interrogation(state.turns_taken, state.asker, state.people[action.person], question, question.text)
    else:
        text = " ".join(action.text.split())
        asking = Interrogation(state.turns_taken, state.asker, state.people[action.person], None, text)
    events.append(ev.Asked(EVERYONE, asking))
    state = replace(state, phase="answer", asking=asking)
    if own_answers:
        return state
    return answer(state, true_reply(asking.question, state.identities[action.person]), events)


def answer(state: DisguiseState, reply: Reply, events: list[Event]) -> DisguiseState:
    assert state.asking is not None
    answered = replace(state.asking, reply=reply)
    events.append(ev.Answered(EVERYONE, answered))
    state = replace(state, asking=None, record=(*state.record, answered))
    if reply in ("yes", "no"):
        return finish_interrogation(state, events)
    return replace(state, phase="ask", tried=(*state.tried, answered))


def unmask_for_a_card(state: DisguiseState, action: Unmask, events: list[Event]) -> DisguiseState:
    person, right = state.people[action.person], state.identities[action.person] == action.suspect
    guess = Guess(state.turn, person, action.suspect, right, for_a_card=True)
    events.append(ev.Guessed(EVERYONE, guess))
    loser, winner = (person.seat, state.turn) if right else (state.turn, person.seat)
    state = forfeit(replace(state, guesses=(*state.guesses, guess)), loser, winner, events)
    return finish_interrogation(state, events)


def finish_interrogation(state: DisguiseState, events: list[Event]) -> DisguiseState:
    side = state.sides[state.turn]
    state = state.with_side(state.turn, replace(side, interrogations=side.interrogations + 1))
    return finish_asking(state, events)
