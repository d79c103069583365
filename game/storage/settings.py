"""What the program remembers between runs, apart from saved games."""

from functools import partial
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import astuple, replace

from game.core.seats import Seat
from game.storage.json_file import load_json, save_json, update_json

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
    """These two are empty for the built-in ones. `choice.py` reads and writes them."""


class Company(Struct, frozen=True):
    """The people whose names were typed at the latest set-up, and which game's that was."""

    game: str = ""
    names: tuple[str, ...] = ()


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
    playing_alone: str = ""
    """The name last given on the Play alone screen."""
    company: Company = Company()
    had_phones: bool = False
    """Whether they were last left on. Then a game that is continued offers them again."""

    def is_new_to(self, game: str) -> bool:
        """Whether tips are wanted, and none of that game's has been given."""
        return self.coaching and not any(tip.startswith(f"{game}:") for tip in self.tips_seen)


def load_settings() -> Settings:
    return load_json(_FILE, Settings)


def save_settings(settings: Settings, since: Settings | None = None) -> None:
    """Given how they were `since` the last load or save, it leaves another running copy's changes. Raises OSError."""
    if since is None:
        save_json(_FILE, settings)
    else:
        update_json(_FILE, Settings, partial(_merged, since, settings), missing=settings)


def _merged(before: Any, ours: Any, theirs: Any) -> Any:
    """`theirs`, with the changes that led from `before` to `ours`. None stands for a key that is not there."""
    if ours == before:
        return theirs
    if isinstance(ours, Settings):
        return Settings(*map(_merged, astuple(before), astuple(ours), astuple(theirs)))
    if isinstance(ours, dict):
        merged = {key: _merged(before.get(key), ours.get(key), theirs.get(key)) for key in theirs | ours}
        return {key: value for key, value in merged.items() if value is not None}
    if isinstance(ours, list):
        kept = [each for each in theirs if each in ours or each not in before]
        return kept + [each for each in ours if each not in before and each not in kept]
    if isinstance(ours, Setup) and theirs:
        players, files = map(_pick, _halves(before or Setup((), "")), _halves(ours), _halves(theirs))
        return replace(players, rules_file=files.rules_file, map_file=files.map_file)
    return ours


def _halves(setup: Setup) -> tuple[Setup, Setup]:
    """The players and options, and the files. Each is chosen as one, so neither is merged any finer."""
    return replace(setup, rules_file="", map_file=""), Setup((), "", {}, None, setup.rules_file, setup.map_file)


def _pick(before: Setup, ours: Setup, theirs: Setup) -> Setup:
    return theirs if ours == before else ours
