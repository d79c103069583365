"""What every part of the phone's page is made from."""

from typing import Any

from game.phones.page import Tap
from game.rules.cake.actions import CakeAction
from game.rules.cake.schema import CakeOptions, CakeRules
from game.rules.cake.view import CakeView
from game.scenes.cake.phone_art import Collages
from game.scenes.cake.sheet import last_ones_left, objection, riddle_categories, sheet_categories
from game.scenes.detection.accusation import ringed_in
from game.scenes.detection.notebook import notebook_rows
from game.scenes.table.sitting import Sitting

CakeSitting = Sitting[CakeRules, CakeOptions, CakeAction, CakeView]


class Desk:
    def __init__(self, sitting: CakeSitting) -> None:
        self.sitting, self.view, self.notes = sitting, sitting.view, sitting.notes
        self.edition = sitting.table.edition
        self.rules, self.options = self.edition.rules, self.edition.options
        self.art = Collages(self.rules)
        assert self.view.sheet
        self.found = self.view.sheet.seen
        self.categories = (riddle_categories if self.options.riddles else sheet_categories)(self.rules)
        self.rows = notebook_rows(self.categories, self.notes)
        self.answer_rows = self.rows[: len(self.art.riddles.rows)]
        self.settled = last_ones_left(self.rows) if self.options.riddles else list(map(ringed_in, self.answer_rows))
        """Each part of the answer that the marks have reached, rightly or wrongly."""

    @property
    def draft(self) -> dict[str, Any]:
        """A move by mouse does not empty it, so what was begun before the last move is left out."""
        draft = self.sitting.draft
        return dict(draft.get("plan", {})) if draft.get("at") == self.sitting.moves_made else {}

    def planning(self, id: str, **changes: object) -> Tap:
        return self.sitting.drafting(id, at=self.sitting.moves_made, plan=self.draft | changes)

    @property
    def lifted(self) -> str | None:
        """The piece that this seat has just seen under."""
        if self.view.turn == self.sitting.seat or self.options.together:
            return self.view.lifted
        # The mouse may have ended the turn before the phone was looked at.
        return next((look.things[0] for look in reversed(self.sitting.looks) if look.kind == "peek"), None)

    @property
    def should_accuse(self) -> bool:
        """Whether playing on would throw away a win, or the last chance of one."""
        if all(self.settled):
            return not objection(self.edition, self.notes, self.settled)
        return self.view.phase == "decide" and self.view.must_guess
