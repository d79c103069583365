"""Pry's casebook: six chapters of ten files."""

from functools import partial

from game.rules.manor.cold.shelf import CASEBOOK, from_casebook
from game.scenes.front.host import Host
from game.scenes.manor.alone.chapter_end import ChapterEndScene
from game.scenes.manor.alone.files import File
from game.scenes.manor.alone.lobby import Lobby
from game.scenes.manor.alone.looks import FOLDER, draw_grade, draw_stars
from game.scenes.manor.alone.progress import MOST_STARS, Page
from game.scenes.manor.alone.solved import EpilogueScene, SolvedScene
from game.scenes.manor.alone.story import CHAPTERS, IN_A_CHAPTER, SUMMINGS_UP, TALES
from game.scenes.manor.alone.work import Work
from game.ui.area import Area
from game.ui.canvas import LEFT, RIGHT, Canvas
from game.ui.controls import button, choice
from game.ui.scene import Script
from game.ui.theme import BERRY, BRASS, HEADING, INK, LABEL, LEAD, NOTE, PAPER, TEAL, TITLE
from game.widgets.backdrop import headed_panel
from game.words import tr, trn

_LAST = CASEBOOK[-1]


def casebook_status(page: Page) -> str:
    stars = [page.stars(from_casebook(number)) for number in CASEBOOK]
    solved = sum(map(bool, stars))
    return trn(
        "{solved} of {total} solved, 1 star",
        "{solved} of {total} solved, {count} stars",
        sum(stars),
        solved=solved,
        total=len(stars),
    )


class CasebookScene(Lobby):
    def __init__(self, host: Host, person: str) -> None:
        super().__init__(host, person)
        self.number = self.desk.page.next_in_casebook()

    def prys_words(self) -> str:
        if self._is_locked(self.number):
            return tr("This one is tied up with lavender wool, in a knot I cannot shift. Finish the chapter first.")
        return tr(TALES[self.number - 1].words)

    def draw_buttons(self, canvas: Canvas, area: Area) -> None:
        if self._is_locked(self.number):
            button(canvas, "open", area, tr("Open the case"), None, icon="lock", tip=tr("Solve the other nine first"))
        else:
            self.draw_opener(canvas, area, File.from_casebook(self.number))

    def draw_choices(self, canvas: Canvas, area: Area) -> None:
        head, body = headed_panel(canvas, area, BERRY)
        title, status = head.columns(2, 16)
        canvas.text(tr("Pry's casebook"), title, TITLE.at_size(54).in_colour(PAPER), LEFT)
        canvas.text(casebook_status(self.desk.page), status, LEAD.at_size(32).in_colour(PAPER), RIGHT)
        tabs, body = body.cut_top(112, 10)
        chapter = (self.number - 1) // IN_A_CHAPTER
        for index, tab in enumerate(tabs.columns(len(CHAPTERS), 10)):
            self._draw_tab(canvas, tab, index, index == chapter)
        name, body = body.cut_top(70, 8)
        canvas.text(tr(CHAPTERS[chapter]), name, HEADING.in_colour(TEAL))
        for number, place in zip(_numbers_in(chapter), body.grid(IN_A_CHAPTER, 5, 14), strict=True):
            self._draw_file(canvas, place, number)

    def celebrate(self, file: File, work: Work, is_new: bool) -> Script:
        page, chapter = self.desk.page, (file.in_casebook - 1) // IN_A_CHAPTER
        stars, following = _stars_in(chapter, page), min(file.in_casebook + 1, _LAST)
        closes_chapter = is_new and all(stars.values()) and chapter < len(SUMMINGS_UP)
        goes_on = not (closes_chapter or self._is_locked(following) or page.stars(from_casebook(following)))
        told = File.from_casebook(following)._replace(preamble=tr(TALES[following - 1].words))
        another = partial(self.open, told) if goes_on else None
        yield SolvedScene(self.host.audio, work, page, casebook_status(page), "", another)
        if file.in_casebook == _LAST:
            yield EpilogueScene()
        elif closes_chapter:
            yield ChapterEndScene(self.host.audio, chapter, stars)
            following = _first_unsolved(_stars_in(chapter + 1, page))
        self.number = following

    def _is_locked(self, number: int) -> bool:
        others = _numbers_in(len(CHAPTERS) - 1)[:-1]
        return number == _LAST and not all(self.desk.page.stars(from_casebook(each)) for each in others)

    def _draw_tab(self, canvas: Canvas, area: Area, chapter: int, chosen: bool) -> None:
        stars = _stars_in(chapter, self.desk.page)
        turn = partial(setattr, self, "number", _first_unsolved(stars))
        name, score = choice(canvas, f"chapter:{chapter + 1}", area, chosen, turn, sound="page").rows(2)
        canvas.text(tr("Chapter {number}", number=chapter + 1), name, LABEL)
        star, count = score.middle(140, score.h).cut_left(36, 4)
        canvas.picture("icons/star.svg", star)
        canvas.text(f"{sum(stars.values())}/{MOST_STARS * len(stars)}", count, NOTE.in_colour(INK))

    def _draw_file(self, canvas: Canvas, area: Area, number: int) -> None:
        label, page, chosen = from_casebook(number), self.desk.page, number == self.number
        # A second click opens it, so a double click does too.
        opens = chosen and not self._is_locked(number)
        click = partial(self.open, File.from_casebook(number)) if opens else partial(setattr, self, "number", number)
        hovered = canvas.target(f"file:{number}", area, click, sound="page").hovered
        if chosen:
            canvas.panel(area.inset(-6), BRASS, 20)
        area = area.inset(2, 6).moved(0, -5 * hovered)
        canvas.stretch(FOLDER, area)
        tab, cover = area.cut_top(area.h * 0.25)
        canvas.text(
            str(number), tab.cut_top(area.h * 0.14)[0].cut_left(area.w * 0.46)[0].moved(2, 4), LABEL.at_size(26)
        )
        stars, cover = cover.inset(14, 12).cut_bottom(46, 2)
        grade, title = cover.cut_bottom(28, 2)
        canvas.text(tr(TALES[number - 1].title), title, HEADING.at_size(28))
        draw_grade(canvas, grade, label.grade)
        if self._is_locked(number):
            canvas.picture("icons/lock.svg", stars)
        else:
            draw_stars(canvas, stars, page.stars(label))
        if label.name in page.begun:
            canvas.picture("icons/pencil.svg", Area.around(area.at(0.84, 0.16), 56))


def _numbers_in(chapter: int) -> range:
    return CASEBOOK[chapter * IN_A_CHAPTER :][:IN_A_CHAPTER]


def _stars_in(chapter: int, page: Page) -> dict[int, int]:
    return {number: page.stars(from_casebook(number)) for number in _numbers_in(chapter)}


def _first_unsolved(stars: dict[int, int]) -> int:
    """Or else the first of all."""
    return min(stars, key=lambda number: bool(stars[number]))
