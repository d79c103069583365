"""What every part of the phone's page is made from."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from game.match.notes import Notes
from game.phones.page import Button, Card, Picture, Tap
from game.rules.disguise.actions import DisguiseAction
from game.rules.disguise.people import Person
from game.rules.disguise.schema import DisguiseOptions, DisguiseRules
from game.rules.disguise.view import DisguiseView
from game.scenes.disguise.factsheet.grid import briefly
from game.scenes.disguise.factsheet.marks import Marks
from game.scenes.disguise.parts.pictures import short_name, subject
from game.scenes.disguise.parts.sides import side_likeness
from game.scenes.table.sitting import Sitting
from game.words import tr

DisguiseSitting = Sitting[DisguiseRules, DisguiseOptions, DisguiseAction, DisguiseView]


class Desk:
    def __init__(self, sitting: DisguiseSitting) -> None:
        self.sitting, self.view, self.draft, self.notes = sitting, sitting.view, sitting.draft, sitting.notes
        self.rules, self.options = sitting.table.edition.rules, sitting.table.edition.options
        assert self.view.sheet
        self.cast, self.sheet, self.marks = self.rules.cast, self.view.sheet, self.marks_in(self.notes)
        self.legal = set(sitting.legal)
        self.team = [person for person in self.view.people if person.seat == sitting.seat]
        self.me = self.team[sitting.member]
        self.slip: tuple[Any, ...] = self.draft.get("slip") or ("",)
        """What lies over the foot of the page: its kind, and then what it is about."""
        # A teammate's hint is a move, but must not wipe a form that is half filled in.
        self._position = sitting.moves_made - sum(self.view.hints_taken)

    def marks_in(self, notes: Notes) -> Marks:
        lesson = self.view.lesson
        return Marks(self.rules.things, notes.pencilled, notes.pencil, lesson.murder if lesson else None, notes)

    def chosen(self, name: str, default: Any = None) -> Any:
        """Part of the move being put together. It lapses when anyone moves."""
        return self.draft.get(f"{self._position}:{name}", default)

    def choosing(self, id: str, **choices: object) -> Tap:
        return self.sitting.drafting(id, slip=None, **{f"{self._position}:{name}": to for name, to in choices.items()})

    def moving(self, id: str, action: DisguiseAction) -> Tap | None:
        return self.sitting.moving(id, action) if action in self.legal else None

    def opening(self, id: str, *slip: object) -> Tap:
        return self.sitting.drafting(id, slip=slip)

    def settling(self, id: str, write: Callable[[], object]) -> Tap:
        """Writes on the factsheet, and puts the slip away."""
        return Tap(id, partial(_in_turn, write, self.opening(id).run))

    def close_button(self, label: str = "") -> Button:
        return Button(label or tr("Close"), self.opening("close"), tone="plain")

    def back_button(self) -> Button:
        return Button(tr("Back"), self.choosing("back", form=None, question=None), Picture("back"), "plain")

    def picture(self, thing: str) -> Picture:
        return Picture.of(subject(self.cast, thing))

    def pictures(self, things: Iterable[str]) -> list[Picture]:
        return list(map(self.picture, things))

    def name(self, thing: str) -> str:
        return short_name(briefly(subject(self.cast, thing)))

    def tile(self, thing: str, tap: Tap | None = None, chosen: bool | None = None, icon: str = "") -> Card:
        """`icon` is the mark that the factsheet has against it."""
        note = "" if not icon else tr("Ticked") if icon.endswith("tick") else tr("Ruled out")
        return Card(self.name(thing), self.picture(thing), tap, chosen, note, Picture(icon) if icon else None)

    def side(self, seat: int) -> str:
        return self.sitting.table.seats[seat].name

    def face(self, seat: int) -> Picture:
        return Picture.of(side_likeness(self.sitting.table, seat))

    def person_button(self, person: Person, tap: Tap, chosen: Person) -> Button:
        return Button(person.name, tap, self.face(person.seat), "plain", person == chosen)


def _in_turn(*deeds: Callable[[], object]) -> None:
    for deed in deeds:
        deed()
