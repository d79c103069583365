"""A side's own pencil marks. They are kept as text, so that a save holds them."""

from collections.abc import Callable, Mapping
from functools import partial

from game.rules.disguise.cards import LooseEnd
from game.rules.disguise.murders import PARTS, Murder, Part, Things
from game.scenes.disguise.sides import DisguiseTable

_NEXT_MARK = {"": "tick", "tick": "cross", "cross": ""}
_NEXT_IDENTITY_MARK = {"": "cross", "cross": "tick", "tick": ""}
"""An answer mostly rules suspects out, so there the cross comes first."""


class Marks:
    def __init__(
        self,
        things: Things,
        read: Callable[[], Mapping[str, str]],
        write: Callable[[str, str], object],
        given: Murder | None = None,
    ) -> None:
        """`given` is the murder that Inspector Pry has filled in."""
        self._things, self._read, self._write, self._given = things, read, write, given

    @classmethod
    def of(cls, table: DisguiseTable, seat: int) -> "Marks":
        lesson = table.view().lesson
        things = table.edition.rules.things
        return cls(things, partial(table.marks, seat), partial(table.mark, seat), lesson.murder if lesson else None)

    def on(self, part: Part, thing: str) -> str:
        return "tick" if self.is_given(part, thing) else self._one_of(f"{part}:{thing}", *_NEXT_MARK)

    def is_given(self, part: Part, thing: str) -> bool:
        return self._given is not None and self._given.part(part) == thing

    def cycle(self, part: Part, thing: str) -> None:
        self._write(f"{part}:{thing}", _NEXT_MARK[self.on(part, thing)])

    def on_identity(self, person: int, suspect: str) -> str:
        return self._one_of(f"identity:{person}:{suspect}", *_NEXT_MARK)

    def cycle_identity(self, person: int, suspect: str) -> None:
        self._write(f"identity:{person}:{suspect}", _NEXT_IDENTITY_MARK[self.on_identity(person, suspect)])

    def pinned(self, end: LooseEnd) -> str:
        """Cards that describe something in the same way share a pin."""
        return self._one_of(f"pin:{end.description}", *self._things.of_kind(end.kind))

    def pin(self, end: LooseEnd, thing: str) -> None:
        self._write(f"pin:{end.description}", thing)

    def is_given_line(self, line: int) -> bool:
        return self._given is not None and line == 0

    def drafted(self, line: int, part: Part) -> str:
        if self._given and line == 0:
            return self._given.part(part)
        return self._one_of(f"draft:{line}:{part}", *self._things.for_part(part))

    def draft(self, line: int, part: Part, thing: str) -> None:
        self._write(f"draft:{line}:{part}", thing)

    def accusation(self, murders: int) -> tuple[Murder, ...] | None:
        """None until the draft is complete."""
        lines: list[dict[str, str]] = [{part: self.drafted(line, part) for part in PARTS} for line in range(murders)]
        return tuple(Murder(**line) for line in lines) if all(all(line.values()) for line in lines) else None

    def note(self, line: int) -> str:
        return self._read().get(f"note:{line}", "")

    def write_note(self, line: int, text: str) -> None:
        self._write(f"note:{line}", text)

    def has_seen(self, secret: str) -> bool:
        """So that a resumed game offers again whatever was never looked at."""
        return f"seen:{secret}" in self._read()

    def see(self, *secrets: str) -> None:
        for secret in secrets:
            if not self.has_seen(secret):
                self._write(f"seen:{secret}", "yes")

    def _one_of(self, key: str, *allowed: str) -> str:
        """A save may have been edited, so a mark that means nothing is no mark."""
        mark = self._read().get(key, "")
        return mark if mark in allowed else ""
