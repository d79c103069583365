"""The list of saved games. It shows only what lay open on the table, and of a game with no board its box and case."""

from collections.abc import Callable
from datetime import date, datetime
from functools import partial
from pathlib import Path

from game.games import GAMES
from game.scenes.dialogs.fault_list import FaultList, disk_advice
from game.scenes.front.host import Host
from game.storage.autosave import SaveInfo, bring_back, put_away
from game.storage.save_preview import Preview, preview_of
from game.ui.area import Area
from game.ui.canvas import LEFT, TOP_LEFT, Canvas
from game.ui.controls import button, pager
from game.ui.scene import Scene
from game.ui.theme import (
    BERRY,
    BODY,
    BRASS,
    HEADING,
    INK,
    LABEL,
    LEAD,
    NOTE,
    PAPER,
    PARCHMENT,
    TWO_LARGE_LINES,
    WHITE,
    blend,
)
from game.widgets.backdrop import dialog, veil
from game.widgets.portrait import Likeness, animal, portrait
from game.widgets.thumbnail import Thumbnail, box_lid
from game.words import tr

_PER_PAGE = 3


def title_of(save: SaveInfo) -> str:
    return tr(GAMES[save.game].title) if save.game in GAMES else tr("A saved game")


class SavedGamesScene(Scene):
    opaque = False

    def __init__(self, host: Host, on_change: Callable[[], object]) -> None:
        self.host, self.on_change = host, on_change
        self.saves, self.page = host.saved_games(), 0
        self._rows = max(1, min(len(self.saves), _PER_PAGE))
        """Fixed, so that no button moves when a game is put away."""
        self._previews: dict[SaveInfo, tuple[Preview, Thumbnail]] = {}
        self._put_away: list[Path] = []

    def on_escape(self) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        area = veil(canvas).middle(1640, 233 + 259 * self._rows)
        footer, body = dialog(canvas, area, tr("Saved games")).cut_bottom(84, 16)
        first = self.page * _PER_PAGE
        for index, row in zip(range(first, len(self.saves)), body.rows(self._rows, 12), strict=False):
            self._draw_save(canvas, row, index)
        if not self.saves:
            canvas.text(tr("There are no games waiting."), body, LEAD)
        pager(canvas, "saves", footer.cut_left(380)[0], self.page, self._pages, partial(setattr, self, "page"))
        if self._put_away:
            undo = footer.middle(560, footer.h)
            button(canvas, "undo", undo, tr("Bring that game back"), self._undo, colour=PAPER, icon="again")
        button(canvas, "done", footer.cut_right(300)[0], tr("Back"), self.close, icon="back", default=True)

    @property
    def _pages(self) -> int:
        return max(1, -(-len(self.saves) // _PER_PAGE))

    def _draw_save(self, canvas: Canvas, area: Area, index: int) -> None:
        save = self.saves[index]
        canvas.panel(area, PARCHMENT if save.trouble else WHITE, 18, blend(PARCHMENT, INK, 0.55), line=3)
        picture, rest = area.inset(14).cut_left(300, 24)
        buttons, words = rest.cut_right(310, 20)
        head, detail = words.cut_top(64, 8)
        when, title = head.cut_right(340, 12)
        case = "" if save.trouble else self._preview(save)[0].case_title
        canvas.text(case or title_of(save), title, HEADING.at_size(42), LEFT)
        canvas.text(_when(save.saved_at), when, LABEL, (1, 0.5))
        main, spare = buttons.middle(buttons.w, 190).rows(2, 14)
        resume = partial(self.host.resume, save)
        if save.trouble:
            canvas.picture("icons/warning.svg" if save.trouble == "damaged" else "icons/lock.svg", picture.inset(30))
            canvas.text(_explanation(save), detail, BODY.in_colour(BERRY), TOP_LEFT)
            button(canvas, f"why:{index}", main, tr("Details"), resume, colour=PAPER, icon="question")
        else:
            self._draw_table(canvas, picture, detail, save)
            button(canvas, f"resume:{index}", main, tr("Continue"), resume, colour=BRASS, icon="next")
        tip = tr("Takes it off this list. Its file is kept, in saves/put-away.")
        away = partial(self._remove, save)
        button(canvas, f"put-away:{index}", spare, tr("Put away"), away, colour=PAPER, icon="close", tip=tip)

    def _preview(self, save: SaveInfo) -> tuple[Preview, Thumbnail]:
        if save not in self._previews:
            read = preview_of(save)
            self._previews[save] = read, Thumbnail(read.board)
        return self._previews[save]

    def _draw_table(self, canvas: Canvas, picture: Area, players: Area, save: SaveInfo) -> None:
        preview, house = self._preview(save)
        if preview.board.spaces:
            house.draw(canvas, picture)
        elif save.game in GAMES:
            box_lid(canvas, picture, save.game)
        # Players of a game with no board are animals, so that none of its cast is seen here.
        characters = preview.rules.characters if preview.board.spaces else ()
        faces = {each.id: Likeness(each.picture, each.colour) for each in characters}
        row = players.cut_left(min(players.w, canvas.grown(150, 230) * len(save.seats)))[0]
        for place, (seat, cell) in enumerate(zip(save.seats, row.columns(len(save.seats), 6), strict=True)):
            name, face = cell.cut_bottom(canvas.grown(52, TWO_LARGE_LINES), 2)
            portrait(canvas, faces.get(seat.portrait) or animal(seat.portrait, place), face)
            canvas.text(seat.name, name, NOTE.in_colour(INK))

    def _remove(self, save: SaveInfo) -> None:
        self._move(lambda: self._put_away.append(put_away(save.path)))

    def _undo(self) -> None:
        self._move(lambda: bring_back(self._put_away.pop()))

    def _move(self, move_files: Callable[[], object]) -> None:
        try:
            move_files()
        except OSError as error:
            self.host.stage.push(FaultList(tr("That game cannot be moved"), [disk_advice(error)]))
        self.saves = self.host.saved_games()
        self.page = min(self.page, self._pages - 1)
        self.on_change()


def _explanation(save: SaveInfo) -> str:
    if save.trouble == "newer":
        return tr("A newer Footprint Manor saved this game. Update to open it. Its file is kept as it is.")
    return tr("This save is damaged, and has no good copy to fall back on. Its file is kept as it is.")


def _when(moment: datetime) -> str:
    days, time = (date.today() - moment.date()).days, f"{moment:%H:%M}"
    if days == 0:
        return tr("Today, {time}", time=time)
    if days == 1:
        return tr("Yesterday, {time}", time=time)
    return tr("{date}, {time}", date=f"{moment:%Y-%m-%d}", time=time)
