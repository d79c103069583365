"""A map's layers in drawing order, with their groups dissolved."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from game.core.scenery import Point
from game.storage.tmx.elements import Tag


class Style(Struct, frozen=True):
    """A layer's settings, combined with those of the groups that it is in."""

    offset: Point = (0, 0)
    visible: bool = True
    opacity: float = 1
    tint: tuple[float, ...] = (1, 1, 1)

    def inside(self, layer: Tag) -> "Style":
        alpha, *tint = layer.colour("tintcolor")
        return Style(
            (self.offset[0] + layer.number("offsetx"), self.offset[1] + layer.number("offsety")),
            self.visible and layer.text("visible") != "0",
            self.opacity * layer.number("opacity", 1, least=0, most=1) * alpha,
            tuple(outer * inner for outer, inner in zip(self.tint, tint, strict=True)),
        )


def layers_of(group: Tag, outer: Style) -> Iterator[tuple[Tag, Style]]:
    for child in group.children():
        if child.name == "group":
            yield from layers_of(child, outer.inside(child))
        elif child.name in ("layer", "imagelayer", "objectgroup"):
            yield child, outer.inside(child)


def hex_colour(channels: Iterable[float]) -> str:
    return "#" + bytes(round(channel * 255) for channel in channels).hex()
