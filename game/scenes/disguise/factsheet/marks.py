"""A side's marks: its own, kept as text so that a save holds them, and those that its help level adds."""

from collections.abc import Callable, Mapping

from game.core.detection import Finding, Hint
from game.match.table import Notes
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
        notes: Notes | None = None,
    ) -> None:
        """`given` is the murder that Inspector Pry has filled in."""
        self._things, self._read, self._write, self._given, self._notes = things, read, write, given, notes
        self._lines = range(bool(given), notes.view.case.murders if notes else 0)
        """Those of the draft that are the side's to fill."""

    @classmethod
    def of(cls, table: DisguiseTable, seat: int) -> "Marks":
        lesson, notes = table.view().lesson, table.notes(seat)
        return cls(table.edition.rules.things, notes.pencilled, notes.pencil, lesson.murder if lesson else None, notes)

    def known(self, *key: object) -> Finding | None:
        return self._notes.known(":".join(map(str, key))) if self._notes else None

    def on(self, part: Part, thing: str) -> str:
        return "tick" if self.is_given(part, thing) else self._one_of(f"{part}:{thing}", *_NEXT_MARK)

    def icon_on(self, part: Part, thing: str) -> str:
        """The mark as it is drawn: a side's own is in pencil."""
        mark = self.on(part, thing)
        return mark if not mark or self.is_given(part, thing) or self.known(part, thing) else f"pencil-{mark}"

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

    def known_in_draft(self, line: int, part: Part) -> Finding | None:
        victim = self._victims().get(line, "")
        if part != "victim":
            return self.known("murder", victim, part)
        return None if self._own_draft(line, part) else self.known("victim", victim)

    def drafted(self, line: int, part: Part) -> str:
        if self._given and line == 0:
            return self._given.part(part)
        if part == "victim":
            return self._victims().get(line, "")
        known = self.known_in_draft(line, part)
        return known.mark if known else self._own_draft(line, part)

    def draft(self, line: int, part: Part, thing: str) -> None:
        if part != "victim" and self.known_in_draft(line, "victim"):
            # Only blank lines are lent to known victims, and this one is about to stop being blank.
            self._write(f"draft:{line}:victim", self.drafted(line, "victim"))
        self._write(f"draft:{line}:{part}", thing)

    def accusation(self, murders: int) -> tuple[Murder, ...] | None:
        """None until the draft is complete."""
        lines: list[dict[str, str]] = [{part: self.drafted(line, part) for part in PARTS} for line in range(murders)]
        return tuple(Murder(**line) for line in lines) if all(all(line.values()) for line in lines) else None

    def hint(self) -> Hint:
        """The reasoner files a murder under its victim, where the draft has a line."""
        assert self._notes
        slots = (
            (victim, part, self._own_draft(line, part)) for line, victim in self._victims().items() for part in PARTS
        )
        return self._notes.hint({**self._read(), **{f"murder:{who}:{part}": id for who, part, id in slots if id}})

    def take_down(self, key: str, mark: str) -> None:
        """Pencils in what a hint concluded."""
        victims = self._victims()
        for part, victim in ((part, victim) for part in PARTS for victim in self._things.suspects):
            if key == f"murder:{victim}:{part}":
                # Its own line, or else an unclaimed one, or else the least certain.
                held = {line: victims.get(line, "") for line in self._lines}
                line = min(held, key=lambda n: (held[n] != victim, bool(held[n]), self.on("victim", held[n]) == "tick"))
                self.draft(line, "victim", victim)
                self.draft(line, part, mark)
                return
        self._write(key, mark)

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

    def _victims(self) -> dict[int, str]:
        """By line: those that the side drafted, and then, on its blank lines, the others that are known."""
        own = {line: victim for line in self._lines if (victim := self._own_draft(line, "victim"))}
        blank = (line for line in self._lines if not any(self._own_draft(line, part) for part in PARTS))
        known = (id for id in self._things.suspects if (found := self.known("victim", id)) and found.mark == "tick")
        return own | dict(zip(blank, (id for id in known if id not in own.values()), strict=False))

    def _own_draft(self, line: int, part: Part) -> str:
        return self._one_of(f"draft:{line}:{part}", *self._things.for_part(part))

    def _one_of(self, key: str, *allowed: str) -> str:
        """A save may have been edited, so a mark that means nothing is no mark."""
        known = self.known(key)
        mark = known.mark if known else self._read().get(key, "")
        return mark if mark in allowed else ""
