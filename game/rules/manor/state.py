"""The whole truth about a game. Only the rules and the match may hold it."""

from msgspec import Struct

from game.rules.manor.actions import Answer
from game.rules.manor.view import Ending, Entry, Phase, Suggestion


class ManorDeal(Struct, frozen=True):
    envelope: Answer
    hands: tuple[tuple[str, ...], ...]
    face_up: tuple[str, ...]
    corners: dict[str, str]
    """The card that lies face down in each corner room."""
    weapons: dict[str, str]
    """The room in which each begins."""


class ManorState(Struct, frozen=True):
    """Fields that the view has too mean the same as there."""

    deal: ManorDeal
    tokens: tuple[str, ...]
    places: dict[str, str]
    looked: dict[str, tuple[int, ...]]
    """The seats that have seen each corner room's card."""
    last_asked: tuple[int, ...]
    turn: int
    phase: Phase
    summoned: tuple[int, ...] = ()
    faces: tuple[int, ...] = ()
    record: tuple[Entry, ...] = ()
    retired: tuple[int, ...] = ()
    turns_taken: int = 0
    ending: Ending | None = None

    @property
    def size(self) -> int:
        return len(self.tokens)

    @property
    def here(self) -> str:
        return self.places[self.tokens[self.turn]]

    @property
    def question(self) -> Suggestion:
        """The one that is being answered."""
        entry = self.record[-1]
        assert isinstance(entry, Suggestion)
        return entry

    @property
    def actor(self) -> int | None:
        return None if self.ending else self.question.shown_by if self.phase == "show" else self.turn


def face_up(state: ManorState) -> dict[str, tuple[str, ...]]:
    return {room: (card,) for room, card in state.deal.corners.items()}
