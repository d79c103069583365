"""What every part of a phone's page is made from, in a game of three hidden cards and a house."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from game.phones.page import Card, Picture
from game.scenes.table.sitting import Sitting
from game.widgets.card import Subject
from game.widgets.notebook import mark_picture
from game.words import tr


class HouseDesk:
    kinds: Sequence[Sequence[str]]
    questions: Sequence[str]
    """The cards that could answer each part of the mystery, and its heading."""

    def __init__(self, sitting: Sitting[Any, Any, Any, Any]) -> None:
        self.sitting, self.view, self.draft = sitting, sitting.view, sitting.draft
        self.is_accusing = self.draft.get("accusing") == sitting.moves_made

    def subject(self, card: str) -> Subject:
        raise NotImplementedError

    def verdict(self, card: str) -> tuple[str, bool]:
        """The notebook's cross or ring for that card as an answer, if any, and whether it is only pencilled."""
        raise NotImplementedError

    def picture(self, card: str) -> Picture:
        return Picture.of(self.subject(card))

    def pictures(self, cards: Iterable[str]) -> list[Picture]:
        return list(map(self.picture, cards))

    def card(self, card: str, note: str = "") -> Card:
        return Card(self.subject(card).name, self.picture(card), note=note)

    def marked(self, card: str) -> Card:
        """With what the notebook says of it, to save turning there and back."""
        mark, pencilled = self.verdict(card)
        if not mark:
            return self.card(card)
        note = tr("Yours") if card in self.view.secrets.hand else tr("Ringed") if mark == "ring" else tr("Ruled out")
        return replace(self.card(card, note), mark=Picture(mark_picture(mark, pencilled)), faded=mark == "cross")
