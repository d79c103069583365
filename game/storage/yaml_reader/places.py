"""Where each value was written."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from game.core.faults import Fault, Flaw
from game.storage.yaml_reader.document import line_place


@dataclass(slots=True)
class Place:
    file: Path
    line: int
    """Counted from 0."""
    label: str
    """What a message calls the value."""
    parts: dict[object, "Place"] = field(default_factory=dict)

    def add(self, key: object, line: int, label: str) -> "Place":
        self.parts[key] = Place(self.file, line, label)
        return self.parts[key]

    def files(self) -> Iterator[Path]:
        yield self.file
        for part in self.parts.values():
            yield from part.files()

    def fault(self, message: str) -> Fault:
        return Fault(str(self.file), line_place(self.line), message)

    def locate(self, flaw: Flaw) -> Fault:
        """At the flawed value or, if that was left to its default, at the nearest value that holds it."""
        if isinstance(flaw.where, str) or not flaw.where:
            return Fault(str(self.file), "", flaw.message)
        place = self
        for key in flaw.where:
            if key not in place.parts:
                break
            place = place.parts[key]
        return place.fault(flaw.message)
