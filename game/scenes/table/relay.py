"""Does for the seats on phones what the usher does for those behind the curtain."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from msgspec.structs import replace

from game.core.contract import IllegalAction
from game.core.events import Event
from game.core.pending import SecretLook
from game.match.channel import Channel
from game.match.notes import Notes
from game.match.public import PublicTable
from game.phones.page import Page
from game.phones.switch import Draft, Place, Seating, places_at
from game.scenes.front.host import Host
from game.scenes.table.curtain import Curtain
from game.scenes.table.remote import Remote
from game.scenes.table.sitting import Presenter, Sitting
from game.widgets.portrait import Likeness
from game.words import language_in_use, tr


@dataclass(frozen=True)
class _Held:
    """A channel as it was after a move that the table has shown."""

    moves_made: int
    events: Sequence[Event]
    notes: Notes
    legal: Sequence[Any]


class Relay(Seating):
    def __init__(
        self,
        host: Host,
        table: PublicTable[Any, Any, Any, Any],
        presenter: Presenter,
        likeness: Callable[[int], Likeness],
        is_waiting: Callable[[], bool],
    ) -> None:
        """`is_waiting` says whether the table's own screen is on top, with nothing to do until a person acts."""
        self._host, self._table, self._presenter = host, table, presenter
        self._likeness, self._is_waiting = likeness, is_waiting
        self._channels = [Channel(table, seat) for seat in range(len(table.seats))]
        self._shown = table.moves_made
        self._held: dict[int, _Held] = {}
        self._unseen: dict[int, tuple[SecretLook, ...]] = {}
        self._remote = Remote(host)
        self._presented: dict[Place, tuple[object, Callable[[], Page]]] = {}
        self._seats: object = None
        self._places: Sequence[Place] = ()

    @property
    def places(self) -> Sequence[Place]:
        if self._seats is not (seats := self._table.seats):
            self._seats, self._places = seats, places_at(seats, [self._likeness(at) for at in range(len(seats))])
        return self._places

    def catch_up(self) -> None:
        """The table has shown all that has happened, so the phones may."""
        self._shown = self._table.moves_made
        self._hold_channels()

    @contextmanager
    def ahead_for(self, seat: int, kind: str) -> Iterator[None]:
        """Meanwhile that seat alone has the move that the table is still showing, until it has had that look."""
        behind = self._held.get(seat)
        self._hold(seat)
        yield
        if behind and self.has_seen(seat, kind):
            self._held[seat] = behind

    def has_seen(self, seat: int, kind: str) -> bool:
        return all(look.kind != kind for look in self._unseen.get(seat, ()))

    def look_round(self) -> None:
        self._remote.look()
        if self._shown == self._table.moves_made:
            self._hold_channels()

    def stamp(self, place: Place) -> object:
        return self._own_stamp(place.seat), self._takes_moves, self._is_private, self._remote.number

    def plan(self, place: Place, draft: Draft) -> Callable[[], Page] | None:
        if (held := self._held.get(place.seat)) is None:
            return None
        sitting = Sitting(
            table=self._table,
            seat=place.seat,
            moves_made=held.moves_made,
            view=held.notes.view,
            events=held.events,
            notes=held.notes,
            legal=tuple(held.legal) if self._takes_moves else (),
            looks=self._unseen[place.seat],
            member=place.member,
            on_phones=self._members_on_phones(place.seat),
            draft=dict(draft),
            act=partial(self._act, place.seat, held.moves_made, draft),
            see=partial(self._see, place.seat),
            redraft=draft.update,
        )
        status, is_private, onward = self._status(sitting), self._is_private, self._remote.button
        # Most often only the status has changed, on every phone at once, and the presenter need not run again.
        facts = self._own_stamp(place.seat), sitting.legal, sitting.draft, id(draft), language_in_use()
        if place not in self._presented or self._presented[place][0] != facts:
            self._presented[place] = facts, cache(partial(self._presenter, sitting))
        present = self._presented[place][1]

        def build() -> Page:
            page = present()
            page = page if page.status and not is_private else replace(page, status=status, calling=bool(sitting.legal))
            return replace(page, onward=onward, move=held.moves_made)

        return build

    def _own_stamp(self, seat: int) -> object:
        held = self._held.get(seat)
        company = self._seats, self._members_on_phones(seat)
        return held and (held.moves_made, held.notes.level(), held.notes.pencilled(), self._unseen[seat], company)

    def _members_on_phones(self, seat: int) -> frozenset[int]:
        party = self._host.phones.party
        return frozenset(each.member for each in self.places if each.seat == seat and party and party.holder(each.name))

    @property
    def _takes_moves(self) -> bool:
        """Any other screen may be about to make a move of its own, which must not find the game changed."""
        top = self._host.stage.top
        return self._shown == self._table.moves_made and (self._is_waiting() or (top.gives_way and not top.closed))

    @property
    def _is_private(self) -> bool:
        """Whether somebody with no phone is at the curtain, or behind it."""
        return isinstance(self._host.stage.top, Curtain) or self._host.stage.shows_secret

    def _status(self, sitting: Sitting[Any, Any, Any, Any]) -> str:
        if sitting.legal:
            return tr("Your move!")
        if self._table.outcome and self._remote.button:
            return tr("The case is closed")
        if self._takes_moves and (actor := self._table.actor) is not None:
            return tr("Waiting for {name}", name=self._table.seats[actor].name)
        return tr("Eyes off the table!") if self._is_private else tr("Watch the table")

    def _hold_channels(self) -> None:
        for seat in range(len(self._channels)):
            if not self._host.phones.has(seat):
                self._held.pop(seat, None)
                self._unseen.pop(seat, None)
            elif seat not in self._held or self._held[seat].moves_made != self._shown:
                self._hold(seat)

    def _hold(self, seat: int) -> None:
        channel = self._channels[seat]
        self._held[seat] = _Held(self._table.moves_made, self._table.events(), channel.notes, channel.legal)
        looks = (each for each in channel.pending() if isinstance(each, SecretLook))
        self._unseen[seat] = tuple({each.key: each for each in (*self._unseen.get(seat, ()), *looks)}.values())

    def _see(self, seat: int, *looks: SecretLook) -> None:
        self._unseen[seat] = tuple(each for each in self._unseen.get(seat, ()) if each not in looks)
        self._channels[seat].seen(*looks)

    def _act(self, seat: int, at_move: int, draft: Draft, action: object) -> None:
        if not (self._takes_moves and seat in self._table.people):
            raise IllegalAction(f"the table is not waiting for seat {seat}")
        self._channels[seat].act(action, at_move)
        self._see(seat, *(look for look in self._unseen.get(seat, ()) if not look.can_wait))
        draft.clear()
        if self._host.stage.top.gives_way:
            self._host.stage.top.close()
