"""What a scene may ask of the program that shows it."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from game.core.schema import Rulebook
from game.phones.switch import Phones
from game.storage.autosave import SaveInfo
from game.storage.settings import Settings, Setup
from game.ui.audio import Audio
from game.ui.display import Display
from game.ui.scene import Scene
from game.ui.stage import Stage

if TYPE_CHECKING:
    from game.storage.people import People

Result = TypeVar("Result")


class Host(Protocol):
    stage: Stage
    audio: Audio
    settings: Settings
    display: Display
    phones: Phones
    began_alone: bool
    """Whether the game on the table came from Play alone."""

    @property
    def solved_cases(self) -> Sequence[str]: ...

    @property
    def people(self) -> "People":
        """Each person's own progress."""

    def settings_changed(self) -> None:
        """Puts `settings` into effect, and remembers them."""

    def show_title(self) -> None: ...

    def show_alone(self, playing: str = "") -> None:
        """The Play alone screen, and from there the game `playing`, if any. It may take a moment."""

    def show_setup(self, game: str, then: Callable[[Scene], object] | None = None) -> None:
        """It may take a moment. `then` is given the new screen."""

    def rules(self, game: str) -> Rulebook[Any]:
        """Those chosen for the game. Raises BadInput if they are the user's own, and have been spoilt."""

    def begin(self, game: str, setup: Setup, seed: int | None = None) -> None:
        """Reads the chosen map and rules afresh. `seed` comes from a case code."""

    def with_shipped_rules(self, game: str, then: Callable[[Any], object]) -> None:
        """Gives `then` the built-in rules, with the family in them. It may take a moment."""

    def begin_alone(self, game: str, setup: Setup, seed: int | None = None) -> None:
        """With the built-in map and rules. What set-up remembers stays as it is."""

    def wait_for(self, work: Callable[[], Result], then: Callable[[Callable[[], Result]], object]) -> None:
        """Does `work` with the window alive. `then` is given a function that returns its result, or raises."""

    def case_code(self) -> str:
        """That of the game being played."""

    def play_again(self) -> None:
        """A new mystery, with the players and rules of the last. From Play alone, with the rivals now earned."""

    def saved_games(self) -> Sequence[SaveInfo]:
        """The unfinished ones, newest first."""

    def count_save_files(self, most: int) -> int:
        """Quick however many there are, since it stops at `most`."""

    def resume(self, save: SaveInfo) -> None: ...

    def progress(self) -> object:
        """Changes with every move, and is None unless a game is on the table."""

    def reopen(self) -> None:
        """Lays the game on the table again, as it was after its last move."""

    def quit(self) -> None: ...
