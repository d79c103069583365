"""A party of phones on loopback, which play against the real program and time what comes of each tap."""

import json
import sys
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import msgspec
from websockets.exceptions import ConnectionClosed

from tools.benchmark.outside import SETTINGS
from tools.benchmark.party import FRAMES_FILE, Frame, guest_names
from tools.desktop.program import Program, running
from tools.desktop.screen import Screen
from tools.desktop.waiting import wait_for
from tools.tour.handset import open_socket, values_of
from tools.tour.phone_browser import PhoneBrowser, chromium
from tools.tour.thumb import next_tap, skipping_tap

PEOPLE = {"manor": 6, "disguise": 20}
"""The heaviest pages, and the largest party."""
_ROOT = Path(__file__).resolve().parents[2]
_SECONDS_OF_PLAY, _SECONDS_OF_TAPE, _SECONDS_OF_REST, _HEARTBEAT = 40, 10, 6, 3
_BETWEEN_TAPS = 0.15


class Measured(NamedTuple):
    delays: dict[str, list[float]]
    frames: dict[str, list[float]]
    rest: float
    first_visit: int


class Tap(NamedTuple):
    phone: "Phone"
    sent: float
    heard: float
    until: float
    """When the next could have been made."""


class Phone:
    """It leaves what it is sent unread until it is needed, so as to leave the processor to the game."""

    def __init__(self, address: str, token: str) -> None:
        self.screens_at: list[float] = []
        self._heard_at, self._text, self._serial = 0.0, "", 0
        self._read: tuple[str, Any] = "", None
        self._socket = open_socket(address)
        self.send(type="hello", token=token)
        Thread(target=self._listen, daemon=True).start()
        wait_for("a first page", lambda: self._text)

    @property
    def page(self) -> Any:
        if self._read[0] is not (text := self._text):
            self._read = text, json.loads(text)["page"]
        return self._read[1]

    def send(self, **message: object) -> None:
        self._socket.send(json.dumps(message))

    def tap(self, id: str, text: str = "") -> Tap:
        self._serial, move, sent = self._serial + 1, self.page.get("move", 0), time.monotonic()
        self.send(type="tap", id=id, move=move, serial=self._serial, text=text)
        wait_for(f"an answer to {id}", lambda: self._heard_at > sent)
        time.sleep(_BETWEEN_TAPS)
        return Tap(self, sent, self._heard_at, time.monotonic())

    def _listen(self) -> None:
        with suppress(ConnectionClosed):
            for text in map(str, self._socket):
                if text.startswith('{"type":"screen"'):
                    self.screens_at.append(time.monotonic())
                    self._text = text
                elif text.startswith('{"type":"heard"'):
                    self._heard_at = time.monotonic()


def measure(screen: Screen, game: str) -> Measured:
    command = sys.executable, "-m", "tools.benchmark.party", game, str(PEOPLE[game])
    with TemporaryDirectory() as home, running(screen, command, Path(home), SETTINGS, {"PYTHONPATH": str(_ROOT)}) as it:
        phones = [Phone(urlsplit(it.address_to_join).netloc, name) for name in guest_names(PEOPLE[game])]
        assert it.area  # Finding the window gives it the keyboard.
        for _ in "the code", "the opening":
            screen.run("xdotool", "key", "Escape")
            time.sleep(1.5)
        taps, rest = list(_play(phones)), _rest(it, phones)
        first_visit = _first_visit(it.address_to_join)
        it.process.terminate()
        it.exit_status()
        frames = msgspec.json.decode(Path(home, FRAMES_FILE).read_bytes(), type=list[Frame])
    played = [frame for frame in frames if taps[0].sent < frame.began < taps[-1].until]
    return Measured(_delays(taps, phones, frames), _animated(played), rest, first_visit)


