"""Pry teaches a kind of step: he takes a short case up to where it is needed, and the player makes every mark after."""

from typing import NamedTuple

from game.rules.manor.cold.clues import GRADE_OF
from game.rules.manor.cold.making import ColdCase
from game.rules.manor.cold.pencil import Pencil, marking
from game.rules.manor.schema import ManorRules
from game.scenes.coach.card import draw_hand
from game.scenes.dialogs.notice import Notice
from game.scenes.manor.alone.looks import PRY
from game.scenes.manor.alone.progress import Attempt
from game.scenes.manor.alone.sheet import ColdSheet
from game.scenes.manor.alone.solving import SolvingScene
from game.scenes.manor.alone.work import Work
from game.ui.area import Area
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.controls import button
from game.ui.scene import Script
from game.ui.theme import PAPER
from game.widgets.portrait import Mood
from game.words import phrase, tr


class Method(NamedTuple):
    name: str
    gist: str
    teaching: str


METHODS = {
    1: Method(
        phrase("Crossing off"),
        phrase("What nobody holds is in the envelope."),
        phrase(
            "A suspect, a weapon and a room are in the envelope, and the players hold the rest. I have inked in "
            "all that the record plainly says: a tick for each card you saw, and crosses for each pass."
        ),
    ),
    2: Method(
        phrase("One of these"),
        phrase("Strike out two of three, and the third was shown."),
        phrase(
            "When a card was shown to somebody else, it was one of three. I write that entry's number in their "
            "boxes. Cross two of them, and the number that is left alone gives the card away."
        ),
    ),
    3: Method(
        phrase("A full hand"),
        phrase("Count the ticks, and count the gaps."),
        phrase(
            "Under each face is how many cards you have found, out of how many. Find them all, and the rest are "
            "crosses. And if only just enough boxes are left, every one is a tick."
        ),
    ),
    4: Method(
        phrase("A tight squeeze"),
        phrase("Weigh the numbers against the room in a hand."),
        phrase(
            "Every number in a column needs a card. If numbers that share no box use up all the room in that hand, "
            "it holds nothing else. If two must make do with one card, it is the one they share."
        ),
    ),
    5: Method(
        phrase("Just suppose"),
        phrase("Follow a guess until it breaks a rule."),
        phrase(
            "When all else fails, be wrong on purpose. Suppose something, and follow it until it breaks a rule. "
            "Then the opposite is true. I have built a career on the first half."
        ),
    ),
}


class Practice(Work):
    """Pry always has the next step ready, and nothing is kept."""

    def __init__(self, case: ColdCase, rules: ManorRules) -> None:
        super().__init__(case, rules, Attempt(), lambda attempt: None)
        while GRADE_OF[(step := case.steps_from(self.start.marks)[0]).rule] < case.grade:
            self.start = self.start.after(marking(step.marks))
        self.sheet = ColdSheet(case, self.start)
        self.nudge = self.hints.next_from(self.start)

    def accuse(self) -> None:
        self.is_solved = self.answer == self.case.solution

    def _review_nudge(self, before: Pencil) -> None:
        # A box is ticked on its way to being crossed, and that is no mistake.
        nudge, loose = self.nudge, self.pencil.loose
        if not (nudge and nudge.move.startswith("cross") and nudge.boxes & loose.ticks):
            self.nudge = self.hints.next_from(self.pencil)


class LessonScene(SolvingScene):
    def __init__(self, audio: Audio, case: ColdCase, rules: ManorRules, course: range) -> None:
        """`course` is the grades that are being taught in a row."""
        self._method, self.skipped = METHODS[case.grade], False
        name, number = tr(self._method.name), course.index(case.grade) + 1
        title = tr("Lesson: {name}", name=name)
        if len(course) > 1:
            title = tr("Lesson {number} of {total}: {name}", number=number, total=len(course), name=name)
        super().__init__(audio, title, Practice(case, rules))

    def script(self) -> Script:
        yield Notice(self.title, tr(self._method.teaching), who=PRY, onward=tr("Let me try"))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        wanted = self._to_click()
        if canvas.live and (target := next((each for each in canvas.targets if each.id in wanted), None)):
            # The marks that Pry is talking about lie under a face, so the hand keeps off them.
            beneath = [target.area.moved(0, target.area.h)] if target.id.startswith("holder:") else []
            draw_hand(canvas, target.area, beneath)

    def prys_words(self) -> tuple[str, Mood]:
        words, mood = super().prys_words()
        return f"{words} {self._what_to_click()}", mood

    def draw_score(self, canvas: Canvas, area: Area) -> None:
        pass

    def draw_help(self, canvas: Canvas, area: Area) -> None:
        button(canvas, "skip", area, tr("Skip lessons"), self._skip, colour=PAPER, icon="next")

    def _to_click(self) -> set[str]:
        """The ids of what would carry out Pry's step."""
        nudge = self.work.nudge
        assert nudge
        if (seat := self.work.sheet.face_for(nudge)) is not None:
            return {f"holder:{seat}:0"}
        verb, *keys = nudge.move.split() or ["accuse"]
        if verb in ("tick", "cross"):
            return {f"cell:{key}" for key in keys if self.work.pencil.after(f"{verb} {key}") != self.work.pencil}
        return {"undo" if verb == "rub" else verb}

    def _what_to_click(self) -> str:
        nudge, sheet = self.work.nudge, self.work.sheet
        assert nudge
        if sheet.face_for(nudge) is not None:
            return tr("One click on the face does them all.")
        return tr(_INSTRUCTIONS[nudge.move.partition(" ")[0]])

    def _skip(self) -> None:
        self.skipped = True
        self.close()


_INSTRUCTIONS = {
    "tick": phrase("Click where I point."),
    "cross": phrase("Click twice where I point, for a cross."),
    "rub": phrase("Press Undo."),
    "suppose": phrase("Press Suppose."),
    "refute": phrase("Press Impossible."),
    "withdraw": phrase("Press Take back."),
    "": phrase("Press Accuse."),
}
