"""Suggesting, and answering: M4 to M6."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from msgspec.structs import replace

from game.core.events import EVERYONE, Event, only
from game.core.seats import others_from_left, with_seat
from game.rules.manor import events as ev
from game.rules.manor.actions import Answer
from game.rules.manor.schema import ManorEdition
from game.rules.manor.state import ManorState
from game.rules.manor.view import Entry, Suggestion


def suggest(edition: ManorEdition, state: ManorState, cards: Answer, events: list[Event]) -> ManorState:
    seat, others = state.turn, others_from_left(state.turn, state.size)
    passed = tuple(takewhile(lambda other: not set(cards) & set(state.deal.hands[other]), others))
    shown_by = others[len(passed)] if len(passed) < len(others) else None
    events += ev.Suggested(EVERYONE, seat, cards), ev.Asked(EVERYONE, passed, shown_by)
    moved = [
        each for each in others if state.tokens[each] == cards.suspect and state.places[cards.suspect] != cards.room
    ]
    state = replace(
        state,
        # Without walking, the asker's own token goes there too.
        places=state.places | dict.fromkeys((cards.suspect, cards.weapon, state.tokens[seat]), cards.room),
        summoned=tuple(sorted({*state.summoned, *moved})),
        record=(*state.record, Suggestion(seat, cards, passed, shown_by)),
        last_asked=with_seat(state.last_asked, seat, state.turns_taken),
        phase="decide" if shown_by is None else "show",
    )
    if shown_by is not None and edition.options.show_for_me:
        return show(state, least_telling(answers(state), state.record), events)
    return state


def answers(state: ManorState) -> list[str]:
    """The cards that could be shown."""
    question = state.question
    assert question.shown_by is not None
    return [card for card in question.cards if card in state.deal.hands[question.shown_by]]


def show(state: ManorState, card: str, events: list[Event]) -> ManorState:
    question = state.question
    assert question.shown_by is not None
    shower, asker = question.shown_by, question.by
    events += ev.Showed(EVERYONE, shower, asker), ev.SawCard(only(shower, asker), shower, card)
    return replace(state, record=(*state.record[:-1], replace(question, card=card)), phase="decide")


def least_telling(cards: Iterable[str], record: Sequence[Entry]) -> str:
    """For the last entry of the record. It uses only what the player who shows knows.

    A card that the asker has seen tells nothing. Otherwise a room tells most, rooms being the slowest to ask about.
    """
    question = record[-1]

    def harmlessness(card: str) -> tuple[bool, bool, int]:
        seen_by = {entry.by for entry in record if isinstance(entry, Suggestion) and entry.card == card}
        return question.by in seen_by, card != question.cards.room, len(seen_by)

    return max(cards, key=harmlessness)
