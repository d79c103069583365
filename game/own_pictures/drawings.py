"""SVG files, drawn as a browser draws them."""

import base64
import io
import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from pathlib import Path
from urllib.parse import unquote, unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from PIL import Image

from game.own_pictures import photos
from game.own_pictures.limits import (
    MOST_MEGABYTES,
    MOST_SVG_LETTERS,
    MOST_SVG_MEGABYTES,
    MOST_SVG_PARTS,
    MOST_SVG_PHOTOS,
    UnusablePicture,
    refuse_if_larger,
)
from game.words import tr

_SVG = "{http://www.w3.org/2000/svg}"
_LINKS = "href", "{http://www.w3.org/1999/xlink}href"
_LENGTH = re.compile(r"\s*([0-9]*\.?[0-9]+(?:e[-+]?[0-9]{1,2})?)\s*(px|pt|pc|mm|cm|in|)\s*")
_IN_AN_INCH = {"pt": 72, "pc": 6, "mm": 25.4, "cm": 2.54, "in": 1}
_BROWSERS_INCH, _TILEDS_INCH = 96, 90
_REFERENCE = re.compile(r"(?:^|url\(\s*['\"]?)#([^\s'\")]+)")
_SIZE_UNSAID = 300, 150
_PHOTO_SIDE_WHEN_KEPT = 1024
_MOST_OCTAVES, _LARGEST_PATTERN = 9, 20


class Drawing:
    def __init__(self, path: Path) -> None:
        refuse_if_larger(path, MOST_SVG_MEGABYTES)
        try:
            self._root = _parse(path)
            _refuse_if_too_rich(self._root)
        except (ElementTree.ParseError, ValueError, LookupError, RecursionError):
            raise _unreadable() from None
        self._folder = path.parent
        self.size, self.size_in_tiled = _size_of(self._root, _BROWSERS_INCH), _size_of(self._root, _TILEDS_INCH)
        self.has_photos = any(_photo_links(self._root))

    def self_contained(self) -> bytes:
        self._embed_photos(_PHOTO_SIDE_WHEN_KEPT)
        contents: bytes = ElementTree.tostring(self._root)
        return contents

    def pixels(self, side: int, fonts: Sequence[Path] = ()) -> Image.Image:
        """RGBA, with a longer side of `side`."""
        import resvg_py  # Late, as photographs do not need it.

        self._embed_photos(side)
        root, (width, height) = self._root, self.size
        for noise in root.iter(f"{_SVG}feTurbulence"):
            # As in a browser: finer noise cannot be seen, and takes as long again.
            noise.set("numOctaves", f"{min(_MOST_OCTAVES, _length(noise.get('numOctaves', '1'), 1)):.0f}")
        root.set("viewBox", root.get("viewBox") or f"0 0 {width} {height}")
        for name, length in ("width", width), ("height", height):
            root.set(name, str(max(1, round(side * length / max(width, height)))))
        try:
            png = resvg_py.svg_to_bytes(
                ElementTree.tostring(root, encoding="unicode"),
                dpi=_BROWSERS_INCH,
                skip_system_fonts=not fonts or root.find(f".//{_SVG}text") is None,
                font_files=list(map(str, fonts)),
                font_family="Source Serif Pro",
                serif_family="Source Serif Pro",
                sans_serif_family="Source Sans Pro",
            )
        except ValueError:
            raise _unreadable() from None
        return Image.open(io.BytesIO(png)).convert("RGBA")

    def _embed_photos(self, side: int) -> None:
        """So that they too are upright and within the limits, and resvg itself opens no file."""

        @cache
        def embedded(link: str) -> str:
            png = io.BytesIO()
            try:
                photos.pixels(self._source(link), side).save(png, "PNG", compress_level=1)
            except UnusablePicture as error:
                raise UnusablePicture(tr("holds a picture that {fault}", fault=error)) from None
            return f"data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"

        for element, key in _photo_links(self._root):
            element.set(key, embedded(element.attrib[key]))

    def _source(self, link: str) -> photos.Source:
        if link.startswith("data:"):
            heading, _, data = link.partition(",")
            try:
                return io.BytesIO(base64.b64decode(unquote_to_bytes(data)) if heading.endswith("base64") else b"")
            except ValueError:
                return io.BytesIO()
        path = self._folder / unquote(link.removeprefix("file://"))
        if not path.is_file():
            raise UnusablePicture(tr("is missing: {name}. Embed it in the SVG, or put it back.", name=link[:80]))
        refuse_if_larger(path, MOST_MEGABYTES)
        return path


