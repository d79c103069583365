"""The files that a rules file names: pictures, and parts of itself."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import yaml

from game.core.faults import BadInput
from game.storage.files import find_file, picture_name, with_slashes
from game.storage.paths import ASSETS, RULES
from game.storage.pictures import picture_fault
from game.storage.wording import quoted
from game.storage.yaml_reader.document import MOST_VALUES, read_document
from game.storage.yaml_reader.places import Place
from game.words import tr

YAML_SUFFIXES = (".yaml", ".yml")
MOST_INCLUDES = 200


class Sources:
    def __init__(self, main: Path, size: int) -> None:
        self.pictures: dict[str, str] = {}
        """How each picture found was written."""
        self._main, self._size, self._includes = main, size, 0
        # Each file being read, with its folder as the main file would name it.
        self._open = [(main.resolve(), Path())]

    def picture(self, name: str, place: Place) -> str:
        path = find_file(name, (place.file.parent, self._main.parent, ASSETS))
        if not path:
            message = tr(
                "the picture {name} is missing. Correct its name, or put it beside this file.", name=quoted(name)
            )
            raise BadInput([place.fault(message)])
        if fault := picture_fault(path):
            raise BadInput([place.fault(fault)])
        self.pictures[picture_name(path)] = with_slashes(name)
        return picture_name(path)

    @contextmanager
    def included(self, name: str, place: Place) -> Iterator[tuple[Path, yaml.Node]]:
        # The author's own folder comes first, so that one scene can be replaced without copying its script.
        folder, own = self._open[-1][1], self._main.parent
        path = find_file(name, (own / folder, place.file.parent, own, RULES / folder, RULES))
        self._includes += 1
        if not path:
            message = tr("the file {name} is missing. Correct its name, or put it beside this file.", name=quoted(name))
            raise BadInput([place.fault(message)])
        if any(path.resolve() == file for file, _ in self._open):
            raise BadInput([place.fault(tr("{name} includes itself. Name another file.", name=quoted(name)))])
        if self._includes > MOST_INCLUDES or self._size > MOST_VALUES:
            raise self._too_much()
        # A file that fails has cost time too, so it uses up a share of the limit.
        self._size += MOST_VALUES // 20
        document = read_document(path)
        self._size += document.size - MOST_VALUES // 20
        if self._size > MOST_VALUES:
            raise self._too_much()
        self._open.append((path.resolve(), (folder / with_slashes(name)).parent))
        try:
            yield path, document.root
        finally:
            self._open.pop()

    def _too_much(self) -> BadInput:
        message = tr(
            "with what it includes, it passes the limits of {files} files and {values} values. Shorten it.",
            files=MOST_INCLUDES,
            values=f"{MOST_VALUES:,}",
        )
        return BadInput.one(self._main, message)
