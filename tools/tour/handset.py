"""Phones for a `Driver`: real sockets on loopback, kept in step with its frames so that every run is the same."""

import json
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from typing import Any

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import ClientConnection, connect
from websockets.typing import Origin

from game.phones.limits import LONGEST_BURST, MESSAGES_A_SECOND
from game.phones.server import Line
from tools.tour.driver import Driver

_PATIENCE = 30


def wait_until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + _PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("the phones never came to rest")
        time.sleep(0.002)


class Room:
    """Turns phones on. From then on, each frame waits until every phone has been sent its page."""

    def __init__(self, driver: Driver) -> None:
        self.driver, self.party = driver, driver.app.phones.turn_on()
        self.address = self.party.server.addresses[0]
        self.phones: list[SocketPhone] = []
        self.frames = 0
        self.posted: Counter[int] = Counter()
        """How many messages the table has sent, by the port that they went to."""
        self._send = self.party.server.send
        self.party.server.send = self._send_and_count  # type: ignore[method-assign]
        self._watch, driver.on_frame = driver.on_frame, self._after_frame

    def join(self, name: str) -> "SocketPhone":
        phone = SocketPhone(self)
        phone.tap(f"seat:{name}")
        self.driver.click("admit")
        return phone

    def join_all(self) -> list["SocketPhone"]:
        return [self.join(place.name) for place in self.driver.app.phones.seating.places]

    def hear(self) -> None:
        """Lets the table take what a phone has just sent, and come to rest."""
        wait_until(lambda: self.party.has_messages)
        self.driver.settle()

    def _send_and_count(self, line: Line, text: str) -> None:
        self.posted[line.remote_address[1]] += 1
        self._send(line, text)

    def _after_frame(self) -> None:
        def is_sent() -> bool:
            self.driver.app.phones.send_pages()
            return not any(guest.line and guest.is_building for guest in self.party.guests)

        if self.driver.app.phones.party is self.party:
            wait_until(is_sent)
        self.frames += 1
        for phone in self.phones:
            phone.read()
        if self._watch:
            self._watch()


def open_socket(address: str, origin: str = "") -> ClientConnection:
    origin = origin or f"http://{address}"
    opening = connect(f"ws://{address}/socket", origin=Origin(origin), proxy=None, max_queue=None, close_timeout=1)
    return ExitStack().enter_context(opening)


class SocketPhone:
    """Speaks as the page's script does."""

    def __init__(self, room: Room, token: str = "") -> None:
        self.room, self.token = room, token
        self.received: list[tuple[int, str]] = []
        """Every message but the welcome, with the number of the frame at which it came."""
        self.screen: dict[str, Any] = {}
        self.refusals: list[str] = []
        self._serial, self._free_at = 0, 0.0
        room.phones.append(self)
        self.wake()

    @property
    def page(self) -> Any:
        return self.screen["page"]

    @property
    def offers(self) -> list[str]:
        return list(values_of(self.page, "tap", "typing"))

    @property
    def words(self) -> list[str]:
        return list(values_of(self.page, "status", "title", "heading", "text", "label", "name", "note"))

    def wake(self) -> None:
        self.socket = open_socket(self.room.address)
        self._port = self.socket.local_address[1]
        self.room.posted[self._port] = 0
        self.socket.send(json.dumps({"type": "hello", "token": self.token}))
        self.room.hear()

    def sleep(self) -> None:
        self.socket.close()
        self.room.hear()

    def tap(self, *ids: str) -> None:
        """Each is the whole id of something on offer, or the part before a colon."""
        for id in ids:
            self.send(offered(id, self.offers))
            self.room.hear()

    def type(self, id: str, text: str) -> None:
        self.send(offered(id, self.offers), text=text)
        self.room.hear()

    def send(self, id: str, *, move: int | None = None, text: str = "") -> None:
        """Whether it is on offer or not, and with no time passing at the table. It keeps within the limit on rate."""
        self._serial, self._free_at = self._serial + 1, max(self._free_at, time.monotonic()) + 1 / MESSAGES_A_SECOND
        time.sleep(max(0, self._free_at - time.monotonic() - LONGEST_BURST / MESSAGES_A_SECOND / 2))
        move = self.page.get("move", 0) if move is None else move
        self.socket.send(json.dumps({"type": "tap", "id": id, "move": move, "serial": self._serial, "text": text}))

    def read(self) -> None:
        with suppress(ConnectionClosed):
            while self.room.posted[self._port]:
                self._take(str(self.socket.recv(_PATIENCE)))
                self.room.posted[self._port] -= 1

    def _take(self, text: str) -> None:
        message = json.loads(text)
        if message["type"] == "welcome":
            self.token = message["token"]
            return
        self.received.append((self.room.frames, text))
        if message["type"] == "screen":
            self.screen = message
        elif message["type"] == "refused":
            self.refusals.append(message["why"])


def offered(id: str, offers: list[str]) -> str:
    for each in offers:
        if each == id or (id not in offers and each.startswith(f"{id}:")):
            return each
    raise LookupError(f"no '{id}' on the phone, only {[each for each in offers if not each.startswith('cell:')]}")


def values_of(value: object, *keys: str) -> Iterator[str]:
    if isinstance(value, dict):
        for key, each in value.items():
            yield from [each] if key in keys and isinstance(each, str) else values_of(each, *keys)
    elif isinstance(value, list):
        for each in value:
            yield from values_of(each, *keys)