def _parse(path: Path) -> Element:
    with path.open("rb") as file:
        elements = [each for _, each in islice(ElementTree.iterparse(file, ["start"]), MOST_SVG_PARTS + 1)]
    if len(elements) > MOST_SVG_PARTS:
        raise _too_rich()
    for element in elements:
        element.tag = element.tag if "{" in element.tag else _SVG + element.tag
    root: Element = elements[0]
    if root.tag != f"{_SVG}svg":
        raise _unreadable()
    return root


def _unreadable() -> UnusablePicture:
    return UnusablePicture(tr("cannot be read as an SVG picture. Save it again as plain SVG, or as PNG."))


def _photo_links(root: Element) -> Iterator[tuple[Element, str]]:
    holders = (each for each in root.iter() if each.tag in (f"{_SVG}image", f"{_SVG}feImage"))
    return ((each, key) for each in holders for key in _LINKS if each.get(key, "")[:1] not in ("", "#"))


def _size_of(root: Element, inch: int) -> tuple[float, float]:
    width, height = (_length(root.get(name, ""), inch) for name in ("width", "height"))
    box = [_length(number, inch) for number in root.get("viewBox", "").replace(",", " ").split()[2:]]
    if width and height:
        return width, height
    if len(box) == 2 and all(box):
        scale = width / box[0] or height / box[1] or 1
        return box[0] * scale, box[1] * scale
    return width or _SIZE_UNSAID[0], height or _SIZE_UNSAID[1]


def _length(text: str, inch: int) -> float:
    """0 unless it is absolute."""
    found = _LENGTH.fullmatch(text[:40])
    return float(found[1]) * inch / _IN_AN_INCH.get(found[2], inch) if found else 0


def _refuse_if_too_rich(root: Element) -> None:
    """A part counts as often as it is drawn, since a few lines can use one a billion times."""
    named = {each.get("id"): each for each in root.iter()}
    costs: dict[Element, tuple[int, int]] = {}

    def cost(element: Element) -> tuple[int, int]:
        if element not in costs:
            costs[element] = 0, 0
            values = [value for value in element.attrib.values() if not value.startswith("data:")]
            used = [named[name] for value in values for name in _REFERENCE.findall(value) if name in named]
            within = [cost(each) for each in (*element, *used) if not each.tag.endswith("Gradient")]
            parts = 1 + sum(parts for parts, _ in within)
            letters = len(element.text or "") + sum(map(len, values)) + sum(letters for _, letters in within)
            if parts > MOST_SVG_PARTS or letters > MOST_SVG_LETTERS:
                raise _too_rich()
            costs[element] = parts, letters
        return costs[element]

    cost(root)
    # resvg sets aside memory for the whole of a pattern, and ends the program if there is not enough.
    whole = max(_size_of(Element("svg", viewBox=box) if (box := root.get("viewBox")) else root, _BROWSERS_INCH))
    sides = (each.get(side, "") for each in root.iter(f"{_SVG}pattern") for side in ("width", "height"))
    if any(_length(side, _BROWSERS_INCH) > _LARGEST_PATTERN * whole for side in sides):
        raise UnusablePicture(tr("has a pattern that is many times larger than itself. Save it as PNG."))
    if len({element.attrib[key] for element, key in _photo_links(root)}) > MOST_SVG_PHOTOS:
        raise _too_rich()


def _too_rich() -> UnusablePicture:
    message = tr(
        "passes the limits of {parts} parts, {letters} characters and {photos} photographs. Save it as PNG.",
        parts=f"{MOST_SVG_PARTS:,}",
        letters=f"{MOST_SVG_LETTERS:,}",
        photos=MOST_SVG_PHOTOS,
    )
    return UnusablePicture(message)
