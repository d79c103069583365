"""Working on one case: the moves, hints and answers so far."""

from collections.abc import Callable

from msgspec.structs import replace

from game.rules.manor.actions import Answer
from game.rules.manor.cold.hints import Hints, Nudge
from game.rules.manor.cold.making import ColdCase
from game.rules.manor.cold.pencil import Pencil
from game.rules.manor.schema import ManorRules
from game.scenes.manor.alone.looks import ColdCast
from game.scenes.manor.alone.progress import Attempt
from game.scenes.manor.alone.sheet import ColdSheet


class Work:
    def __init__(self, case: ColdCase, rules: ManorRules, attempt: Attempt, keep: Callable[[Attempt], object]) -> None:
        self.case, self.cast, self.attempt, self._keep = case, ColdCast(rules, case), attempt, keep
        self.hints = Hints(case, rules, [player.name for player in self.cast.players])
        self.start = Pencil(case.clues.given)
        self.sheet = ColdSheet(case, self.start.after_all(attempt.moves))
        self.nudge: Nudge | None = None
        self.is_solved = False
        self._is_prys_supposition = False

    @property
    def pencil(self) -> Pencil:
        return self.sheet.pencil

    @property
    def answer(self) -> Answer | None:
        return None if self.pencil.supposed else self.sheet.marks.answer

    @property
    def answer_was_wrong(self) -> bool:
        return " ".join(self.answer or ()) in self.attempt.wrong

    def make(self, move: str) -> None:
        if (pencil := self.pencil.after(move)) != self.pencil:
            self._show(pencil, (*self.attempt.moves, move))

    def undo(self) -> None:
        self.nudge, moves = None, self.attempt.moves[:-1]
        self._show(self.start.after_all(moves), moves)

    def ask(self) -> None:
        self.nudge = self.hints.next_from(self.pencil)
        if self.nudge.move and self.nudge.move not in self.attempt.hints:
            self._record(replace(self.attempt, hints=(*self.attempt.hints, self.nudge.move)))

    def accuse(self) -> None:
        if self.answer == self.case.solution:
            self.is_solved = True
        elif self.answer and not self.answer_was_wrong:
            self.nudge = None
            self._record(replace(self.attempt, wrong=(*self.attempt.wrong, " ".join(self.answer))))

    def _show(self, pencil: Pencil, moves: tuple[str, ...]) -> None:
        before, self.sheet = self.pencil, ColdSheet(self.case, pencil)
        self._record(replace(self.attempt, moves=moves))
        self._review_nudge(before)

    def _review_nudge(self, before: Pencil) -> None:
        """A hint stays until it is carried out or has lost its footing. It sees a supposition through to the end."""
        nudge, now = self.nudge, self.pencil
        began_one = bool(nudge and nudge.move.startswith("suppose"))
        self._is_prys_supposition = bool(now.supposed) and (began_one or self._is_prys_supposition)
        same_footing = (bool(now.supposed), now.guess) == (bool(before.supposed), before.guess)
        if not (nudge and same_footing and not nudge.grounds & ~now.marks.boxes and now.after(nudge.move) != now):
            self.nudge = self.hints.next_from(now) if self._is_prys_supposition else None

    def _record(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self._keep(attempt)
