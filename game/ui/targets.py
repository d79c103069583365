"""Things that can be clicked, and which of them the pointer or the keyboard is on."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from msgspec import Struct

from game.ui.area import Area, Point


class Target(Struct, frozen=True):
    id: str
    """The same from frame to frame, and different for each thing that a click can do."""
    area: Area
    on_click: Callable[[], object] | None
    """None if it cannot be clicked now, in which case `tip` says why."""
    tip: str = ""
    sound: str = "click"
    default: bool = False
    """Enter clicks it when nothing has the focus."""
    shape: Callable[[Point], bool] | None = None
    """Narrows `area`, for something that is not a rectangle."""
    held: bool = False
    """It acts on being pressed, and any secret that it opens is dropped on letting go."""
    typing: bool = False
    """It is a field that is taking the keyboard's letters."""

    def is_under(self, point: Point) -> bool:
        return self.area.contains(point) and (self.shape is None or self.shape(point))


class Feel(NamedTuple):
    hovered: bool = False
    pressed: bool = False


@dataclass(slots=True)
class Attention:
    pointer: Point = (-1, -1)
    hovered: str | None = None
    pressed: str | None = None
    focused: str | None = None
    """Set only while the keyboard is in use."""
    composing: str = ""
    """What an input method, as for Chinese, has been given so far and has yet to type."""

    @property
    def current(self) -> str | None:
        return self.focused or self.hovered


def neighbour(targets: list[Target], start: Target, direction: Point) -> Target:
    """The target that an arrow key leads to."""

    def cost(target: Target) -> float:
        dx, dy = (there - here for there, here in zip(target.area.centre, start.area.centre, strict=True))
        ahead, aside = dx * direction[0] + dy * direction[1], abs(dx * direction[1] - dy * direction[0])
        return ahead + 2.5 * aside if ahead > 1 else float("inf")

    return min([start, *targets], key=cost)
