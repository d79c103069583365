"""The one owner of a game's true state."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from functools import cached_property, partial
from random import Random
from typing import Any

from msgspec.structs import replace

from game.background import in_background
from game.core.chance import Chance, RecordedChance
from game.core.contract import ComputerPlayer, Edition, Kit, Outcome
from game.core.detection import Detective
from game.core.events import Event
from game.core.seats import Help, Level, Lineup, Seat, with_seat
from game.match.record import Move, Record

AnyRecord = Record[Any, Any, Any, Any]
Listener = Callable[[], object]


class Match:
    def __init__(self, kit: Kit, record: AnyRecord) -> None:
        """Plays the record again. Raises IllegalAction or ChanceMismatch if the rules would not have made it."""
        self.kit = kit
        self.game = kit.game(record.edition)
        self.on_move: list[Listener] = []
        self.on_jotting: list[Listener] = []
        """For a change that is no move: a pencil mark, a secret seen, or a seat changing hands."""
        self.on_finish: list[Listener] = []
        """Called after those of the last move."""
        self.on_change: Callable[[AnyRecord], None] | None = None
        """Called for a move and for a jotting alike."""
        self._header = replace(record, moves=())
        self._moves: list[Move[Any]] = []
        self.news_from = 0
        """Where in the log the latest move begins."""
        self._computers: dict[Level, ComputerPlayer[Any, Any]] = {}
        self._thought: tuple[tuple[int, int, Level | None], Future[Any]] | None = None
        self._viewed: object = None
        self._views: dict[int | None, Any] = {}
        opening = self.game.setup(record.lineup, record.deal)
        self.state = self._state_before = opening.state
        self.log: list[Event] = list(opening.events)
        for move in record.moves:
            self._apply(move.seat, move.action, RecordedChance(move.chance))

    @classmethod
    def begin(cls, kit: Kit, edition: Edition[Any, Any], lineup: Lineup, seed: int) -> "Match":
        edition = kit.pared(edition) if kit.pared else edition
        deal = kit.game(edition).deal(lineup, Chance(Random(f"{seed}/deal")))
        return cls(kit, Record(kit.id, edition, lineup, seed, deal))

    @property
    def record(self) -> AnyRecord:
        return replace(self._header, moves=tuple(self._moves))

    @property
    def edition(self) -> Edition[Any, Any]:
        return self._header.edition

    @property
    def lineup(self) -> Lineup:
        return self._header.lineup

    @property
    def case(self) -> str:
        """The id of the case being played, or of the game if it has no cases."""
        return str(self.edition.options.case) if self.kit.casebook else self.kit.id

    @property
    def moves_made(self) -> int:
        return len(self._moves)

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.state)

    @property
    def actor(self) -> int | None:
        """The seat to wait for. Where several may act, people go before computers."""
        seats = self.game.to_act(self.state)
        return min(seats, key=lambda seat: self.lineup.seats[seat].computer is not None, default=None)

    @property
    def curtains_due(self) -> bool:
        return self.game.has_secrets and sum(seat.computer is None for seat in self.lineup.seats) > 1

    @cached_property
    def detective(self) -> Detective[Any]:
        return self.kit.detective(self.edition, self.lineup.names)

    def view(self, seat: int | None) -> Any:
        if self._viewed is not self.state:
            self._viewed, self._views = self.state, {}
        if seat not in self._views:
            self._views[seat] = self.game.view(self.state, seat)
        return self._views[seat]

    def view_before(self, seat: int) -> Any:
        """As it was before the latest move."""
        return self.game.view(self._state_before, seat)

    def legal(self, seat: int) -> Sequence[Any]:
        return self.game.legal(self.state, seat)

    def act(self, seat: int, action: Any) -> None:
        self._apply(seat, action, Chance(self._random("chance")))
        self._tell(self.on_move + (self.on_finish if self.outcome else []))

    def computer_choice(self, seat: int) -> Any:
        """What the computer would do in `seat`, knowing only that seat's view."""
        if self._thought and self._thought[0] == self._question(seat):
            return self._thought[1].result()
        return self._thinking(seat)()

    def think_ahead(self, seat: int) -> None:
        """Starts on `computer_choice` in another thread, so that frames go on being drawn meanwhile."""
        self._thought = self._question(seat), in_background(self._thinking(seat))

    def hand_over(self, seat: int, computer: Level | None) -> None:
        """Gives a seat to the computer, or back to its player if `computer` is None."""
        self._reseat(seat, replace(self.lineup.seats[seat], computer=computer))

    def help(self, seat: int) -> Help:
        return self.lineup.seats[seat].help or self.kit.usual_help

    def set_help(self, seat: int, help: Help) -> None:
        self._reseat(seat, replace(self.lineup.seats[seat], help=help))

    def marks(self, seat: int) -> Mapping[str, str]:
        return self._header.marks.get(seat, {})

    def mark(self, seat: int, key: str, value: str) -> None:
        """Pencils a mark in a seat's notebook. An empty value rubs it out."""
        marks = {name: mark for name, mark in {**self.marks(seat), key: value}.items() if mark}
        self._header = replace(self._header, marks={**self._header.marks, seat: marks})
        self._tell(self.on_jotting)

    def seen(self, seat: int) -> tuple[str, ...]:
        return self._header.seen.get(seat, ())

    def see(self, seat: int, *keys: str) -> None:
        seen = tuple(dict.fromkeys((*self.seen(seat), *keys)))
        if seen != self.seen(seat):
            self._header = replace(self._header, seen={**self._header.seen, seat: seen})
            self._tell(self.on_jotting)

    def _question(self, seat: int) -> tuple[int, int, Level | None]:
        return self.moves_made, seat, self.lineup.seats[seat].computer

    def _thinking(self, seat: int) -> Callable[[], Any]:
        level = self.lineup.seats[seat].computer or "sleuth"
        if level not in self._computers:
            self._computers[level] = self.kit.computer_player(self.edition, level)
        return partial(self._computers[level].choose, self.view(seat), self.legal(seat), self._random("whim"))

    def _reseat(self, index: int, seat: Seat) -> None:
        seats = with_seat(self.lineup.seats, index, seat)
        self._header = replace(self._header, lineup=replace(self.lineup, seats=seats))
        self._tell(self.on_jotting)

    def _apply(self, seat: int, action: Any, chance: Chance) -> None:
        step = self.game.apply(self.state, seat, action, chance)
        self._state_before, self.state = self.state, step.state
        self.news_from = len(self.log)
        self.log.extend(step.events)
        self._moves.append(Move(seat, action, tuple(chance.outcomes)))

    def _random(self, purpose: str) -> Random:
        # Tied to the move's number, so that going back to an older copy of a save meets the same luck.
        return Random(f"{self._header.seed}/{purpose}/{len(self._moves)}")

    def _tell(self, listeners: Sequence[Listener]) -> None:
        for listener in listeners:
            listener()
        if self.on_change:
            self.on_change(self.record)
