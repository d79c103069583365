"""What becomes of a photograph that is dropped on the window."""

from collections.abc import Callable
from pathlib import Path

from game.core.faults import Fault
from game.own_pictures.limits import UnusablePicture
from game.scenes.dialogs.fault_list import FaultList
from game.scenes.setup.family.cast import Cast
from game.storage.files import PICTURE_SUFFIXES
from game.ui.scene import Scene
from game.words import tr

PHOTOGRAPH_SUFFIXES = (*PICTURE_SUFFIXES, ".jfif", ".heic", ".heif", ".avif", ".tif", ".tiff", ".dng")
"""Including those that cannot be read, so that the advice is about photographs."""


class TakesPhotographs(Scene):
    has_characters = True

    def on_photograph(self, path: Path, target: str) -> None:
        """`target` is the id of what it was dropped on, or empty."""
        raise NotImplementedError


def frame_photograph(
    cast: Cast, path: Path, place: int, *, then: Callable[[], object], seat: int | None = None, name: str = ""
) -> None:
    """`then` is called if somebody is put in the game."""
    from game.own_pictures.framing import Framing
    from game.scenes.setup.family.framer import Framer

    def show(result: Callable[[], Framing]) -> None:
        try:
            cast.host.stage.push(Framer(cast, result(), place, then, seat, name))
        except UnusablePicture as error:
            fault = Fault(str(path), "", tr("this file {fault}", fault=error))
            cast.host.stage.push(FaultList(tr("This photograph cannot be used"), [fault]))

    cast.host.wait_for(lambda: Framing(path), show)
