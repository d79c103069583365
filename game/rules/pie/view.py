"""What one seat, or the whole table, knows."""

from itertools import product
from math import prod
from typing import Literal

from msgspec import Struct

from game.core.board import Route
from game.rules.pie.actions import Answer
from game.rules.pie.schema import ActionCard

Stage = Literal["hunt", "showdown", "finale"]
"""Before the last clue, during P15, and from then on. With no showdown, the finale is the scramble."""

Phase = Literal["roll", "walk", "decide", "aim", "splat", "forfeit", "reveal", "all-reveal", "showdown", "over"]
"""In `roll`, the player rolls or takes a passage. In `decide`, they draw, take aim, accuse or end the turn.

While an action card is carried out, the phase has its name.
"""

Refusal = Literal["empty", "drew-here-last"]


class Deck(Struct, frozen=True):
    size: int
    refusal: Refusal | None
    """Why the player whose turn it is could not draw here on entering. None if they could."""
    clues_found: int
    dry_draws: int
    """Action cards drawn here since it last gave a clue."""


class Splat(Struct, frozen=True):
    thrower: int
    """The victim's own seat for the pie that a wrong accusation earns."""
    missile: str
    x: int
    y: int


class Shown(Struct, frozen=True):
    seat: int
    clue: str


class Showdown(Struct, frozen=True):
    """How P15 will end, which hand sizes alone decide. Everyone else reveals their whole hand."""

    keeper: int
    keeps: int


class Notebook(Struct, frozen=True):
    """What a seat has seen, with the conclusions drawn."""

    seen: dict[str, int]
    """Each clue that it has held, read or been shown, with the seat that found it."""
    suspects: tuple[str, ...]
    pies: tuple[str, ...]
    rooms: tuple[str, ...]
    """These three hold what is still possible, in any combination but those that are `ruled_out`."""
    ruled_out: tuple[Answer, ...] = ()

    @property
    def possible(self) -> tuple[tuple[str, ...], ...]:
        return self.suspects, self.pies, self.rooms

    @property
    def answers_left(self) -> int:
        return prod(map(len, self.possible)) - len(self.ruled_out)

    @property
    def answers(self) -> list[Answer]:
        return [answer for parts in product(*self.possible) if (answer := Answer(*parts)) not in self.ruled_out]

    def allows(self, clue: str) -> bool:
        return any(clue in kind for kind in self.possible)


class Secrets(Struct, frozen=True):
    """What is for one seat's eyes only."""

    hand: tuple[str, ...]
    notebook: Notebook
    chosen: str | None
    """The clue laid face down for an All Reveal. It counts as in the hand until the cards turn over."""
    slip: Answer | None
    pouch: Answer | None
    """These two are set once the seat has accused, and looked in the pouch."""
    read: tuple[Shown, ...] = ()
    """The clues that it has shaken loose, and that are still in other hands."""


class Ending(Struct, frozen=True):
    winners: tuple[int, ...]
    answer: Answer
    solved: bool
    """False when the last player left won."""


class PieView(Struct, frozen=True):
    """Whatever is listed per seat is in seat order."""

    seat: int | None
    turn: int
    to_act: tuple[int, ...]
    stage: Stage
    phase: Phase
    tokens: tuple[str, ...]
    """Each seat's character."""
    positions: tuple[str, ...]
    """Each seat's space. A room's space has the room's id."""
    faces: tuple[int, ...]
    """This turn's roll, once made."""
    routes: dict[str, Route]
    """While walking: the way to each square and room that the player can stop on."""
    towards: dict[str, str]
    """While walking: for each room out of reach, but the one being left, the stop that leads best towards it."""
    passage: str | None
    """The room that the player could take a passage to now."""
    decks: dict[str, Deck]
    """For every room, the Accusation Room included."""
    reserve: int
    card: ActionCard | None
    """The action card being carried out."""
    spent: tuple[ActionCard, ...]
    """Action cards that have left play."""
    clues_found: int
    hand_sizes: tuple[int, ...]
    revealed: tuple[Shown, ...]
    """In the order shown."""
    props: tuple[tuple[str, ...], ...]
    """What each seat still wears."""
    splats: tuple[tuple[Splat, ...], ...]
    """What each seat has been hit by, oldest first."""
    retired: tuple[int, ...]
    showdown: Showdown | None
    """Set during the showdown."""
    secrets: Secrets | None
    """None in the table's view."""
    ending: Ending | None
    leads: tuple[str, ...] = ()
    """While walking: the rooms to make for, best first, judged by what the whole table can see."""
    draws_at_once: bool = False
    """Whether the player has just come in, and has no reason to decline a card."""
    clues_left: int = 0
    """Still lying in the rooms."""
    haul: int = 0
    """The clues found this turn that a Splat would spill. Nobody has read them yet."""
    lying: dict[str, str] = {}
    """The missile that waits in each room that has one."""
    carried: tuple[tuple[str, ...], ...] = ()
    handicaps: tuple[int, ...] = ()
    """For each seat, its chances in six of a hit."""
    unread: tuple[tuple[int, ...], ...] = ()
    """For each seat, how many clues in each hand it has yet to read."""
    in_reach: tuple[int, ...] = ()
    """The rivals that the player could take aim at now, fullest hand first."""
    vantages: dict[str, tuple[int, ...]] = {}
    """While walking: the rooms within this roll that would put rivals in reach, and which."""
    aiming_at: int | None = None
    wrong_slips: tuple[Answer, ...] = ()
    """The accusations that everyone has heard fail."""
    wiping: tuple[int, ...] = ()
    """The seats that will miss their next turn."""

    @property
    def cards_left(self) -> int:
        return sum(deck.size for deck in self.decks.values())

    @property
    def clue_chance(self) -> float:
        """Of a card taken from anywhere in the house."""
        return self.clues_left / max(1, self.cards_left)

    @property
    def worth_of_pushing(self) -> float:
        """The clues that one more draw would add to the haul on average, a Splat's loss included."""
        return self.clue_chance * (self.haul + 1) - self.haul

    def stop_for(self, room: str) -> str:
        """Where this roll ends on the way to `room`."""
        return self.towards.get(room, room)
