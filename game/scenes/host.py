"""What a scene may ask of the program that shows it."""

from collections.abc import Sequence
from typing import Any, Protocol

from game.core.schema import Rulebook
from game.storage.autosave import SaveInfo
from game.storage.settings import Settings, Setup
from game.ui.audio import Audio
from game.ui.stage import Stage


class Host(Protocol):
    stage: Stage
    audio: Audio
    settings: Settings

    def settings_changed(self) -> None:
        """Puts `settings` into effect, and remembers them."""

    def show_title(self) -> None: ...

    def show_setup(self, game: str) -> None: ...

    def rules(self, game: str) -> Rulebook[Any]: ...

    def begin(self, game: str, setup: Setup, seed: int | None = None) -> None:
        """`seed` comes from a case code."""

    def case_code(self) -> str:
        """That of the game being played."""

    def play_again(self) -> None:
        """A new mystery, with the players and rules of the last."""

    def saved_games(self) -> Sequence[SaveInfo]:
        """The unfinished ones, newest first."""

    def resume(self, save: SaveInfo) -> None: ...

    def quit(self) -> None: ...
