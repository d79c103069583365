"""A side's marks: its own, kept as text so that a save holds them, and those that its help level adds."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from game.core.detection import Finding, Hint
from game.match.notes import Notes
from game.rules.disguise.cards import LooseEnd
from game.rules.disguise.murders import DETAILS, PARTS, Murder, Part, Things, tie_key
from game.scenes.disguise.factsheet.draft import Line, all_ties, holds, lend_lines
from game.scenes.disguise.parts.sides import DisguiseTable

NEXT_MARK = {"": "tick", "tick": "cross", "cross": ""}


class _Slot(NamedTuple):
    thing: str = ""
    known: Finding | None = None


@lru_cache(maxsize=2)
def _ties_by_key(things: Things) -> dict[str, Line]:
    return {tie_key(tie): tie for tie in all_ties(things)}


def _early_pin(end: LooseEnd) -> str:
    """For a pin made on a phone during its scene, when the phrase has no description yet."""
    return f"early-pin:{end.scene}:{end.phrase}"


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
        self._slots: dict[tuple[int, Part], _Slot] = {}
        self._lent: dict[int, Line] = {}
        self._drafted_from: object = None

    @classmethod
    def of(cls, table: DisguiseTable, notes: Notes) -> "Marks":
        lesson = table.view().lesson
        return cls(table.edition.rules.things, notes.pencilled, notes.pencil, lesson.murder if lesson else None, notes)

    def known(self, *key: object) -> Finding | None:
        return self._notes.known(":".join(map(str, key))) if self._notes else None

    def on(self, part: Part, thing: str) -> str:
        return "tick" if self.is_given(part, thing) else self._one_of(f"{part}:{thing}", *NEXT_MARK)

    def icon_on(self, part: Part, thing: str) -> str:
        """The mark as it is drawn: a side's own is in pencil."""
        mark = self.on(part, thing)
        return mark if not mark or self.is_given(part, thing) or self.known(part, thing) else f"pencil-{mark}"

    def is_given(self, part: Part, thing: str) -> bool:
        return self._given is not None and self._given.part(part) == thing

    def cycle(self, part: Part, thing: str) -> None:
        self._write(f"{part}:{thing}", NEXT_MARK[self.on(part, thing)])

    def on_identity(self, person: int, suspect: str) -> str:
        return self.shown_to_all(person, suspect) or self._one_of(f"identity:{person}:{suspect}", *NEXT_MARK)

    def shown_to_all(self, person: int, suspect: str) -> str:
        """The mark that an unmasking has settled in front of everyone. It takes no detective, so needs no help."""
        for guess in self._notes.view.guesses if self._notes else ():
            same = guess.person.index == person, guess.suspect == suspect
            if all(same) or (guess.right and any(same)):
                return "tick" if guess.right and all(same) else "cross"
        return ""

    def cycle_identity(self, person: int, suspect: str) -> None:
        self._write(f"identity:{person}:{suspect}", NEXT_MARK[self.on_identity(person, suspect)])

    def pinned(self, end: LooseEnd) -> str:
        """Cards that describe something in the same way share a pin."""
        things = self._things.of_kind(end.kind)
        return self._one_of(f"pin:{end.description}", *things) or self._one_of(_early_pin(end), *things)

    def pin(self, end: LooseEnd, thing: str) -> None:
        if end.description:
            self._write(f"pin:{end.description}", thing)
        if not end.description or _early_pin(end) in self._read():
            self._write(_early_pin(end), "" if end.description else thing)

    def is_given_line(self, line: int) -> bool:
        return self._given is not None and line == 0

    def known_in_draft(self, line: int, part: Part) -> Finding | None:
        return self._slot(line, part).known

    def drafted(self, line: int, part: Part) -> str:
        return self._given.part(part) if self._given and line == 0 else self._slot(line, part).thing

    def may_show_a_murder_twice(self) -> bool:
        """A tie with no victim has a line to itself, though another line may prove to be the same murder."""
        self._update_draft()
        lines = {n: {part: id for part in PARTS if (id := self.drafted(n, part))} for n in self._lines}
        return any(
            other and number != line and not other.keys() & tie.keys()
            for line, tie in self._lent.items()
            for number, other in lines.items()
            if "victim" not in tie
        )

    def draft(self, line: int, part: Part, thing: str) -> None:
        self._update_draft()
        # Only a blank line is lent, and this one is about to stop being blank.
        for each, id in (self._lent.get(line, {}) | {part: thing}).items():
            self._write(f"draft:{line}:{each}", id)

    def accusation(self, murders: int) -> tuple[Murder, ...] | None:
        """None until the draft is complete."""
        lines: list[dict[str, str]] = [{part: self.drafted(line, part) for part in PARTS} for line in range(murders)]
        return tuple(Murder(**line) for line in lines) if all(all(line.values()) for line in lines) else None

    def hint(self) -> Hint:
        """The reasoner files a murder under its victim, where the draft has a line."""
        assert self._notes
        own, filed = {line: self._own_line(line) for line in self._lines}, dict(self._read())
        for end in (end for card in self._notes.view.sheet.cards for end in card.loose_ends):
            if end.description and (early := filed.get(_early_pin(end))):
                filed.setdefault(f"pin:{end.description}", early)
        for line, victim in self._victims().items():
            filed |= {f"murder:{victim}:{part}": id for part, id in own[line].items()}
        for person, suspect in product(self._notes.view.people, self._things.suspects):
            if mark := self.shown_to_all(person.index, suspect):
                filed[f"identity:{person.index}:{suspect}"] = mark
        ties = _ties_by_key(self._things).items()
        filed |= {key: "tick" for key, tie in ties if any(holds(line, tie) for line in own.values())}
        return self._notes.hint(filed)

    def take_down(self, key: str, mark: str) -> None:
        """Pencils in what a hint concluded."""
        held = {line: self.drafted(line, "victim") for line in self._lines}
        for part, victim in ((part, victim) for part in PARTS for victim in self._things.suspects):
            if key == f"murder:{victim}:{part}":
                # Its own line, or else an unclaimed one, or else the least certain.
                line = min(held, key=lambda n: (held[n] != victim, bool(held[n]), self.on("victim", held[n]) == "tick"))
                self._write(f"draft:{line}:victim", victim)
                self._write(f"draft:{line}:{part}", mark)
                return
        self._write(key, mark)

    def note(self, line: int) -> str:
        return self._read().get(f"note:{line}", "")

    def lines_of_notes(self) -> int:
        """As far as the last that has anything on it."""
        numbers = (key.removeprefix("note:") for key in self._read() if key.startswith("note:"))
        return max((int(each) + 1 for each in numbers if each.isdecimal() and len(each) < 4), default=0)

    def write_note(self, line: int, text: str) -> None:
        self._write(f"note:{line}", text)

    def _victims(self) -> dict[int, str]:
        return {line: victim for line in self._lines if (victim := self.drafted(line, "victim"))}

    def _slot(self, line: int, part: Part) -> _Slot:
        self._update_draft()
        return self._slots.get((line, part), _Slot())

    def _update_draft(self) -> None:
        """Works it out once for each change of pencil marks or help level, and not for each picture drawn."""
        pencilled, level = self._read(), self._notes and self._notes.level()
        if self._drafted_from == (pencilled, level):
            return
        self._drafted_from = dict(pencilled), level
        own = {line: self._own_line(line) for line in self._lines}
        murders = {
            victim: {part: detail.mark for part in DETAILS if (detail := self.known("murder", victim, part))}
            for victim in self._things.suspects
            if (found := self.known("victim", victim)) and found.mark == "tick"
        }
        ties = (tie for key, tie in _ties_by_key(self._things).items() if key in pencilled or self.known(key))
        self._lent = lend_lines(own, murders, ties)
        self._slots = {(line, part): self._fill(own[line], line, part) for line in own for part in PARTS}

    def _fill(self, own: Line, line: int, part: Part) -> _Slot:
        lent = self._lent.get(line, {})
        if part in lent:
            return _Slot(
                lent[part], self.known("victim", lent[part]) if part == "victim" else self.known(tie_key(lent))
            )
        known = self.known("murder", (own | lent).get("victim", ""), part)
        return _Slot(known.mark, known) if known else _Slot(own.get(part, ""))

    def _own_line(self, line: int) -> Line:
        written = ((part, self._one_of(f"draft:{line}:{part}", *self._things.for_part(part))) for part in PARTS)
        return {part: id for part, id in written if id}

    def _one_of(self, key: str, *allowed: str) -> str:
        """A save may have been edited, so a mark that means nothing is no mark."""
        known = self.known(key)
        mark = known.mark if known else self._read().get(key, "")
        return mark if mark in allowed else ""
