"""What every part of the phone's page is made from."""

from game.phones.page import Picture
from game.rules.pie.actions import PieAction
from game.rules.pie.schema import PieOptions, PieRules
from game.rules.pie.view import PieView
from game.scenes.detection.notebook import notebook_rows
from game.scenes.pie.looks import categories, character_likeness
from game.scenes.table.phone_desk import HouseDesk
from game.scenes.table.sitting import Sitting
from game.widgets.card import Subject

PieSitting = Sitting[PieRules, PieOptions, PieAction, PieView]


class Desk(HouseDesk):
    sitting: PieSitting
    view: PieView

    def __init__(self, sitting: PieSitting) -> None:
        super().__init__(sitting)
        assert self.view.secrets
        self.rules, self.options = sitting.table.edition.rules, sitting.table.edition.options
        self.secrets = self.view.secrets
        rows = notebook_rows(categories(self.rules), sitting.notes)
        self.kinds, self.questions = self.rules.clues_by_kind, [row.heading for row in rows]
        self._entries = {entry.subject.id: entry for row in rows for entry in row.entries}

    def subject(self, card: str) -> Subject:
        return Subject.of(self.rules.thing[card])

    def verdict(self, card: str) -> tuple[str, bool]:
        return self._entries[card].mark, self._entries[card].pencilled

    def name(self, seat: int) -> str:
        return self.sitting.table.seats[seat].name

    def face(self, seat: int) -> Picture:
        return Picture.of(character_likeness(self.rules, self.view.tokens[seat]))

    def missile(self, id: str) -> Picture:
        return Picture(self.rules.missiles(self.options)[id].picture)