def _rest(program: Program, phones: Sequence[Phone]) -> float:
    """The share of a core, while the phones send only their heartbeats."""
    time.sleep(4)
    before, began = program.cpu_seconds(), time.monotonic()
    for phone in [*phones] * (_SECONDS_OF_REST // _HEARTBEAT):
        phone.send(type="ping")
        time.sleep(_HEARTBEAT / len(phones))
    return (program.cpu_seconds() - before) / (time.monotonic() - began)


def _play(phones: Sequence[Phone]) -> Iterator[Tap]:
    """Whoever can move does. While nobody can, somebody jots, or skips the tape. It ends with a move awaited."""
    random, began = Random(1), time.monotonic()
    while (played := time.monotonic() - began) < _SECONDS_OF_PLAY or not any(map(_is_awaited, phones)):
        if played > 2 * _SECONDS_OF_PLAY:
            raise TimeoutError("the table has stopped asking for moves")
        shuffled = random.sample(phones, len(phones))
        moves = ((phone, id) for phone in shuffled if (id := next_tap(phone.page, random, daring=False)))
        if move := next(moves, None):
            yield move[0].tap(move[1])
        elif played > _SECONDS_OF_TAPE and (skip := skipping_tap(phones[0].page)):
            yield phones[0].tap(skip)
        elif jottings := [*values_of(shuffled[0].page, "typing")] or [*_boxes(shuffled[0].page)]:
            yield shuffled[0].tap(random.choice(jottings), f"Seen at {played:.1f}")
        else:
            time.sleep(_BETWEEN_TAPS)


def _is_awaited(phone: Phone) -> bool:
    return bool(phone.page.get("calling")) and "onward" not in phone.page


def _boxes(page: Any) -> Iterator[str]:
    blocks = (block for tab in page["tabs"] for panel in tab["panels"] for block in panel["blocks"])
    return (box["tap"] for each in blocks for row in each.get("rows", ()) for box in row["boxes"] if "tap" in box)


def _first_visit(url: str) -> int:
    """The bytes that a new browser loads to take a seat in mid-game, and to show each of its tabs."""
    with chromium() as browser:
        phone = PhoneBrowser(browser, url)
        wait_for("a first page", lambda: phone.screen)
        phone.page.evaluate("(token) => (localStorage.token = token)", guest_names(1)[0])
        phone.wake()
        for tab in wait_for("a seat", lambda: phone.screen and phone.screen["secret"] and phone.screen["page"]["tabs"]):
            phone.touch(f"nav [data-tab='{tab['id']}']")
            phone.page.evaluate("Promise.all([document.fonts.ready, ...[...document.images].map((i) => i.decode())])")
        return phone.bytes_loaded


def _delays(taps: Sequence[Tap], phones: Sequence[Phone], frames: Sequence[Frame]) -> dict[str, list[float]]:
    delays = defaultdict(list)
    for tap in taps:
        delays["its own phone"].append(tap.heard - tap.sent)
        before, taken = next(pair for pair in pairwise(frames) if pair[1].tapped and pair[1].began > tap.sent)
        if taken.position != before.position:
            shown = next(frame for frame in frames if frame.complete and frame.began >= taken.began)
            delays["the table"].append(shown.ended - tap.sent)
        others = (each.screens_at for each in phones if each is not tap.phone)
        told = [min(times) for each in others if (times := [at for at in each if tap.sent < at < tap.until])]
        # A jotting reaches only a team. If most phones changed, the table had moved on by itself.
        if told and (taken.position != before.position or len(told) < len(phones) / 2):
            delays["the last of the other phones"].append(max(told) - tap.sent)
    return delays


def _animated(frames: Sequence[Frame]) -> dict[str, list[float]]:
    """Each frame that was shown, with any wait for its pictures. One that answers a move or opens a scene is not."""
    times, first = defaultdict(list), 0
    for index, frame in enumerate(frames):
        if frame.complete:
            if first and frame.shown and frame.position == frames[first - 1].position:
                times[frame.scene].append(frame.ended - frames[first].began)
            first = index + 1
    return times
