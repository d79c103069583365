"""What one seat, or the whole table, knows."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from game.core.seats import Help
from game.rules.disguise.actions import Reply
from game.rules.disguise.cards import SeenCard
from game.rules.disguise.cases import Case
from game.rules.disguise.murders import Letter, Murder, Solution
from game.rules.disguise.people import Person
from game.rules.disguise.tape.beats import Scene
from game.rules.disguise.tape.questions import Question

Phase = Literal["watch", "turn", "ask", "answer", "request", "give", "decide", "unmask", "over"]
"""
watch    everyone watches `showing`; any seat ends it with FinishWatching
turn     the side chooses: Request, Replay, Ask, AskAloud or Draw
ask      Ask, AskAloud or Pass: in a round of interrogations, or after a question that got no answer
answer   the person in `asking` gives an Answer (only with `own_answers`)
request  the side asked had no such card: Request again or Pass
give     the side in `requesting` chooses the card to Give
decide   Accuse or EndTurn
unmask   the side has the murders right, and must Unmask everyone in `masked`

With `unmasking`, Unmask is open wherever Ask is. With `tape_hints`, TakeHint is open throughout a side's own go.
With `solo` there are only watch and decide, which offers PlayOn, Take, Replay and Accuse.
"""

Round = Literal["interrogations", "turns", "suspense"]
Victory = Literal["solved", "unmasked", "first-to-solve", "nobody"]
"""`solved` wins the introductory game. `first-to-solve` wins a Final Suspense Round in which everyone slipped."""


class Showing(Struct, frozen=True):
    scene: int
    occasion: Literal["first", "replay", "lesson"]
    """The lesson follows the first showing of the introduction, and is in the view's `lesson`."""


class Interrogation(Struct, frozen=True, tag="interrogation"):
    turn: int
    """How many turns had ended before it."""
    asker: Person
    asked: Person
    question: Question | None
    """None for one made up and spoken aloud."""
    text: str
    reply: Reply | None = None
    """None while it is awaited."""


class CardRequest(Struct, frozen=True, tag="request"):
    turn: int
    asker: int
    asked: int
    letter: Letter
    granted: bool


class Guess(Struct, frozen=True):
    seat: int
    person: Person
    suspect: str
    right: bool
    for_a_card: bool = False
    """Made in place of a question (D19), and not after an accusation."""


class Trade(Struct, frozen=True):
    """A card that changed hands, as the two sides know it."""

    card: int
    giver: int
    taker: int
    letter: Letter | None
    """None if it was won by an unmasking."""


def rivals_in_disguise(people: Iterable[Person], guesses: Iterable[Guess], seat: int) -> list[Person]:
    """A mask that was lost for a card stays off."""
    bare = {guess.person for guess in guesses if guess.right and guess.for_a_card}
    return [person for person in people if person.has_identity and person.seat != seat and person not in bare]


class Suspense(Struct, frozen=True):
    first_to_solve: int
    waiting: tuple[int, ...]
    """The sides whose try is still to come, in order, after the one now trying."""


ON_OFFER, HINT_POINTS, MOST_STARS = 4, 2, 3
_OVER_PAR_FOR_TWO_STARS = 5
_STARS_WITH_HELP: dict[Help | None, int] = {"record": 2, "deduce": 1}


class CardBack(Struct, frozen=True):
    tags: tuple[Letter, ...]
    scenes: tuple[int, ...]


class Score(Struct, frozen=True):
    """Of a side that plays against par. The fewer points, the better."""

    par: int
    cards: int
    replays: int
    hints: int

    @property
    def points(self) -> int:
        return self.cards + self.replays + HINT_POINTS * self.hints

    def most_for(self, stars: int) -> int:
        """The points that still win three stars, or two."""
        return self.par + _OVER_PAR_FOR_TWO_STARS * (MOST_STARS - stars)

    def stars(self, help: Help | None) -> int:
        """What a right accusation is worth."""
        earned = next((stars for stars in (3, 2) if self.points <= self.most_for(stars)), 1)
        return min(earned, _STARS_WITH_HELP.get(help, MOST_STARS))


