"""A hint about where to look next, told in pictures and all at once."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.detection import Hint, Remark
from game.match.notes import Notes
from game.rules.cake.riddles import Riddles
from game.rules.cake.schema import CakeRules
from game.scenes.cake import speech
from game.scenes.cake.case_file import draw_case_file
from game.scenes.cake.riddle_art import ROW_PICTURES, clue_art
from game.scenes.detection.hint import HintPanel
from game.scenes.guide import art
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.controls import button
from game.ui.theme import BERRY, BUTTER, LEAD, NIGHT, PAPER, PARCHMENT, WHITE
from game.widgets.card import Subject
from game.words import tr


class PictureHints(HintPanel):
    """A hint that leads to a pencil mark is for a player who keeps their own notes, and still comes in steps."""

    def __init__(self, rules: CakeRules, notes: Notes, say: Callable[[str], object]) -> None:
        super().__init__(notes.hint, notes.pencil, lambda id: Subject.of(rules.thing[id]))
        self.rules, self.notes, self._say = rules, notes, say

    @property
    def lit(self) -> set[str]:
        return set(self.hint.conclusion.things) if self.hint and not self.hint.settles else super().lit

    def open(self) -> None:
        super().open()
        if self.hint and not self.hint.settles and (piece := piece_to_lift(self.hint)):
            self._say(speech.where_to_look(self.rules, piece))

    def draw(self, canvas: Canvas, area: Area) -> None:
        assert self.hint
        if self.hint.settles:
            super().draw(canvas, area)
            return
        footer, body = self._draw_sheet(canvas, area).cut_bottom(88, 10)
        words, pictures = body.cut_bottom(130, 10)
        if piece := piece_to_lift(self.hint):
            self._draw_lead(canvas, pictures, piece)
        else:
            self._draw_answer(canvas, pictures)
        canvas.text(self.hint.conclusion.text, words, LEAD.at_size(32))
        button(canvas, "hint-done", footer, tr("Thank you"), self.shut, icon="tick", default=True)

    def _draw_lead(self, canvas: Canvas, area: Area, piece: str) -> None:
        """The piece, and under it each way to get a look there."""
        colour = self.rules.base_colour(piece)
        pawn = art.piece(self.rules.thing[piece].picture, colour)
        ways = [[art.rolled(colour)]] if colour in self.rules.die else []
        if any(isinstance(face, int) for face in self.rules.die):
            # Anyone can walk to furniture, so nobody is pictured doing it.
            walker = [] if colour == "yellow" else [pawn]
            ways.append([*walker, art.icon("footprints"), art.picture(f"house/spaces/{colour}.svg")])
        routes, stand = area.cut_bottom(146 * len(ways), 10)
        canvas.fill(stand, BUTTER, 20)
        with canvas.clipped(stand):
            canvas.picture("table/glow.svg", stand.middle(stand.h * 1.5))
        pawn(canvas, stand.inset(14).fitted(1))
        canvas.picture("icons/magnifier.svg", Area.around(stand.fitted(1).at(1.02, 0.74), stand.h * 0.42))
        for way, row in zip(ways, routes.rows(len(ways), 10), strict=True):
            canvas.panel(row, WHITE, 20, PARCHMENT)
            steps = *way, art.collage((art.icon("next"), 0.5, 0.5, 0.6)), pawn
            for step, place in zip(steps, row.inset(12).columns(len(steps), 8, row.h - 24), strict=True):
                step(canvas, place.fitted(1))

    def _draw_answer(self, canvas: Canvas, area: Area) -> None:
        canvas.fill(area, NIGHT, 20)
        answer, telling = area.inset(24).rows(2)
        draw_case_file(canvas, answer.middle(answer.w, answer.w / 3.8), self.rules, self.notes)
        canvas.picture("table/pointer.svg", area.middle(90))
        # It looks like the button that it stands for, so it will be clicked.
        button(
            canvas, "hint-tell", telling.middle(300, 130), "", self.shut, colour=BERRY, icon="accuse", tip=tr("Close")
        )


class RiddleHints(PictureHints):
    """Shows the riddles to put together, and only then, if asked, the mark that they lead to."""

    def __init__(self, riddles: Riddles, notes: Notes, say: Callable[[str], object]) -> None:
        super().__init__(riddles.rules, notes, say)
        self._riddles, self.told = riddles, False

    @property
    def lit(self) -> set[str]:
        return set(self.hint.conclusion.things) if self.hint and self.told else set()

    def open(self) -> None:
        self.told = False
        super().open()

    def draw(self, canvas: Canvas, area: Area) -> None:
        assert self.hint
        if not self.hint.settles:
            super().draw(canvas, area)
            return
        footer, body = self._draw_sheet(canvas, area).cut_bottom(88, 12)
        nudge, body = body.cut_top(90, 6)
        verdict, facts = body.cut_bottom(230, 12)
        canvas.text(self.hint.nudge, nudge, LEAD.at_size(32))
        self._draw_riddles(canvas, facts, self.hint.facts)
        canvas.panel(verdict, BUTTER, 20, line=3)
        back, onward = footer.cut_left(footer.w * 0.36, 12)
        button(canvas, "hint-done", back, tr("Enough"), self.shut, colour=PAPER, icon="back")
        thing, mark = self.hint.settles
        if not self.told:
            row = next(at for at, things in enumerate(self._riddles.rows) if self.rules.thing[thing] in things)
            canvas.picture(ROW_PICTURES[row], verdict.inset(16))
            tell = partial(setattr, self, "told", True)
            button(canvas, "hint-tell-me", onward, tr("Tell me"), tell, icon="next", default=True)
            return
        things, marked = self.hint.conclusion.things, art.ringed if mark == "ring" else art.crossed
        words, pictures = verdict.inset(24, 12).cut_bottom(70, 4)
        for each, place in zip(things, pictures.columns(len(things), 12, pictures.h), strict=True):
            marked(art.tile(self._subject(each)))(canvas, place.fitted(1))
        canvas.text(self.hint.conclusion.text, words, LEAD.at_size(30))
        note = partial(self._note_all, things, mark)
        button(canvas, "hint-pencil", onward, tr("Pencil it in"), note, icon="pencil", default=True)

    def _note_all(self, things: Sequence[str], mark: str) -> None:
        for thing in things:
            self._note(thing, mark)

    def _draw_riddles(self, canvas: Canvas, area: Area, facts: Sequence[Remark]) -> None:
        across = 1 if len(facts) < 3 else 2 if len(facts) < 7 else 3
        for index, (fact, place) in enumerate(zip(facts, area.grid(len(facts), across, 10), strict=True)):
            canvas.panel(place, WHITE, 18, PARCHMENT)
            canvas.target(f"hint-fact:{index}", place, None, fact.text)
            if len(fact.things) == 1:
                clue_art(self._riddles, fact.things[0])(canvas, place.inset(12))
            else:
                art.crossed(art.trio(*(art.tile(self._subject(id)) for id in fact.things)))(canvas, place.fitted(1))


def piece_to_lift(lead: Hint) -> str | None:
    """None if the lead is the whole answer."""
    things = lead.conclusion.things
    return things[0] if len(things) == 1 else None
