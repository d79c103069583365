"""Hints where rivals compete: free from the cards alone, and counted once they read the tape (D20)."""

import dataclasses
from collections import Counter
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.core.detection import Hint, Remark
from game.match.notes import Notes
from game.rules.disguise.actions import TakeHint
from game.rules.disguise.view import HINT_POINTS, DisguiseView, Interrogation
from game.scenes.detection.hint import HintPanel
from game.scenes.disguise.factsheet.facts import FactsPage
from game.scenes.disguise.factsheet.marks import Marks
from game.scenes.disguise.parts.pictures import CASSETTE, scene_name, subject
from game.scenes.disguise.parts.sheets import Sheet
from game.ui.canvas import TOP, Canvas
from game.ui.controls import OnClick, choice
from game.ui.pose import Pose
from game.ui.theme import BODY, HEADING
from game.words import tr, trn


def without_the_tape(view: DisguiseView) -> DisguiseView:
    """Leaves out each card and answer that means something only to someone who watched."""
    assert view.sheet
    cards = tuple(card for card in view.sheet.cards if not card.loose_ends)
    record = tuple(
        each
        for each in view.record
        if not (isinstance(each, Interrogation) and each.question and each.question.scene is not None)
    )
    return replace(view, sheet=replace(view.sheet, cards=cards), record=record)


def hint_from_cards(view: DisguiseView, marks: Marks, unwatched: Marks) -> Hint:
    """`unwatched` are the same marks, over the view `without_the_tape`."""
    hint = unwatched.hint()
    return hint if hint.settles else _loose_ends(view, marks)


def _loose_ends(view: DisguiseView, marks: Marks) -> Hint:
    """It goes by whether a phrase has a pin, and never by whether the pin is right."""
    assert view.sheet
    nudge = tr("Nothing new follows without the tape.")
    ends = (end for card in view.sheet.cards for end in card.loose_ends if end.scene in view.shown)
    loose = list({end.description: end for end in ends if not marks.pinned(end)}.values())
    if not loose:
        done = Remark(tr("No phrase from the scenes so far is waiting for a pin."))
        return Hint(nudge, (done,), Remark(tr("Trust your pins and mark what they prove. Then get another card.")))
    ((scene, _),) = Counter(end.scene for end in loose).most_common(1)
    phrases = (tr("Still to pin: “{phrase}”", phrase=end.phrase) for end in loose if end.scene == scene)
    advice = tr("{scene} would tell you most. Think back, or replay it.", scene=scene_name(scene))
    return Hint(nudge, tuple(map(Remark, phrases)), Remark(advice))


def cost_of_tape_hint(left: int, *, solo: bool, may_spend: bool) -> str:
    if not left:
        return tr("You have none of these left.")
    if solo:
        return trn(
            "It costs {points} points. You have 1 left.",
            "It costs {points} points. You have {count} left.",
            left,
            points=HINT_POINTS,
        )
    if may_spend:
        return trn("You have 1 left. The table is told.", "You have {count} left. The table is told.", left)
    return trn("You have 1 left, for your own go.", "You have {count} left, for your own go.", left)


class FactsheetHints(HintPanel):
    def __init__(self, facts: FactsPage, notes: Notes, act: Callable[[TakeHint], object]) -> None:
        super().__init__(self._hint, facts.marks.take_down, partial(subject, facts.cast), fact_height=112)
        self._facts, self._notes, self._act = facts, notes, act
        self._unwatched = Marks.of(facts.table, dataclasses.replace(notes, view=without_the_tape(facts.view)))
        self._reads_tape = True

    def open(self) -> None:
        table, seat = self._facts.table, self._facts.view.seat
        allowed = table.edition.options.tape_hints
        # At the other levels of help the pins are given already, so a hint has nothing to tell of the tape.
        if allowed is None or self._notes.level() != "manual":
            self._show(reads_tape=True)
            return
        assert seat is not None
        spend = self._spend if TakeHint() in table.legal(seat) else None
        left = allowed - table.view().hints_taken[seat]
        self._facts.stage.push(
            HintChoiceScene(partial(self._show, reads_tape=False), spend, left, table.edition.options.solo)
        )

    def _spend(self) -> None:
        self._act(TakeHint())
        self._show(reads_tape=True)

    def _show(self, *, reads_tape: bool) -> None:
        self._reads_tape = reads_tape
        super().open()

    def _hint(self) -> Hint:
        marks = self._facts.marks
        return marks.hint() if self._reads_tape else hint_from_cards(self._facts.view, marks, self._unwatched)


class HintChoiceScene(Sheet):
    settle = 0.3

    def __init__(self, free: Callable[[], None], spend: OnClick, left: int, solo: bool = False) -> None:
        self._free, self._spend, self.left, self._solo = free, spend, left, solo

    def draw(self, canvas: Canvas) -> None:
        _, body = self.frame(canvas, tr("Which kind of hint?"), 1300, 760)
        cost = cost_of_tape_hint(self.left, solo=self._solo, may_spend=bool(self._spend))
        offers = (
            (
                "cards",
                "icons/cards.svg",
                tr("From our cards alone"),
                tr("Free.") if self._solo else tr("Free, and nobody is told."),
                self._free,
            ),
            ("tape", CASSETTE, tr("Read the tape for us"), cost, self._spend),
        )
        for (id, picture, title, about, take), cell in zip(offers, body.columns(2, 20), strict=True):
            pick, tip = (partial(self._take, take), "") if take else (None, about)
            words, rest = choice(canvas, f"hint:{id}", cell, False, pick, tip).inset(14).cut_bottom(120, 4)
            name, art = rest.cut_bottom(76, 8)
            canvas.picture(picture, art, Pose(opacity=1 if take else 0.4))
            canvas.text(title, name, HEADING)
            canvas.text(about, words, BODY.at_size(34), TOP)

    def _take(self, hint: Callable[[], object]) -> None:
        self.close()
        hint()