class PrysLesson(Struct, frozen=True):
    murder: Murder
    cards: tuple[SeenCard, ...]


class Proof(Struct, frozen=True):
    murder: Murder
    cards: tuple[SeenCard, ...]
    """They settle it, given the case's row and the proofs before this one. Empty if elimination alone does."""


class Ending(Struct, frozen=True):
    winners: tuple[int, ...]
    victory: Victory
    solution: Solution
    identities: dict[int, str]
    proofs: tuple[Proof, ...]
    """One for each murder, in the order in which Pry explains them."""
    moments: dict[str, "Moment"] = {}
    """By the id of each description on the proofs' cards."""


class Moment(Struct, frozen=True):
    """The beats that a description rests on. The game may have ended before their scene was shown."""

    scene: Scene
    beats: tuple[int, ...]


class Factsheet(Struct, frozen=True):
    """A side's secrets. It draws no conclusions: those are the reasoner's."""

    identities: dict[int, str]
    """Its own members', by person."""
    cards: tuple[SeenCard, ...]
    """Every card that it has held, in the order in which they last came."""
    hand: tuple[int, ...]
    """The ids of those that it holds now."""
    accusation: Solution | None
    solution: Solution | None
    """What the red filter showed it, once it has accused."""
    received: tuple[int, ...] = ()
    """The id of each card as it came, so one that has come back is here twice."""
    trades: tuple[Trade, ...] = ()


class DisguiseView(Struct, frozen=True):
    seat: int | None
    case: Case
    people: tuple[Person, ...]
    phase: Phase
    round: Round
    """While a scene is first shown, the round that will follow it."""
    round_number: int
    """Counts from 0."""
    order: tuple[int, ...]
    """The sides still in, in the order in which they play each round."""
    turn: int
    """The side whose turn, question or try it is."""
    asker: Person
    """The member of that side who puts its next question."""
    turns_taken: int
    scenes: tuple[Scene, ...]
    """Those shown or being shown. Find one by its number with `scene`."""
    scenes_shown: int
    """How many have been watched to the end."""
    scenes_in_all: int
    notes: tuple[tuple[str, ...], ...]
    """With `tape_notes`: what happened in each scene watched."""
    showing: Showing | None
    lesson: PrysLesson | None
    pile: int
    hand_sizes: tuple[int, ...]
    cards_seen: tuple[int, ...]
    """How many cards have come to each side. The table cannot tell which of them it had held before."""
    questions: tuple[Question, ...]
    """Those on offer. One that fits a single suspect may be declined."""
    record: tuple[Interrogation | CardRequest, ...]
    """All that has been asked and answered, oldest first."""
    tried: tuple[Interrogation | CardRequest, ...]
    """What has come to nothing in this go, and cannot be tried again in it."""
    asking: Interrogation | None
    requesting: CardRequest | None
    out: tuple[int, ...]
    guesses: tuple[Guess, ...]
    """Every attempt to unmask someone, by any side."""
    masked: tuple[Person, ...]
    """While unmasking: who is still to be named."""
    suspense: Suspense | None
    sheet: Factsheet | None
    """None in the table's view."""
    ending: Ending | None
    hints_taken: tuple[int, ...] = ()
    """By each side, of its `tape_hints`."""
    score: Score | None = None
    on_offer: tuple[CardBack, ...] = ()
    """These two are for `solo`."""

    @property
    def in_disguise(self) -> list[Person]:
        """The people whom the side in play can interrogate."""
        return rivals_in_disguise(self.people, self.guesses, self.turn)

    @property
    def scene_numbers(self) -> range:
        """Of the whole tape, shown or not."""
        return range(self.scenes[0].number, self.scenes[0].number + self.scenes_in_all)

    @property
    def shown(self) -> range:
        """The numbers of the scenes watched to the end."""
        return self.scene_numbers[: self.scenes_shown]

    def scene(self, number: int) -> Scene:
        return self.scenes[self.scene_numbers.index(number)]

    @property
    def interrogations(self) -> list[Interrogation]:
        return [each for each in self.record if isinstance(each, Interrogation)]

    @property
    def requests(self) -> list[CardRequest]:
        return [each for each in self.record if isinstance(each, CardRequest)]
