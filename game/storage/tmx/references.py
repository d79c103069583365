"""The files that a map refers to."""

import re
from pathlib import Path

from game.core.faults import Fault
from game.own_pictures.twins import built_in_twin
from game.storage.files import find_file, picture_name, with_slashes
from game.storage.paths import ASSETS, MAPS
from game.storage.pictures import picture_fault
from game.storage.tmx.elements import Tag, read_xml
from game.storage.tmx.file_kinds import FileKind
from game.storage.tmx.limits import Allowance
from game.storage.wording import quoted
from game.words import tr

_COLOUR = re.compile(r"#?([0-9a-fA-F]{6})")


class References:
    def __init__(self, map_file: Path) -> None:
        self.allowance = Allowance(map_file)
        self.faults: list[Fault] = []
        """Those that leave the rest of the map readable."""
        self._found: dict[tuple[str, Path], Path | None] = {}
        self._documents: dict[tuple[Path, FileKind], Tag] = {}

    def find(self, name: str, referrer: Path) -> Path | None:
        """Beside the file that names it, or else built in, so that a copy of a map works wherever it is put."""
        if (name, referrer) not in self._found:
            self.allowance.use("files")
            path = find_file(name, (referrer.parent, MAPS))
            for folder in ASSETS, MAPS:
                _, inside, rest = f"/{with_slashes(name)}".rpartition(f"/{folder.name}/")
                path = path or (find_file(rest, [folder]) if inside else None)
            self._found[name, referrer] = path
        return self._found[name, referrer]

    @property
    def files(self) -> set[Path]:
        return set(filter(None, self._found.values()))

    def document(self, tag: Tag, key: str, kind: FileKind) -> Tag:
        path = self.find(tag.text(key), tag.file)
        if not path:
            raise tag.refusal(tr(kind.missing, name=quoted(tag.text(key))))
        if (path, kind) not in self._documents:
            self._documents[path, kind] = read_xml(path, kind, self.allowance)
        return self._documents[path, kind]

    def picture(self, image: Tag) -> tuple[str, float, float]:
        """The name, width and height of an <image>."""
        name, size = image.text("source"), (image.number("width", least=0), image.number("height", least=0))
        path = self.find(name, image.file) if name else None
        if not name:
            problem = tr("this picture is stored inside the file. Save it as a file of its own, and use that.")
        elif not path:
            problem = tr("the picture {name} is missing. Put it back, or choose another in Tiled.", name=quoted(name))
        elif not (problem := picture_fault(path)):
            return picture_name(path), *_measure(path, size)
        self.faults.append(image.fault(problem))
        return name, size[0] or 1, size[1] or 1


def see_through(image: Tag | None) -> str:
    """The colour, #rrggbb, that Tiled leaves out of a picture."""
    colour = _COLOUR.fullmatch(image.text("trans")) if image else None
    return f"#{colour[1]}" if colour else ""


def _measure(path: Path, declared: tuple[float, float]) -> tuple[float, float]:
    """Tiled goes by a picture's real size, which changes if it is redrawn after the map was saved."""
    if all(declared) and (path.is_relative_to(ASSETS) or built_in_twin(path, ASSETS)):
        return declared
    from game.own_pictures.opening import examine

    return examine(path)
