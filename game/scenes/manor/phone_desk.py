"""What every part of the phone's page is made from."""

from game.rules.manor.actions import ManorAction
from game.rules.manor.schema import ManorOptions, ManorRules
from game.rules.manor.view import ENVELOPE, ManorView
from game.scenes.manor.looks import QUESTIONS, Cast
from game.scenes.manor.marks import Cell, Sheet
from game.scenes.table.phone_desk import HouseDesk
from game.scenes.table.sitting import Sitting
from game.widgets.card import Subject
from game.words import tr

ManorSitting = Sitting[ManorRules, ManorOptions, ManorAction, ManorView]


class Desk(HouseDesk):
    sitting: ManorSitting
    view: ManorView

    def __init__(self, sitting: ManorSitting) -> None:
        super().__init__(sitting)
        self.cast = Cast(sitting.table)
        self.rules, self.sheet = self.cast.rules, Sheet(self.cast.rules, sitting.notes)
        self.kinds, self.questions = self.rules.kinds, [tr(question) for question in QUESTIONS]

    def subject(self, card: str) -> Subject:
        return self.cast.subject(card)

    def verdict(self, card: str) -> tuple[str, bool]:
        return self.sheet.written(Cell(card, ENVELOPE))[:2]
