"""From a map file to a Drawing, through pytmx.

pytmx refuses or misreads much of what Tiled saves, so it is handed a plain form of the map: no groups, templates
or properties, and each chunk of tiles as a CSV layer of its own.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.core.faults import BadInput, Fault
from game.storage.tmx.cells import Chunk, chunks_of
from game.storage.tmx.drawing import Backdrop, Cell, Drawing, Layer, Stamp, figure_from
from game.storage.tmx.elements import Tag, read_xml
from game.storage.tmx.file_kinds import MAP
from game.storage.tmx.layers import Style, hex_colour, layers_of
from game.storage.tmx.limits import GiveUp
from game.storage.tmx.objects import ObjectReader, PlainObject
from game.storage.tmx.references import References, see_through
from game.storage.tmx.tilesets import Tilesets
from game.storage.wording import quoted
from game.words import tr

_ENOUGH_REFUSALS = 5
"""A broken template is read again for each object that uses it."""


def read_drawing(path: Path, references: References) -> Drawing:
    root = read_xml(path, MAP, references.allowance)
    if root.text("orientation", "orthogonal") != "orthogonal":
        message = tr(
            "the map is {orientation}, which the game cannot draw. In Map Properties, set Orientation to Orthogonal.",
            orientation=quoted(root.text("orientation")),
        )
        raise root.refusal(message)
    width, height = root.whole("tilewidth", least=1), root.whole("tileheight", least=1)
    size = None
    if root.text("infinite") != "1":
        columns, rows = root.whole("width", least=1), root.whole("height", least=1)
        references.allowance.check("cells", columns * rows)
        size = columns * width, rows * height
    _, *background = root.colour("backgroundcolor")
    game = root.properties().get("game")
    return Drawing(
        game=game.value.lower() if game else "",
        cell_size=(width, height),
        size=size,
        background=hex_colour(background) if root.text("backgroundcolor") else "",
        layers=_PlainMap(root, references).parse(),
    )


class _PlainMap:
    def __init__(self, root: Tag, references: References) -> None:
        self._root, self._references = root, references
        self._tilesets = Tilesets(references)
        self._object_reader = ObjectReader(references, self._tilesets)
        self._xml = Element("map")
        self._layers: list[Layer] = []
        # Each of these is in the order of its kind of element in `_xml`.
        self._chunks: list[tuple[Layer, Chunk]] = []
        self._objects: list[tuple[Layer, PlainObject]] = []
        self._refusals: list[Fault] = []
        for tileset in root.children("tileset"):
            with self._collecting():
                self._tilesets.add(tileset)
        for tag, style in layers_of(root, Style()):
            self._add_layer(tag, style)
        if self._refusals:
            raise BadInput(self._refusals + references.faults)

    def parse(self) -> list[Layer]:
        import pytmx  # Late, because it imports pygame.

        parsed = pytmx.TiledMap(invert_y=False)
        parsed.filename = str(self._root.file)
        parsed.parse_xml(self._xml)
        stamps = self._stamps(parsed)
        tile_layers = (layer for layer in parsed.layers if isinstance(layer, pytmx.TiledTileLayer))
        for (layer, chunk), tiles in zip(self._chunks, tile_layers, strict=True):
            painted = [(chunk.column + x, chunk.row + y, gid) for x, y, gid in tiles.iter_data() if gid]
            layer.cells += [Cell(column, row, stamps[gid]) for column, row, gid in painted if gid in stamps]
            if unknown := next((cell for cell in painted if cell[2] not in stamps), None):
                column, row, _ = unknown
                place = tr(
                    "layer {layer}, column {column}, row {row}", layer=quoted(layer.name), column=column, row=row
                )
                self._unknown_tile(place)
        for (layer, plain), each in zip(self._objects, parsed.objects, strict=True):
            layer.figures.append(figure_from(each, plain, stamps.get(each.gid), layer.style.offset))
            if each.gid and each.gid not in stamps:
                self._unknown_tile(layer.figures[-1].origin)
        order = self._root.text("renderorder")
        across, down = -1 if "left" in order else 1, -1 if "up" in order else 1
        for layer in self._layers:
            layer.cells.sort(key=lambda cell: (cell.row * down, cell.column * across))
        return self._layers

    def _add_layer(self, tag: Tag, style: Style) -> None:
        self._references.allowance.use("layers and chunks")
        layer = Layer(tag.text("name"), style)
        self._layers.append(layer)
        if tag.name == "objectgroup":
            self._add_objects(tag, layer)
        elif tag.name == "layer":
            with self._collecting():
                self._add_chunks(tag, layer)
        elif style.visible and (image := tag.child("image")) and (image.text("source") or image.child("data")):
            picture, width, height = self._references.picture(image)
            repeats = tag.text("repeatx") == "1", tag.text("repeaty") == "1"
            layer.backdrop = Backdrop(picture, (width, height), repeats, see_through(image))

    def _add_chunks(self, tag: Tag, layer: Layer) -> None:
        for chunk in chunks_of(tag, self._references.allowance):
            element = SubElement(self._xml, "layer", width=str(chunk.width), height=str(len(chunk.gids) // chunk.width))
            SubElement(element, "data", encoding="csv").text = ",".join(map(str, chunk.gids))
            self._chunks.append((layer, chunk))

    def _add_objects(self, tag: Tag, layer: Layer) -> None:
        objects = []
        for child in tag.children("object"):
            with self._collecting():
                objects.append(self._object_reader.plain(child))
        if tag.text("draworder") != "index":
            objects.sort(key=lambda plain: float(plain.element.attrib["y"]))
        SubElement(self._xml, "objectgroup").extend(plain.element for plain in objects)
        self._objects += [(layer, plain) for plain in objects]

    def _stamps(self, parsed: Any) -> dict[int, Stamp]:
        """By pytmx's own numbers, which it gives to each tile in each way that it is flipped."""
        stamps = {}
        for tiled_gid, uses in parsed.gidmap.items():
            if tile := self._tilesets.tile(tiled_gid):
                stamps.update({gid: Stamp(tile, *map(bool, flips)) for gid, flips in uses})
        return stamps

    def _unknown_tile(self, place: str) -> None:
        message = tr("this tile is in none of the map's tilesets. Erase it, or put the tile back in its tileset.")
        self._references.faults.append(Fault(str(self._root.file), place, message))

    @contextmanager
    def _collecting(self) -> Iterator[None]:
        try:
            yield
        except GiveUp:
            raise
        except BadInput as error:
            self._refusals += error.faults
            if len(self._refusals) >= _ENOUGH_REFUSALS:
                raise GiveUp(self._refusals) from None
