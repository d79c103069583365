"""What can happen in The Pie Caper. All of it is public but SawClue, SawHaul, ReadClue and CheckedPouch."""

from game.core.events import Event
from game.core.events import TurnBegan as TurnBegan
from game.core.moves import BoxedIn as BoxedIn
from game.core.moves import Rolled as Rolled
from game.core.moves import TookPassage as TookPassage
from game.core.moves import Walked as Walked
from game.rules.pie.actions import Answer
from game.rules.pie.schema import ActionCard
from game.rules.pie.view import Showdown, Shown, Splat


class Declined(Event, frozen=True):
    """The player neither drew nor accused."""

    seat: int


class FoundClue(Event, frozen=True):
    seat: int
    room: str
    clues_found: int
    """The counter, with this clue."""


class SawClue(Event, frozen=True):
    seat: int
    clue: str


class Pocketed(Event, frozen=True):
    """This turn's clues go safely into the hand."""

    seat: int
    count: int


class SawHaul(Event, frozen=True):
    seat: int
    clues: tuple[str, ...]


class Spilled(Event, frozen=True):
    """A Splat has made the player drop this turn's clues, for all to see."""

    seat: int
    clues: tuple[str, ...]


class PickedUp(Event, frozen=True):
    seat: int
    room: str
    missile: str


class KeptPie(Event, frozen=True):
    """A Splat's victim now carries what hit them."""

    seat: int
    missile: str


class TookAim(Event, frozen=True):
    seat: int
    at: int


class Hit(Event, frozen=True):
    seat: int
    at: int
    splat: Splat
    face: int | None
    """Of the die, if one decided."""


class Missed(Event, frozen=True):
    """The rival keeps the missile."""

    seat: int
    at: int
    missile: str
    face: int | None


class ReadClue(Event, frozen=True):
    seat: int
    holder: int
    clue: str


class Baked(Event, frozen=True):
    """A fresh missile takes the place of one that hit."""

    room: str
    missile: str


class ScrambleBegan(Event, frozen=True):
    """Follows the last clue, when there is no showdown."""


class Dropped(Event, frozen=True):
    """In the scramble, the older half of a hand falls face up."""

    seat: int
    clues: tuple[str, ...]


class AccusedWrongly(Event, frozen=True):
    """The slip is read out, and whoever it names answers with a pie. The pouch stays shut."""

    seat: int
    slip: Answer
    splat: Splat


class MissedTurn(Event, frozen=True):
    seat: int


class DrewAction(Event, frozen=True):
    seat: int
    room: str
    card: ActionCard


class Fizzled(Event, frozen=True):
    """An action card could do nothing: there was no clue to show, no prop to give up or nobody to throw."""

    seat: int
    card: ActionCard


class Splatted(Event, frozen=True):
    seat: int
    """Who was hit."""
    splat: Splat


class GaveUp(Event, frozen=True):
    seat: int
    prop: str


class Revealed(Event, frozen=True):
    """For a Reveal card, or in the showdown."""

    seat: int
    clue: str


class ChoseInSecret(Event, frozen=True):
    """A card is laid face down for an All Reveal."""

    seat: int


class AllRevealed(Event, frozen=True):
    shown: tuple[Shown, ...]


class CardReturned(Event, frozen=True):
    """The action card is shuffled back into its deck."""

    room: str
    card: ActionCard
    with_reserve_card: bool


class CardSpent(Event, frozen=True):
    """The action card leaves play."""

    card: ActionCard


class ShowdownBegan(Event, frozen=True):
    """Follows the last clue, even when only its finder holds any and so nothing is revealed."""

    showdown: Showdown


class DecksGathered(Event, frozen=True):
    size: int
    """Of the Accusation Room's new deck."""


class Accused(Event, frozen=True):
    """The table sees a slip written, but not what it says."""

    seat: int


class CheckedPouch(Event, frozen=True):
    seat: int
    slip: Answer
    pouch: Answer


class Retired(Event, frozen=True):
    seat: int


class Ended(Event, frozen=True):
    winners: tuple[int, ...]
    answer: Answer
    solved: bool
    """True when the winner's slip is shown, and matches."""
