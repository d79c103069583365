"""Today's case, and the calendar of those gone by."""

import calendar
from datetime import date, timedelta
from functools import partial

from game.rules.manor.cold.shelf import of_the_day
from game.scenes.front.host import Host
from game.scenes.manor.alone import dates
from game.scenes.manor.alone.files import File, result_to_share
from game.scenes.manor.alone.lobby import Lobby
from game.scenes.manor.alone.looks import FLAME, draw_grade, draw_stars
from game.scenes.manor.alone.progress import Page
from game.scenes.manor.alone.solved import Sharing, SolvedScene
from game.scenes.manor.alone.work import Work
from game.ui.area import Area
from game.ui.canvas import LEFT, RIGHT, Canvas
from game.ui.controls import button, choice
from game.ui.scene import Script
from game.ui.theme import BERRY, HEADING, INK, LABEL, LEAD, NOTE, PAPER, SOFT_INK, TEAL, TITLE, WHITE
from game.widgets.backdrop import headed_panel
from game.words import phrase, tr, trn

_GREETINGS = (
    phrase("Monday. A gentle one, while the kettle boils."),
    phrase("Tuesday. No new tricks, but more of them."),
    phrase("Wednesday. Today you must count the cards in their hands. I use my fingers."),
    phrase("Thursday. A long one. I have sent out for buns."),
    phrase("Friday. A tight squeeze, and I retire at five. Probably."),
    phrase("Saturday. I only came in for my umbrella, and found this."),
    phrase("Sunday. You will have to suppose something. Make a whole pot."),
)


def streak_in_words(page: Page) -> str:
    streak = page.streak(dates.today())
    return trn("1 day in a row", "{count} days in a row", streak) if streak else tr("No streak yet")


class DailyScene(Lobby):
    def __init__(self, host: Host, person: str) -> None:
        super().__init__(host, person)
        self.day = self._today = dates.today()
        self._sharing = Sharing()

    def tick(self, seconds: float) -> bool:
        """A window left open overnight has the new case by morning."""
        if is_new_day := self._today != dates.today():
            self.day = self._today = dates.today()
        return is_new_day

    def prys_words(self) -> str:
        is_solved = self.desk.page.stars(of_the_day(self.day))
        if self.day == self._today:
            return tr("That is today's done. Same time tomorrow?" if is_solved else _GREETINGS[self.day.weekday()])
        if is_solved:
            return tr("{day}: solved, stamped, and under the cat.", day=dates.day_in_words(self.day))
        return tr("{day}. Late still counts, and mends a streak. I shan't tell.", day=dates.day_in_words(self.day))

    def draw_buttons(self, canvas: Canvas, area: Area) -> None:
        if self.desk.page.stars(of_the_day(self.day)):
            sharing, area = area.columns(2, 12)
            self._sharing.draw(canvas, sharing, result_to_share(self.day, self.desk.page, self._today))
        self.draw_opener(canvas, area, File.of_the_day(self.day))

    def draw_choices(self, canvas: Canvas, area: Area) -> None:
        page, (head, body) = self.desk.page, headed_panel(canvas, area)
        title, streak = head.columns(2, 16)
        canvas.text(tr("Today's case"), title, TITLE.at_size(54).in_colour(PAPER), LEFT)
        flame, streak = streak.cut_right(streak.h - 10, 8)
        canvas.picture(FLAME, flame)
        canvas.text(streak_in_words(page), streak, LEAD.in_colour(PAPER), RIGHT)
        month, body = body.cut_top(68, 8)
        self._draw_month(canvas, month)
        totals, body = body.cut_bottom(40, 6)
        words = tr("Solved: {solved}. Longest streak: {longest}.", solved=len(page.days), longest=page.longest_streak)
        canvas.text(words, totals, NOTE.at_size(26))
        names, body = body.cut_top(70, 8)
        blanks, length = calendar.monthrange(self.day.year, self.day.month)
        for weekday, place in enumerate(names.columns(7, 8)):
            name, grade = place.cut_top(40, 2)
            canvas.text(tr(dates.WEEKDAYS[weekday]), name, LABEL.at_size(24))
            draw_grade(canvas, grade, of_the_day(date.min + timedelta(weekday)).grade)
        weeks = -(-(blanks + length) // 7)
        for number, place in enumerate(body.grid(7 * weeks, 7, 8)[blanks:][:length], 1):
            self._draw_day(canvas, place, self.day.replace(day=number))

    def celebrate(self, file: File, work: Work, is_new: bool) -> Script:
        assert file.day
        page = self.desk.page
        result = result_to_share(file.day, page, dates.today())
        yield SolvedScene(self.host.audio, work, page, streak_in_words(page), result, None)

    def _is_within_reach(self, day: date) -> bool:
        """One that was begun under another clock stays so."""
        page, name = self.desk.page, of_the_day(day).name
        return day <= self._today or name in page.solved or name in page.begun

    def _draw_month(self, canvas: Canvas, area: Area) -> None:
        first, page = self.day.replace(day=1), self.desk.page
        back, rest = area.middle(720, area.h).cut_left(96)
        onward, name = rest.cut_right(96)
        words = tr("{month} {year}", month=tr(dates.MONTHS[first.month - 1]), year=first.year)
        canvas.text(words, name, HEADING.in_colour(TEAL))
        last = first.replace(day=calendar.monthrange(first.year, first.month)[1])
        earlier = first - timedelta(1) if first > date.min else None
        if last < self._today:
            later: date | None = min(last + timedelta(28), self._today)
        else:
            later = next((day for day in page.days if day > last), None)
        for id, place, day in ("back", back, earlier), ("next", onward, later):
            turn, tip = (partial(setattr, self, "day", day), "") if day else (None, tr("There are no cases that way"))
            button(canvas, f"month:{id}", place, "", turn, colour=PAPER, icon=id, tip=tip, sound="page")

    def _draw_day(self, canvas: Canvas, area: Area, day: date) -> None:
        page, label, is_open = self.desk.page, of_the_day(day), self._is_within_reach(day)
        click = partial(self.open, File.of_the_day(day)) if day == self.day else partial(setattr, self, "day", day)
        tip = "" if is_open else tr("It has not happened yet")
        inside = choice(canvas, f"day:{day.day}", area, day == self.day, click if is_open else None, tip, sound="page")
        top, mark = inside.cut_top(42)
        number = top.cut_left(52)[0]
        if day == self._today:
            canvas.fill(number, BERRY, 14)
        colour = WHITE if day == self._today else INK if is_open else SOFT_INK
        canvas.text(str(day.day), number, LABEL.in_colour(colour))
        if page.stars(label):
            draw_stars(canvas, mark, page.stars(label))
        elif label.name in page.begun:
            canvas.picture("icons/pencil.svg", mark)
        elif is_open:
            canvas.picture("manor/envelope.svg", mark.inset(4))
