"""The main screen of a game that is played with dice in a house of rooms and squares."""

from collections.abc import Callable
from functools import partial

from game.core.contract import ActionT, OptionsT, RulesT
from game.match.public import ViewT
from game.scenes.table.scene import TableScene
from game.ui.area import Area, Point
from game.ui.canvas import Canvas
from game.ui.controls import button
from game.ui.theme import BODY, PAPER, PARCHMENT
from game.widgets.backdrop import wallpaper
from game.widgets.mansion import Mansion
from game.words import tr

_SCOREBOARD, _SIDEBAR, _GAP = 400, 430, 20
_NEWS = BODY.at_size(26)


class HouseScene(TableScene[RulesT, OptionsT, ActionT, ViewT]):
    mansion: Mansion

    def on_wheel(self, notches: float, at: Point) -> None:
        self.mansion.zoom_at(notches, at)

    def on_drag(self, start: Point, by: Point) -> bool:
        return self.mansion.drag(start, by)

    def notebook_click(self) -> Callable[[], None] | None:
        """A lone person has nobody to hide from, so may look at any time. The game waits meanwhile."""
        if self.table.people and not self.table.curtains_due:
            return partial(self.look_now, "notebook", self.table.people[0])
        return self.on_click(partial(self.visit, "notebook"))

    def lay_out(self, canvas: Canvas) -> tuple[Area, Area, Area]:
        """Draws the wall. Returns the places for the scoreboard, the house and the sidebar."""
        area, sides = wallpaper(canvas), _SCOREBOARD + _SIDEBAR + 2 * _GAP
        frame = self.mansion.widget.frame_within(area.cut_right(sides)[1])
        scoreboard, rest = area.middle(frame.w + sides, max(frame.h, 1024)).cut_left(_SCOREBOARD, _GAP)
        sidebar, house = rest.cut_right(_SIDEBAR, _GAP)
        return scoreboard, house, sidebar

    def draw_news(self, canvas: Canvas, area: Area, teller: str, news: str, spare: Area | None = None) -> None:
        """A tip takes its place, unless there is a `spare` one."""
        self.coach.place = spare or area.inset(0, -8)
        if spare or not (canvas.live and self.coach.due(canvas, self.view_to_coach)):
            canvas.fill(area, PARCHMENT, 16)
            picture, words = area.inset(10, 6).cut_left(92, 6)
            if canvas.is_cramped(news, words, _NEWS):
                words = area.inset(10, 6)
            else:
                canvas.picture(teller, picture)
            canvas.text(news, words, _NEWS)

    def draw_tools(self, canvas: Canvas, area: Area, turn: int, token: int, space: str) -> None:
        """`token` is that of the seat whose turn it is, and stands on `space`."""
        book, row = area.cut_top(canvas.grown((area.h - 10) / 2, 80), 10)
        read = self.notebook_click()
        tip = "" if read else tr("Wait a moment")
        # With several people round one mouse, "my" would invite a look at someone else's cards.
        reader = turn if self.waiting_for is None else self.waiting_for
        shared = self.table.curtains_due
        label = tr("{name}'s notebook", name=self.name(reader)) if shared else tr("My cards and notebook")
        if not self.draw_awaited_phone(canvas, book):
            button(canvas, "notebook", book, label, read, colour=PAPER, icon="notebook", tip=tip, sound="page")
        zoom, table = row.columns(2, 10)
        self.mansion.draw_zoom_buttons(canvas, zoom, token, space)
        self.draw_table_buttons(canvas, *table.columns(2, 10))
