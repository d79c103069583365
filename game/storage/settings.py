"""What the program remembers between runs, apart from saved games."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.core.seats import Seat
from game.storage.json_file import load_json, save_json

_FILE = "settings.json"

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
    rules_file: str = ""
    map_file: str = ""
    """These two are empty for the built-in ones."""


class Settings(Struct):
    format: Literal[1] = 1
    voice: Volume = 1
    effects: Volume = 0.75
    music: Volume = 0.5
    speed: Speed = "normal"
    text_scale: Annotated[float, Meta(ge=1, le=1.5)] = 1
    reduced_motion: bool = False
    hold_to_peek: bool = False
    language: str = "en"
    """The name of a catalogue, less its .yaml."""
    full_screen: bool = False
    window_size: tuple[int, int] | None = None
    window_position: tuple[int, int] | None = None
    coaching: bool = True
    tips_seen: list[str] = []
    """Those that the coach need not give again, such as "cake:roll"."""
    throw_for_us: bool = False
    """Whether the computer makes every throw."""
    setups: dict[str, Setup] = {}
    """The last set-up of each game."""
    set_aside: dict[str, tuple[str, str]] = {}
    """By game, a `rules_file` and `map_file` that were chosen until a fault was found in them."""
    solved_cases: list[str] = []
    """Read from an older file, and then moved to `progress.py`."""
    described_track: bool = False
    """Whether the tape's silent business is captioned too."""


def load_settings() -> Settings:
    return load_json(_FILE, Settings)


def save_settings(settings: Settings) -> None:
    """Raises OSError."""
    save_json(_FILE, settings)
