"""What the program remembers between runs, apart from saved games."""

import logging
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from game.core.seats import Seat
from game.storage.paths import user_folder

Volume = Annotated[float, Meta(ge=0, le=1)]
Speed = Literal["slow", "normal", "fast", "instant"]


class Setup(Struct, frozen=True):
    """The choices made before a game."""

    seats: tuple[Seat, ...]
    preset: str
    options: dict[str, bool | int | str] = {}
    """Those changed from the preset."""
    first: int | None = None
    """None to draw lots."""


class Settings(Struct):
    format: Literal[1] = 1
    voice: Volume = 1
    effects: Volume = 0.75
    music: Volume = 0.5
    speed: Speed = "normal"
    text_scale: Annotated[float, Meta(ge=1, le=1.5)] = 1
    full_screen: bool = False
    window_size: tuple[int, int] | None = None
    throw_for_us: bool = False
    """Whether the computer throws every pie."""
    setups: dict[str, Setup] = {}
    """The last set-up of each game."""
    solved_cases: list[str] = []
    """Those of Murder in Disguise in which a person has named every murder."""
    described_track: bool = False
    """Whether the tape's silent business is captioned too."""


def load_settings() -> Settings:
    """The saved settings, or else the defaults. A file that cannot be read is set aside, not lost."""
    path = user_folder() / "settings.json"
    try:
        return msgspec.json.decode(path.read_text("utf-8-sig"), type=Settings)
    except OSError:
        return Settings()
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        logging.getLogger(__name__).warning("%s cannot be read, so the defaults apply: %s", path, error)
        try:
            path.replace(path.with_suffix(".unreadable.json"))
        except OSError as failure:
            logging.getLogger(__name__).warning("cannot set %s aside: %s", path, failure)
        return Settings()


def save_settings(settings: Settings) -> None:
    """Raises OSError."""
    path = user_folder() / "settings.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".tmp")
    draft.write_bytes(msgspec.json.format(msgspec.json.encode(settings)))
    draft.replace(path)
