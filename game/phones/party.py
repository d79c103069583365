"""The phones that are here, and who holds which seat. Only the main thread calls it."""

import secrets
from collections import defaultdict, deque
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from hashlib import sha256
from itertools import count
from threading import Event, Lock

from game.core.contract import IllegalAction
from game.phones import doorstep
from game.phones.addresses import listening_sockets
from game.phones.files import Files
from game.phones.guest import Guest
from game.phones.messages import Encoded, Hello, Refused, Screen, Tapped, Welcome, encode, encode_screen
from game.phones.page import Page, Picture, Typing
from game.phones.press import Press
from game.phones.server import Line, Server
from game.phones.switch import Place, Seating
from game.storage.phone_seats import load_phone_seats, save_phone_seats
from game.words import language_in_use, tr

OPENED_ELSEWHERE = 4000
"""The code with which a socket is closed when the same phone opens another."""


class Party:
    def __init__(self, listen: str, seating: Callable[[], Seating]) -> None:
        """Raises BadInput."""
        self.guests: list[Guest] = []
        self.stirred = Event()
        """Set when there is something for the main thread to do."""
        self._seating, self._laid = seating, seating()
        self._remembered = load_phone_seats()
        self._inbox: deque[tuple[Line, Hello | Tapped | None]] = deque()
        self._numbers, self._files, self.press = count(1), Files(), Press()
        self._desks: defaultdict[int | None, Lock] = defaultdict(Lock)
        """A seat's pages are built one at a time, so a team reasons only once."""
        self.server = Server(listening_sockets(listen), self._files, self._hear)

    def place_of(self, guest: Guest) -> Place | None:
        return next((place for place in self._seating().places if place.name == guest.name), None)

    def holder(self, name: str) -> Guest | None:
        return next((guest for guest in self.guests if guest.name == name), None)

    def at_seat(self, seat: int) -> list[Guest]:
        names = {place.name for place in self._seating().places if place.seat == seat}
        return [guest for guest in self.guests if guest.name in names]

    @property
    def knocking(self) -> tuple[Guest, Place] | None:
        """The first phone that waits to be let in."""
        places = self._seating().places
        askers = (guest for guest in self.guests if guest.asks_for)
        return next(((guest, place) for guest in askers for place in places if place.name == guest.asks_for), None)

    def admit(self, guest: Guest) -> None:
        self.put_out(name := guest.asks_for)
        guest.name, guest.asks_for, guest.turned_away = name, "", False
        guest.withdraw()
        self._remember({**self._remembered, guest.key: name})

    def turn_away(self, guest: Guest) -> None:
        guest.asks_for, guest.turned_away = "", True

    def put_out(self, name: str) -> None:
        """That person goes back to the curtain, and their phone must ask again."""
        if guest := self.holder(name):
            guest.name = ""
            guest.withdraw()
            self._forget_if_gone(guest)
        self._remember({key: held for key, held in self._remembered.items() if held != name})

    @property
    def has_messages(self) -> bool:
        return bool(self._inbox)

    def take_messages(self, after_each: Callable[[], object]) -> None:
        self.stirred.clear()
        for _ in range(len(self._inbox)):
            self._notice_new_table()
            line, message = self._inbox.popleft()
            guest = next((each for each in self.guests if each.line is line), None)
            if isinstance(message, Hello):
                self._greet(line, message.token)
            elif guest and message:
                self._take_tap(guest, line, message)
            elif guest:
                guest.line, guest.asks_for = None, ""
                self._forget_if_gone(guest)
            after_each()

    def send_pages(self) -> None:
        self._notice_new_table()
        self._laid.look_round()
        for guest in sorted(self.guests, key=lambda guest: not guest.awaits_answer):
            if guest.line:
                place = self.place_of(guest)
                if place is None and guest.seated:
                    guest.withdraw()
                guest.seated = place is not None
                for text in guest.post():
                    self.server.send(guest.line, text)
                stamp = place, language_in_use(), self._laid.stamp(place) if place else self._doorstep_stamp(guest)
                guest.rebuild(stamp, partial(self._order, guest, place), self.stirred.set)

    def _hear(self, line: Line, message: Hello | Tapped | None) -> None:
        self._inbox.append((line, message))
        self.stirred.set()

    def _notice_new_table(self) -> None:
        if self._laid is not self._seating():
            self._laid = self._seating()
            for guest in self.guests:
                guest.withdraw()

    def _greet(self, line: Line, token: str) -> None:
        """A token that we do not know makes a stranger, who must ask for a seat like any other."""
        guest = next((each for each in self.guests if each.key == digest(token)), None)
        if guest is None:
            token = token if digest(token) in self._remembered else secrets.token_urlsafe(24)
            guest = Guest(digest(token), next(self._numbers), self._remembered.get(digest(token), ""))
            self.guests.append(guest)
        if guest.line:
            self.server.hang_up(guest.line, OPENED_ELSEWHERE)
        guest.connect(line)
        self.server.send(line, encode(Welcome(token, language_in_use(), doorstep.script_words(), guest.serial)))

    def _take_tap(self, guest: Guest, line: Line, tapped: Tapped) -> None:
        guest.serial = tapped.serial
        guest.touch()
        try:
            match guest.offers.get(tapped.id):
                case Typing() as typing:
                    typing.run(tapped.text)
                case tap if tap and tap.at_move in (None, tapped.move):
                    tap.run()
                case _:
                    raise IllegalAction(tapped.id)
        except IllegalAction:
            self.server.send(line, encode(Refused(tr("Too late: the game has moved on."), tapped.serial)))

    def _forget_if_gone(self, guest: Guest) -> None:
        if not (guest.line or guest.name):
            self.guests.remove(guest)

    def _remember(self, seats: dict[str, str]) -> None:
        if seats != self._remembered:
            self._remembered = seats
            save_phone_seats(seats)

    def _doorstep_stamp(self, guest: Guest) -> object:
        return guest.asks_for, guest.turned_away, self._laid.places, {each.name for each in self.guests}

    def _order(self, guest: Guest, place: Place | None) -> Future[Encoded]:
        desk, describe = self._desks[place.seat if place else None], partial(self._files.describe, guest.key)
        page: Callable[[], Page]
        if place:
            game = self._laid.plan(place, guest.draft)
            name, portrait, page = place.name, Picture.of(place.likeness), game or doorstep.between_games
        else:
            taken, ask = {each.name for each in self.guests}, partial(setattr, guest, "asks_for")
            choosing = doorstep.choosing(guest, self._laid.places, taken, ask)
            game, name, portrait, page = None, "Footprint Manor", Picture("app"), lambda: choosing

        def build() -> Encoded:
            with desk:
                return encode_screen(Screen(name, portrait, page(), secret=game is not None), describe)

        return self.press.order(build)


def digest(token: str) -> str:
    return sha256(token.encode()).hexdigest()
