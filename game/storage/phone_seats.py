"""Which phone was let into whose seat, so that it need not ask again after a restart."""

import logging
from typing import Literal

from msgspec import Struct

from game.storage.json_file import load_json, save_json

_FILE = "phones.json"
_MOST_KEPT = 100


class PhoneSeats(Struct):
    format: Literal[1] = 1
    names: dict[str, str] = {}
    """By the digest of a phone's token, oldest first. The token itself is only on the phone."""


def load_phone_seats() -> dict[str, str]:
    return load_json(_FILE, PhoneSeats).names


def save_phone_seats(names: dict[str, str]) -> None:
    try:
        save_json(_FILE, PhoneSeats(names=dict(list(names.items())[-_MOST_KEPT:])))
    except OSError as error:
        logging.getLogger(__name__).warning("phones will have to ask for their seats again: %s", error)
