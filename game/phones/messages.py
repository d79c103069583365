"""What goes over a socket, as JSON."""

from collections.abc import Callable
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct

from game.phones.page import LONGEST_TEXT, Page, Picture, Tap, Typing

Offers = dict[str, Tap | Typing]
_Count = Annotated[int, Meta(ge=0, lt=2**31)]


class Hello(Struct, frozen=True, tag="hello"):
    token: Annotated[str, Meta(max_length=64)] = ""


class Tapped(Struct, frozen=True, tag="tap"):
    id: Annotated[str, Meta(max_length=400)]
    move: _Count
    """That of the page that offered it."""
    serial: _Count = 0
    text: Annotated[str, Meta(max_length=LONGEST_TEXT)] = ""


class Ping(Struct, frozen=True, tag="ping"):
    """Sent straight back, since a browser does not notice a dead socket."""


FROM_PHONE = msgspec.json.Decoder(Hello | Tapped | Ping)


class Welcome(Struct, frozen=True, tag="welcome"):
    token: str
    language: str
    words: dict[str, str]
    """Those that the script needs when it cannot ask."""
    heard: int
    """The serial of its last tap that arrived. It sends any later ones again."""


class Screen(Struct, frozen=True, tag="screen"):
    """Always the whole of it, so that a phone has nothing to catch up on."""

    name: str
    portrait: Picture
    page: Page
    secret: bool


class Heard(Struct, frozen=True, tag="heard"):
    """The last screen sent shows what came of every tap up to this one."""

    serial: int


class Refused(Struct, frozen=True, tag="refused"):
    why: str
    serial: int


class Encoded(NamedTuple):
    text: str
    offers: Offers


def encode_screen(screen: Screen, describe: Callable[[Picture], object]) -> Encoded:
    offers: Offers = {}

    def plain(value: object) -> object:
        if isinstance(value, Picture):
            return describe(value)
        assert isinstance(value, Tap | Typing), value
        offers[value.id] = value
        return value.id

    return Encoded(msgspec.json.encode(screen, enc_hook=plain).decode(), offers)


def encode(message: Welcome | Heard | Refused | Ping) -> str:
    return msgspec.json.encode(message).decode()
