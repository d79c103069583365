"""The whole truth about a game. Only the rules and the match may hold it."""

from typing import TypeVar

from msgspec import Struct

from game.rules.pie.actions import Answer
from game.rules.pie.schema import ACTION_CARDS, ActionCard
from game.rules.pie.view import Ending, Phase, Shown, Splat, Stage

T = TypeVar("T")


class PieDeal(Struct, frozen=True):
    """Every pile has its top card first."""

    pouch: Answer
    decks: dict[str, tuple[str, ...]]
    reserve: tuple[str, ...]
    lying: dict[str, str] = {}


class PieState(Struct, frozen=True):
    """Fields that the view has too mean the same as there."""

    pouch: Answer
    decks: dict[str, tuple[str, ...]]
    reserve: tuple[str, ...]
    tokens: tuple[str, ...]
    positions: tuple[str, ...]
    hands: tuple[tuple[str, ...], ...]
    props: tuple[tuple[str, ...], ...]
    splats: tuple[tuple[Splat, ...], ...]
    last_drew_in: tuple[str | None, ...]
    clues_found_in: dict[str, int]
    dry_draws_in: dict[str, int]
    turn: int
    stage: Stage = "hunt"
    phase: Phase = "roll"
    faces: tuple[int, ...] = ()
    card: ActionCard | None = None
    owing: tuple[int, ...] = ()
    """The seats that an action card, or the showdown, is waiting for."""
    chosen: dict[int, str] = {}
    """The clues laid face down so far for an All Reveal."""
    revealed: tuple[Shown, ...] = ()
    spent: tuple[ActionCard, ...] = ()
    slips: dict[int, Answer] = {}
    retired: tuple[int, ...] = ()
    turns_taken: int = 0
    ending: Ending | None = None
    has_drawn: bool = False
    has_thrown: bool = False
    """These two are for this turn."""
    aimed_in: Phase = "roll"
    """The phase that a throw goes back to."""
    haul: tuple[str, ...] = ()
    lying: dict[str, str] = {}
    carried: tuple[tuple[str, ...], ...] = ()
    handicaps: tuple[int, ...] = ()
    read: tuple[tuple[str, ...], ...] = ()
    """The clues that each seat has shaken loose from other hands."""
    aiming_at: int | None = None
    wrong_slips: tuple[Answer, ...] = ()
    wiping: tuple[int, ...] = ()

    @property
    def size(self) -> int:
        return len(self.tokens)

    @property
    def here(self) -> str:
        """The space of the player whose turn it is."""
        return self.positions[self.turn]

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return tuple(map(len, self.hands))

    @property
    def clues_found(self) -> int:
        return sum(self.clues_found_in.values())

    def unread(self, reader: int, holder: int) -> list[str]:
        return [clue for clue in self.hands[holder] if reader != holder and clue not in self.read[reader]]

    @property
    def to_act(self) -> tuple[int, ...]:
        return () if self.ending else self.owing or (self.turn,)


def face_up(state: PieState) -> dict[str, tuple[str, ...]]:
    decks = {room: tuple(card for card in deck if card not in ACTION_CARDS) for room, deck in state.decks.items()}
    return {**decks, "pouch": state.pouch.parts}


def without(values: tuple[T, ...], unwanted: T) -> tuple[T, ...]:
    return tuple(each for each in values if each != unwanted)
