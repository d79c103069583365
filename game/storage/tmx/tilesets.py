"""What each tile number stands for. pytmx loses the flips, parts and alignment of tiles, so they are read here."""

from bisect import bisect_right, insort
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.core.scenery import Box, Point
from game.storage.tmx.elements import Property, Tag
from game.storage.tmx.file_kinds import TILESET
from game.storage.tmx.references import References, see_through

_TEMPLATE_GIDS, _GIDS_EACH = 1 << 27, 1 << 20
"""Templates number their tiles for themselves, so their tilesets are given numbers beyond any map's."""


class Tile(Struct, frozen=True):
    picture: str
    size: Point
    part: Box | None
    offset: Point
    anchor: Point
    """The point of a tile object that its position gives, as fractions of its size."""
    fills_cell: bool
    keeps_aspect: bool
    kind: str = ""
    properties: dict[str, Property] = {}
    see_through: str = ""


class Tileset:
    def __init__(self, tag: Tag, references: References) -> None:
        self._tag = tag
        self._tags = {tile.whole("id"): tile for tile in tag.children("tile")}
        images = ((number, tile.child("image")) for number, tile in self._tags.items())
        self._pictures = {number: references.picture(image) for number, image in images if image}
        self._sheet = references.picture(sheet) if (sheet := tag.child("image")) else None
        shift = tag.child("tileoffset")
        self._offset = (shift.number("x"), shift.number("y")) if shift else (0, 0)

    def tile(self, number: int) -> Tile | None:
        tile, tag = self._still(number), self._tags.get(number)
        if not tile or not tag:
            return tile
        first_frame = tag.child("animation/frame")
        shown = self._still(first_frame.whole("tileid")) if first_frame else None
        return replace(shown or tile, kind=tag.kind, properties=tag.properties())

    def _still(self, number: int) -> Tile | None:
        if number in self._pictures:
            picture, width, height = self._pictures[number]
            tag = self._tags[number]
            image = tag.child("image")
            box: Box | None = (
                tag.number("x"),
                tag.number("y"),
                tag.whole("width") or width,
                tag.whole("height") or height,
            )
        elif self._sheet:
            picture, width, height = self._sheet
            image, box = self._tag.child("image"), self._box_on_sheet(number, width, height)
        else:
            return None
        if not box:
            return None
        part = box[0] / width, box[1] / height, box[2] / width, box[3] / height
        return Tile(
            picture,
            size=box[2:],
            part=None if part == (0, 0, 1, 1) else part,
            offset=self._offset,
            anchor=_anchor(self._tag.text("objectalignment")),
            fills_cell=self._tag.text("tilerendersize") == "grid",
            keeps_aspect=self._tag.text("fillmode") == "preserve-aspect-fit",
            see_through=see_through(image),
        )

    def _box_on_sheet(self, number: int, sheet_width: float, sheet_height: float) -> Box | None:
        width, height = self._tag.whole("tilewidth", least=1), self._tag.whole("tileheight", least=1)
        margin, gap = self._tag.whole("margin"), self._tag.whole("spacing")
        columns = int(sheet_width - margin + gap) // (width + gap)
        rows = int(sheet_height - margin + gap) // (height + gap)
        if columns < 1 or number >= columns * rows:
            return None
        row, column = divmod(number, columns)
        return margin + column * (width + gap), margin + row * (height + gap), width, height


class Tilesets:
    def __init__(self, references: References) -> None:
        self._references = references
        self._first_gids: list[int] = []
        self._by_first_gid: dict[int, Tileset] = {}
        self._of_templates: dict[Path, int] = {}

    def add(self, tag: Tag) -> None:
        self._add(tag.whole("firstgid", 1, least=1), self._definition(tag))

    def renumber(self, gid: int, template_tileset: Tag) -> int:
        """The map's number for a template's tile."""
        definition = self._definition(template_tileset)
        if definition.file not in self._of_templates:
            self._of_templates[definition.file] = _TEMPLATE_GIDS + _GIDS_EACH * len(self._of_templates)
            self._add(self._of_templates[definition.file], definition)
        return gid - template_tileset.whole("firstgid", 1, most=gid) + self._of_templates[definition.file]

    def tile(self, gid: int) -> Tile | None:
        index = bisect_right(self._first_gids, gid)
        if not index:
            return None
        first_gid = self._first_gids[index - 1]
        return self._by_first_gid[first_gid].tile(gid - first_gid)

    def _definition(self, tag: Tag) -> Tag:
        return self._references.document(tag, "source", TILESET) if tag.text("source") else tag

    def _add(self, first_gid: int, definition: Tag) -> None:
        self._references.allowance.use("tilesets")
        self._references.allowance.use("XML elements", len(definition.element))
        self._by_first_gid[first_gid] = Tileset(definition, self._references)
        insort(self._first_gids, first_gid)


def _anchor(alignment: str) -> Point:
    if alignment in ("", "unspecified"):
        return 0, 1
    across = 0 if "left" in alignment else 1 if "right" in alignment else 0.5
    down = 0 if "top" in alignment else 1 if "bottom" in alignment else 0.5
    return across, down
