"""Endless cases at any grade, and the lessons again."""

from functools import partial

from game.rules.manor.cold.shelf import GRADES
from game.scenes.manor.alone.files import File
from game.scenes.manor.alone.lessons import METHODS
from game.scenes.manor.alone.lobby import Lobby
from game.scenes.manor.alone.looks import FOLDER, draw_grade
from game.scenes.manor.alone.progress import Page
from game.scenes.manor.alone.solved import SolvedScene
from game.scenes.manor.alone.work import Work
from game.ui.area import Area
from game.ui.canvas import LEFT, RIGHT, Canvas
from game.ui.controls import button, choice
from game.ui.scene import Script
from game.ui.theme import BODY, HEADING, LEAD, NOTE, PAPER, TEAL, TITLE
from game.widgets.backdrop import headed_panel
from game.words import tr


def endless_status(page: Page) -> str:
    solved = sum(page.next_endless(grade) - 1 for grade in GRADES)
    return tr("{solved} solved", solved=solved) if solved else tr("Five grades to choose from")


class EndlessScene(Lobby):
    def prys_words(self) -> str:
        return tr("Nobody has ever found the back of this cabinet. Pick a drawer: the lower, the stiffer.")

    def draw_choices(self, canvas: Canvas, area: Area) -> None:
        head, body = headed_panel(canvas, area)
        title, status = head.columns(2, 16)
        canvas.text(tr("Endless cases"), title, TITLE.at_size(54).in_colour(PAPER), LEFT)
        canvas.text(endless_status(self.desk.page), status, LEAD.at_size(32).in_colour(PAPER), RIGHT)
        for grade, row in zip(GRADES, body.rows(len(GRADES), 14), strict=True):
            self._draw_drawer(canvas, row, grade)

    def celebrate(self, file: File, work: Work, is_new: bool) -> Script:
        another = partial(self.open, File.endless(file.label.grade, self.desk.page))
        yield SolvedScene(self.host.audio, work, self.desk.page, endless_status(self.desk.page), "", another)

    def _draw_drawer(self, canvas: Canvas, area: Area, grade: int) -> None:
        page, method, (lesson, drawer) = self.desk.page, METHODS[grade], area.cut_right(200, 14)
        file = File.endless(grade, page)
        inside = choice(canvas, f"grade:{grade}", drawer, False, partial(self.open, file), sound="page").inset(8, 2)
        folder, inside = inside.cut_left(120, 20)
        folder = canvas.picture(FOLDER, folder)
        canvas.text(str(grade), folder.cut_bottom(folder.h * 0.76)[0], TITLE)
        if file.label.name in page.begun:
            canvas.picture("icons/pencil.svg", Area.around(folder.at(0.9, 0.2), 52))
        (pips, solved), (name, gist) = (part.rows(2) for part in inside.cut_right(190, 12))
        canvas.text(tr(method.name), name, HEADING.at_size(42).in_colour(TEAL), LEFT)
        canvas.text(tr(method.gist), gist, BODY, LEFT)
        draw_grade(canvas, pips, grade)
        canvas.text(tr("{solved} solved", solved=page.next_endless(grade) - 1), solved, NOTE.at_size(26))
        learn = partial(self.take_lesson, grade)
        button(canvas, f"lesson:{grade}", lesson.middle(lesson.w, 80), tr("Lesson"), learn, colour=PAPER, icon="bulb")
