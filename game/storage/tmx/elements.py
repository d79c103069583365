"""Tiled's XML, with every attribute checked as it is read."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.core.faults import BadInput, Fault
from game.storage.files import read_text
from game.storage.tmx.file_kinds import FileKind
from game.storage.tmx.limits import LARGEST_NUMBER, MOST_DEPTH, MOST_MEGABYTES, Allowance
from game.storage.wording import quoted
from game.words import phrase, tr

RESAVE = phrase("Open it in Tiled and save it again, or go back to an older copy.")
LINK = re.compile(r"link[0-9]+", re.IGNORECASE)
_OUR_PROPERTIES = frozenset({"game", "character", "room", "to", "shut", "colour", "width"})
_LINE = " line"
"""Kept among an element's attributes, under a name that XML cannot have."""


class Property(NamedTuple):
    value: str
    file: Path
    """Where it was set, since a file's name is relative to that."""


@dataclass(frozen=True, slots=True)
class Tag:
    element: Element
    file: Path

    @property
    def name(self) -> str:
        return self.element.tag

    @property
    def kind(self) -> str:
        """The class, which all versions of Tiled but 1.9 save as `type`."""
        return (self.text("class") or self.text("type")).lower()

    def children(self, path: str = "*") -> Iterator["Tag"]:
        return (Tag(child, self.file) for child in self.element.findall(path))

    def child(self, path: str) -> "Tag | None":
        return next(self.children(path), None)

    def text(self, key: str, default: str = "") -> str:
        return self.element.get(key, default).strip()

    def number(self, key: str, default: float = 0, least: float = -LARGEST_NUMBER, most: int = LARGEST_NUMBER) -> float:
        try:
            number = float(self.element.get(key, default))
            if least <= number <= most:
                return number
        except ValueError:
            pass
        message = tr(
            "the {element}'s {key} is {value}. Make it a number from {least} to {most}.",
            element=self.name,
            key=key,
            value=quoted(self.text(key)),
            least=f"{least:,}",
            most=f"{most:,}",
        )
        raise self.refusal(message)

    def whole(self, key: str, default: int = 0, least: int = 0, most: int = LARGEST_NUMBER) -> int:
        return int(self.number(key, default, least, most))

    def colour(self, key: str) -> tuple[float, ...]:
        """Alpha, red, green and blue, from 0 to 1; solid white if it is not set."""
        digits = self.text(key).removeprefix("#") or "ffffff"
        if not re.fullmatch("([0-9a-fA-F]{2}){3,4}", digits):
            message = tr(
                "the {element}'s {key} is {value}. Make it a colour, as #rrggbb.",
                element=self.name,
                key=key,
                value=quoted(self.text(key)),
            )
            raise self.refusal(message)
        return tuple(byte / 255 for byte in bytes.fromhex(digits.rjust(8, "f")))

    def properties(self) -> dict[str, Property]:
        """Only those that mean something to the game, in any letter case. Authors may add any others."""
        found = {}
        for each in self.children("properties/property"):
            name, value = each.text("name"), Property(each.text("value", each.element.text or ""), self.file)
            # Tiled draws an arrow for both Link1 and link1, so each keeps its own name.
            if LINK.fullmatch(name) or name in _OUR_PROPERTIES:
                found[name] = value
            elif name.lower() in _OUR_PROPERTIES:
                found.setdefault(name.lower(), value)
        return found

    def fault(self, message: str) -> Fault:
        return Fault(str(self.file), tr("line {number}", number=self.text(_LINE)), message)

    def refusal(self, message: str) -> BadInput:
        return BadInput([self.fault(message)])


def read_xml(path: Path, kind: FileKind, allowance: Allowance) -> Tag:
    text = read_text(path, MOST_MEGABYTES)
    allowance.use("characters of XML", len(text))
    cure = tr("In Tiled, choose File > Save As, and save it as a {suffix} file.", suffix=kind.suffix)
    if not text.strip():
        raise BadInput.one(path, tr("it is empty. {cure}", cure=cure))
    if text.lstrip().startswith("{"):
        raise BadInput.one(path, tr(kind.saved_as_json, cure=cure))
    root = Tag(_parse(text, path, allowance), path)
    if root.name != kind.root:
        raise root.refusal(tr(kind.wrong_root, found=quoted(root.name)))
    return root


def _parse(text: str, path: Path, allowance: Allowance) -> Element:
    builder, parser = TreeBuilder(), expat.ParserCreate()
    body = text.lstrip()
    skipped_lines = text.count("\n", 0, len(text) - len(body))
    depth = 0

    def refusal(message: str) -> BadInput:
        return BadInput.one(path, message, tr("line {number}", number=parser.CurrentLineNumber + skipped_lines))

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        depth += 1
        allowance.use("XML elements")
        if depth > MOST_DEPTH:
            message = tr(
                "it is nested deeper than the limit of {most} levels. Use fewer groups in groups.", most=MOST_DEPTH
            )
            raise refusal(message)
        attributes[_LINE] = str(parser.CurrentLineNumber + skipped_lines)
        builder.start(name, attributes)

    def end(name: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(name)

    def declaration(*_: object) -> None:
        # Entities and default attributes can swell a small file without end.
        raise refusal(tr("it has XML declarations, which Tiled never writes. Remove its <!DOCTYPE>."))

    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, builder.data
    parser.EntityDeclHandler = parser.AttlistDeclHandler = declaration
    try:
        parser.Parse(body, True)
    except expat.ExpatError as error:
        message = tr(
            "the XML is damaged or cut short ({detail}). {cure}", detail=expat.ErrorString(error.code), cure=tr(RESAVE)
        )
        raise refusal(message) from None
    return builder.close()
