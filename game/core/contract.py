"""What a game must offer to be run, saved, simulated and checked."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from msgspec import Struct

from game.core.board import Board
from game.core.chance import Chance
from game.core.detection import Detective
from game.core.events import Event
from game.core.faults import Flaw
from game.core.pending import NO_CONFIDENCES, Confidences
from game.core.schema import PlayerRange
from game.core.seats import Help, Level, Lineup

RulesT = TypeVar("RulesT")
OptionsT = TypeVar("OptionsT")
DealT = TypeVar("DealT")
StateT = TypeVar("StateT")
ActionT = TypeVar("ActionT")
ViewT_co = TypeVar("ViewT_co", covariant=True)
ViewT_contra = TypeVar("ViewT_contra", contravariant=True)


class IllegalAction(Exception):
    """The rules refuse an action. Nothing has changed."""


class Edition(Struct, Generic[RulesT, OptionsT], frozen=True):
    """The box as it is put on the table. All of it is public."""

    rules: RulesT
    options: OptionsT
    board: Board = Board()


class Step(Struct, Generic[StateT], frozen=True):
    state: StateT
    events: tuple[Event, ...]


class Outcome(Struct, frozen=True):
    winners: tuple[int, ...]
    """Empty when nobody won."""
    turns: int
    """All seats' turns together."""
    wrong_accusations: int


class Game(Protocol[DealT, StateT, ActionT, ViewT_co]):
    """One edition's rules, as pure functions over frozen values."""

    @property
    def has_secrets(self) -> bool:
        """False when the table plays as one, so that no curtain is ever due."""

    def deal(self, lineup: Lineup, chance: Chance) -> DealT:
        """Everything that luck decides before the first move. Saves keep it whole."""

    def setup(self, lineup: Lineup, deal: DealT) -> Step[StateT]: ...

    def to_act(self, state: StateT) -> tuple[int, ...]:
        """The seats that may act now, which need not be the seat whose turn it is. Empty once the game is over."""

    def legal(self, state: StateT, seat: int) -> Sequence[ActionT]:
        """What `seat` may do. An action with too many forms to list appears once, as a legal example."""

    def apply(self, state: StateT, seat: int, action: ActionT, chance: Chance) -> Step[StateT]:
        """Raises IllegalAction, before drawing on `chance`, if the action is not allowed."""

    def view(self, state: StateT, seat: int | None) -> ViewT_co:
        """What `seat` knows, or what the whole table knows if it is None."""

    def outcome(self, state: StateT) -> Outcome | None: ...

    def describe(self, event: Event, names: Sequence[str]) -> str:
        """One sentence, for the event's audience."""


class ComputerPlayer(Protocol[ViewT_contra, ActionT]):
    """Remembers nothing between calls, so a seat can change hands or be reloaded at any moment."""

    def choose(self, view: ViewT_contra, legal: Sequence[ActionT], whim: Random) -> ActionT: ...


class Casebook(NamedTuple):
    """For a game with several cases. Its option `case` says which is played."""

    ids: Callable[[Any], Sequence[str]]
    """Given the rules."""
    solvers: Callable[[Sequence[Event]], Iterable[int]]
    """The seats that solved it, given the table's events. They need not have won."""
    stars: Callable[[Sequence[Event], Lineup], int] = lambda events, lineup: 0
    """Those that its solvers have won, given the same events."""


@dataclass(frozen=True)
class Kit:
    """All that the rest of the program needs of one game. The types are those that files are read into."""

    id: str
    rules_type: Any
    """A `Rulebook`."""
    options_type: Any
    deal_type: Any
    action_type: Any
    """A union of structs, each with a tag of its own."""
    game: Callable[[Edition[Any, Any]], Game[Any, Any, Any, Any]]
    computer_player: Callable[[Edition[Any, Any], Level], ComputerPlayer[Any, Any]]
    detective: Callable[[Edition[Any, Any], Sequence[str]], Detective[Any]]
    """Given the seats' names."""
    rules_flaws: Callable[[Any], Iterable[Flaw]]
    board_flaws: Callable[[Any, Board], Iterable[Flaw]] | None = None
    """None for a game with no board. Saves must pass it too, so it must never come to refuse a board that it took."""
    portraits: Callable[[Any], Sequence[str]] | None = None
    """The characters that players take, given the rules. None if they take animal portraits."""
    usual_help: Help = "deduce"
    face_up: Callable[[Any], Mapping[str, tuple[str, ...]]] | None = None
    """Given a state, the clues lying hidden in each place on the board. Only a finished game's review asks."""
    confidences: Confidences = NO_CONFIDENCES
    casebook: Casebook | None = None
    borrowed_board: str = ""
    """The id of another game on whose maps it is played, if it has none of its own."""
    keys_for_play: tuple[str, ...] = ()
    """Long, optional parts of its rules file that set-up can open without."""
    pared: Callable[[Edition[Any, Any]], Edition[Any, Any]] | None = None
    """As much of an edition as one match needs, since every save holds it."""
    players: Callable[[Edition[Any, Any]], PlayerRange] = lambda edition: edition.rules.players
    """How many seats an edition takes, where an option can change that."""

    @property
    def board_kind(self) -> str:
        """What its maps give as their `game`. Empty for a game with no board."""
        return (self.borrowed_board or self.id) if self.board_flaws else ""
