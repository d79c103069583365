"""All that the rest of the program needs of one game's screens."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any, cast

from game.core.contract import Edition
from game.match.public import PublicTable
from game.scenes.coach.tips import Tip
from game.scenes.front.host import Host
from game.scenes.guide.scene import GuideScene, Page
from game.scenes.table.sitting import Presenter
from game.scenes.table.usher import Secrets
from game.ui.audio import Audio
from game.ui.scene import Scene


@dataclass(frozen=True)
class Screens:
    setup_scene: Callable[[Host], Scene]
    table_scene: Callable[[Host, PublicTable[Any, Any, Any, Any]], Scene]
    secrets: Callable[[Host], Secrets]
    """Called once for each game that is laid on the table."""
    pages: Callable[[Any, Any], Iterable[Page]]
    """How to play, given the rules and the options."""
    tips: Callable[[Edition[Any, Any]], Sequence[Tip[Any]]] = lambda edition: ()
    narrated: bool = False
    """Whether its set-up, buttons, tips and guide are read aloud, for a child who cannot read."""
    presenter: Presenter | None = None
    """What a seat's phone shows. Without one, every seat uses the curtain."""
    tips_for_each: bool = False
    """Whether every player gets the tips on their own turns, and not just whoever meets them first."""

    def guide(self, audio: Audio, rules: object, options: object) -> GuideScene:
        return GuideScene(audio, list(self.pages(rules, options)), spoken=self.narrated)


def screens_of(game: str) -> Screens:
    return cast(Screens, import_module(f"game.scenes.{game}.screens").SCREENS)
