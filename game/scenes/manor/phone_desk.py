"""What every part of the phone's page is made from."""

from collections.abc import Iterable

from game.phones.page import Card, Picture
from game.rules.manor.actions import ManorAction
from game.rules.manor.schema import ManorOptions, ManorRules
from game.rules.manor.view import ManorView
from game.scenes.manor.looks import Cast
from game.scenes.manor.marks import Sheet
from game.scenes.table.sitting import Sitting

ManorSitting = Sitting[ManorRules, ManorOptions, ManorAction, ManorView]


class Desk:
    def __init__(self, sitting: ManorSitting) -> None:
        self.sitting, self.view, self.draft = sitting, sitting.view, sitting.draft
        self.cast = Cast(sitting.table)
        self.rules, self.sheet = self.cast.rules, Sheet(self.cast.rules, sitting.notes)
        self.is_accusing = self.draft.get("accusing") == sitting.moves_made

    def picture(self, card: str) -> Picture:
        return Picture.of(self.cast.subject(card))

    def pictures(self, cards: Iterable[str]) -> list[Picture]:
        return list(map(self.picture, cards))

    def card(self, card: str, note: str = "") -> Card:
        return Card(self.cast.subject(card).name, self.picture(card), note=note)
