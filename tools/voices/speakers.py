"""How each speaker sounds."""

from typing import NamedTuple

from game.storage.voices import NARRATOR

ACCENTS = {"b": "British", "e": "Spanish", "f": "French", "h": "Hindi", "i": "Italian", "p": "Portuguese"}
"""By the first letter of a voice's name. Those that begin with "a" are American, which here counts as no accent."""


class Voice(NamedTuple):
    model: str
    """One of Kokoro's voices."""
    pace: float = 1.0
    """Above 1 is quicker."""
    dialect: str = "en-us"
    """The pronunciation that it is given to read."""

    @property
    def accent(self) -> str:
        return ACCENTS.get(self.model[0], "")


VOICES = {
    "pry": Voice("am_michael", 0.97),
    "mustard": Voice("bm_george", 0.98, "en-gb"),
    "plum": Voice("am_santa"),
    "green": Voice("am_fenrir", 0.95),
    "brunette": Voice("im_nicola", 0.85),
    "gray": Voice("am_puck", 0.8),
    "rose": Voice("ef_dora", 0.82),
    "scarlet": Voice("bf_emma", 0.88, "en-gb"),
    "peacock": Voice("af_bella", 0.9),
    "peach": Voice("af_sarah", 0.95),
    "white": Voice("af_kore", 0.9),
    NARRATOR: Voice("af_heart", 0.8),
}
