"""The roll of honour: each person's wins in each game."""

from functools import partial

from game.games import GAMES
from game.storage.results import Results, Tally
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import button, pager
from game.ui.scene import Scene
from game.ui.theme import BODY, HEADING, INK, LEAD, PARCHMENT, TEAL
from game.widgets.backdrop import dialog, veil
from game.words import tr

_PER_PAGE = 6


class ResultsScene(Scene):
    opaque = False

    def __init__(self, results: Results) -> None:
        self.people = sorted(results.people.items(), key=lambda each: -sum(tally.won for tally in each[1].values()))
        self.page = 0

    def on_escape(self) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        footer, body = dialog(canvas, veil(canvas).middle(1600, 1000), tr("Roll of honour")).cut_bottom(80, 14)
        head, body = body.cut_top(200, 10)
        trophy, *columns = head.columns(len(GAMES) + 1, 20)
        canvas.picture("icons/trophy.svg", trophy)
        for (game, row), column in zip(GAMES.items(), columns, strict=True):
            title, lid = column.cut_bottom(50, 4)
            canvas.fill(lid, INK, 6)
            canvas.cover(f"scenery/box-{game}.svg", lid.inset(4), keep=0.3)
            canvas.text(tr(row.title), title, HEADING.at_size(32).in_colour(TEAL))
        for (name, tallies), line in zip(self.people[self.page * _PER_PAGE :], body.rows(_PER_PAGE, 8), strict=False):
            self._draw_person(canvas, line, name, tallies)
        if not self.people:
            canvas.text(tr("Finish a game, and your name will be here."), body, LEAD)
        pages = -(-len(self.people) // _PER_PAGE)
        pager(canvas, "results", footer.cut_left(380)[0], self.page, pages, partial(setattr, self, "page"))
        button(canvas, "done", footer.cut_right(300)[0], tr("Done"), self.close, icon="tick", default=True)

    def _draw_person(self, canvas: Canvas, area: Area, name: str, tallies: dict[str, Tally]) -> None:
        canvas.fill(area, PARCHMENT, 16)
        label, *cells = area.columns(len(GAMES) + 1, 20)
        canvas.text(name, label.inset(18, 2), LEAD, LEFT)
        for game, cell in zip(GAMES, cells, strict=True):
            if tally := tallies.get(game):
                star, words = cell.inset(30, 2).cut_left(52, 10)
                if tally.won:
                    canvas.picture("icons/star.svg", star)
                canvas.text(tr("Won {won} of {played}", won=tally.won, played=tally.played), words, BODY, LEFT)
