"""A finished game, turn by turn, with nothing hidden."""

from collections.abc import Mapping
from concurrent.futures import Future
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar, cast

from game.background import in_background
from game.core.chance import RecordedChance
from game.core.detection import Oversight, Tutor
from game.core.events import Event, TurnBegan
from game.match.match import Match

ViewT = TypeVar("ViewT")


class Turn(NamedTuple):
    seat: int | None
    """None for the deal."""
    events: tuple[Event, ...]
    """Whoever they were for."""


class Review(Generic[ViewT]):
    def __init__(self, match: Match) -> None:
        if match.outcome is None:
            raise ValueError("a game's secrets stay hidden until it is over")
        self._match = match
        self.turns: list[Turn] = []
        self._states: list[Any] = []
        self._replay()
        self.progress: list[list[float]] = [[] for _ in match.lineup.seats]
        """For each seat, how near it was to the answer after each turn, as far as `weigh_next` has got."""
        self.oversights: dict[int, Oversight | None] = {}
        """By seat, once `weighing` is done, in a game whose detective is a `Tutor`."""

    def view(self, turn: int, seat: int | None = None) -> ViewT:
        """As that turn ended."""
        return cast(ViewT, self._match.game.view(self._states[turn], seat))

    def face_up(self, turn: int) -> Mapping[str, tuple[str, ...]]:
        face_up = self._match.kit.face_up
        return face_up(self._states[turn]) if face_up else {}

    @property
    def is_weighed(self) -> bool:
        return len(self.progress[-1]) == len(self.turns)

    @cached_property
    def weighing(self) -> Future[bool]:
        """Fills in `progress` and `oversights` on another thread."""

        def weigh() -> bool:
            while not self.is_weighed:
                self.weigh_next()
            if isinstance(tutor := self._match.detective, Tutor):
                self.oversights = {seat: self._oversight(tutor, seat) for seat in range(len(self.progress))}
            return True

        return in_background(weigh)

    def weigh_next(self) -> None:
        """One seat on one turn."""
        seat, so_far = min(enumerate(self.progress), key=lambda each: len(each[1]))
        so_far.append(self._match.detective.progress(self.view(len(so_far), seat)))

    def first_knew(self, seat: int) -> int | None:
        """The turn after which the seat's clues left only one answer."""
        return next((turn for turn, progress in enumerate(self.progress[seat]) if progress == 1), None)

    def _oversight(self, tutor: Tutor[ViewT], seat: int) -> Oversight | None:
        match, views = self._match, [self.view(turn, seat) for turn in range(len(self.turns))]
        return tutor.oversight(
            views, match.marks(seat), None if match.lineup.seats[seat].computer else match.help(seat)
        )

    def _replay(self) -> None:
        game, record = self._match.game, self._match.record
        step, moves = game.setup(record.lineup, record.deal), iter(record.moves)
        seat, events = None, list[Event]()
        while True:
            for event in step.events:
                if isinstance(event, TurnBegan):
                    self.turns.append(Turn(seat, tuple(events)))
                    self._states.append(step.state)
                    seat, events = event.seat, []
                else:
                    events.append(event)
            if (move := next(moves, None)) is None:
                break
            step = game.apply(step.state, move.seat, move.action, RecordedChance(move.chance))
        self.turns.append(Turn(seat, tuple(events)))
        self._states.append(step.state)
