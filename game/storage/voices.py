"""Finds the recording of a spoken line. docs/voices.md explains how they are made."""

import logging
from functools import cache
from typing import Final

import msgspec

from game.storage.paths import ASSETS

NARRATOR: Final = "narrator"
MOUTH_RATE: Final = 12
"""Mouth shapes a second."""
INDEX: Final = "voices/index.json"


class Clip(msgspec.Struct, frozen=True):
    file: str
    """Under assets/, as `Audio.speak` takes it."""
    seconds: float
    mouth: str
    """One digit for each mouth shape: 0 shut, 1 half open, 2 wide."""

    def mouth_at(self, seconds: float) -> int:
        """How open the mouth is this far into the clip. It is shut before and after."""
        shape = int(seconds * MOUTH_RATE)
        return int(self.mouth[shape]) if seconds >= 0 and shape < len(self.mouth) else 0


def clip_for(speaker: str, text: str) -> Clip | None:
    """None for a line that was never recorded, such as one from a player's own script."""
    return _index().get(speaker, {}).get(text)


@cache
def _index() -> dict[str, dict[str, Clip]]:
    try:
        return msgspec.json.decode((ASSETS / INDEX).read_bytes(), type=dict[str, dict[str, Clip]])
    except (OSError, msgspec.DecodeError) as error:
        logging.getLogger(__name__).warning("no voices: %s", error)
        return {}
