"""The page for working out who everyone else is."""

from collections.abc import Container
from functools import partial

from game.match.notes import Notes
from game.rules.disguise.people import Person
from game.rules.disguise.view import Interrogation
from game.scenes.disguise.factsheet.grid import why
from game.scenes.disguise.factsheet.page import Page
from game.scenes.disguise.parts.dossiers import traits_in_words
from game.scenes.disguise.parts.pictures import captioned, short_name, subject
from game.scenes.disguise.parts.record import answer_line
from game.scenes.disguise.parts.sides import DisguiseTable, side_likeness
from game.ui.area import Area
from game.ui.canvas import LEFT, TOP, Canvas
from game.ui.controls import choice, pager
from game.ui.pose import Pose
from game.ui.theme import BODY, BUTTER, HEADING, LABEL, NOTE, PARCHMENT, TEAL, WHITE
from game.widgets.card import subject_picture
from game.widgets.notebook import mark_picture
from game.widgets.portrait import portrait
from game.words import tr

_NAME_WIDTH, _LARGE_NAME = 280, 34
_ANSWERS_AT_ONCE = 6


class RivalsPage(Page):
    def __init__(self, table: DisguiseTable, notes: Notes) -> None:
        super().__init__(table, notes)
        self.rivals = [person for person in self.view.people if person.has_identity and person.seat != self.view.seat]
        self.rival = self.rivals[0]

    def draw(self, canvas: Canvas, area: Area) -> None:
        answers, grid = area.cut_right(440, 14)
        heard = [each for each in self.view.interrogations if each.asked == self.rival and each.reply in ("yes", "no")]
        having = self._draw_answers(canvas, answers, heard[::-1])
        heading, grid = grid.cut_top(canvas.grown(124, 150), 4)
        advice, faces = heading.cut_left(_NAME_WIDTH, 6)
        canvas.text(tr("Click to tick, and again to cross out"), advice, NOTE, LEFT)
        self._draw_suspects(canvas, faces, having)
        for rival, row in zip(self.rivals, grid.rows(len(self.rivals), 5, 110), strict=True):
            self._draw_rival(canvas, row, rival)

    def _draw_suspects(self, canvas: Canvas, area: Area, lit: Container[str]) -> None:
        """Large names are wider than their columns, so they go below and above the faces by turns."""
        for index, cell in enumerate(area.columns(len(self.cast.suspects), 3)):
            suspect = self.cast.suspects[index]
            thing = subject(self.cast, suspect.id)
            face = cell.inset(0, _LARGE_NAME) if canvas.large_text else cell
            if suspect.id in lit:
                canvas.panel(face, BUTTER, 14, line=3)
            canvas.target(f"suspect:{suspect.id}", cell, None, traits_in_words(self.cast, suspect))
            if canvas.large_text:
                name = (cell.cut_top if index % 2 else cell.cut_bottom)(_LARGE_NAME)[0]
                subject_picture(canvas, thing, face.inset(5))
                canvas.text(short_name(thing), name.inset(-12, 0), BODY.at_size(22))
            else:
                captioned(canvas, thing, cell.cut_top(4)[1], size=24, bold=False)

    def _draw_rival(self, canvas: Canvas, area: Area, rival: Person) -> None:
        plate, row = area.cut_left(_NAME_WIDTH, 6)
        inside = choice(canvas, f"rival:{rival.index}", plate, rival == self.rival, partial(self._show, rival))
        face, name = inside.cut_left(56, 8)
        portrait(canvas, side_likeness(self.table, rival.seat), face)
        canvas.text(rival.name, name, LABEL, LEFT)
        for suspect, cell in zip(self.cast.suspects, row.columns(len(self.cast.suspects), 3), strict=True):
            ours, mark = suspect.id in self.sheet.identities.values(), self.marks.on_identity(rival.index, suspect.id)
            cycle = None if ours else partial(self._mark, rival, suspect.id)
            tip = tr("That disguise is on your own side") if ours else ""
            if known := self.marks.known("identity", rival.index, suspect.id):
                cycle, tip = None, why(canvas, f"identity:{rival.index}:{suspect.id}", known)
            elif not ours and self.marks.shown_to_all(rival.index, suspect.id):
                cycle, tip = None, tr("An unmasking has settled this")
            inside = choice(canvas, f"identity:{rival.index}:{suspect.id}", cell, mark == "tick", cycle, tip)
            subject_picture(canvas, subject(self.cast, suspect.id), inside, 0.3 if ours or mark == "cross" else 1)
            if ours or mark:
                icon = "icons/lock.svg" if ours else mark_picture(mark, pencilled=bool(cycle))
                canvas.picture(icon, inside.inset(6), Pose(opacity=0.6 if ours else 1))

    def _draw_answers(self, canvas: Canvas, area: Area, heard: list[Interrogation]) -> tuple[str, ...]:
        """Returns the suspects with the trait that is pointed at. Their deeds are left to the player's memory."""
        canvas.fill(area, PARCHMENT, 18)
        heading, area = area.inset(12).cut_top(76, 4)
        pages, area = area.cut_bottom(58, 8)
        canvas.text(tr("{name} has said", name=self.rival.name), heading, HEADING.at_size(32).in_colour(TEAL))
        if not heard:
            canvas.text(tr("Nothing yet. Interrogate them!"), area, BODY, TOP)
        having: tuple[str, ...] = ()
        shown = heard[self.leaf * _ANSWERS_AT_ONCE :]
        for index, (each, row) in enumerate(zip(shown, area.rows(_ANSWERS_AT_ONCE, 6), strict=False)):
            canvas.fill(row, WHITE, 14)
            answer_line(canvas, row.inset(8, 4), each)
            if each.question and each.question.scene is None:
                canvas.target(f"answer:{index}", row, None, tr("Those who would say yes are lit up"))
                having = each.question.fits if canvas.is_hovered(f"answer:{index}") else having
        pager(canvas, "answers", pages, self.leaf, -(-len(heard) // _ANSWERS_AT_ONCE), self.turn_to)
        return having

    def _show(self, rival: Person) -> None:
        if rival != self.rival:
            self.rival, self.leaf = rival, 0

    def _mark(self, rival: Person, suspect: str) -> None:
        self._show(rival)
        self.marks.cycle_identity(rival.index, suspect)
