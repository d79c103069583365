"""The title screen."""

from concurrent.futures import Future
from functools import partial

from game.background import in_background
from game.games import GAMES, Row
from game.scenes.dialogs.wait import wait_for
from game.scenes.front.host import Host
from game.scenes.front.narrator import narrate
from game.scenes.front.results import ResultsScene
from game.scenes.front.saved_games import SavedGamesScene, title_of
from game.scenes.front.settings import SettingsScene
from game.storage.autosave import SaveInfo, newest_save
from game.storage.results import load_results
from game.ui.area import Area
from game.ui.canvas import TOP, Canvas
from game.ui.controls import button
from game.ui.scene import Scene
from game.ui.theme import BODY, BRASS, BUTTER, HEADING, INK, LEAD, PAPER, TITLE, WHITE
from game.widgets.backdrop import playing_area
from game.words import listed, tr

_MANY_FILES = 40
"""With this many, the newest save is looked for only once the title is up, and on another thread."""


class TitleScene(Scene):
    def __init__(self, host: Host) -> None:
        self.host = host
        self._drawn = self._has_saves = self._looking = False
        self._newest: SaveInfo | None = None
        self._search: Future[SaveInfo | None] | None = None
        self._look_for_saves()
        host.audio.play_theme("title")

    def tick(self, seconds: float) -> bool:
        if self._looking and self._drawn:
            self._search = self._search or in_background(newest_save)
            if self._search.done():
                self._newest, self._looking = self._search.result(), False
                return True
        return False

    def on_rest(self, target: str) -> None:
        if (row := GAMES.get(target.removeprefix("game:"))) and row.welcome:
            narrate(self.host.audio, tr(row.welcome))

    def draw(self, canvas: Canvas) -> None:
        self._drawn = True
        canvas.cover("scenery/title.svg", canvas.bounds)
        area = playing_area(canvas)
        self._draw_name(canvas, area.cut_top(196)[0])
        footer, rest = area.cut_bottom(84, 26)
        shelf, sky = rest.cut_bottom(470, 30)
        for (game, row), box in zip(GAMES.items(), shelf.columns(len(GAMES), 44, most=460), strict=True):
            self._draw_box(canvas, game, row, box)
        alone = sky.cut_bottom(92)[0].cut_right(360)[0]
        button(canvas, "alone", alone, tr("Play alone"), self.host.show_alone, icon="magnifier")

        settings = partial(self.host.stage.push, SettingsScene(self.host))
        button(canvas, "settings", footer.cut_left(260)[0], tr("Settings"), settings, colour=PAPER, icon="sound")
        results = footer.cut_right(276)[1].cut_right(260)[0]
        button(canvas, "results", results, tr("Results"), self._show_results, colour=PAPER, icon="trophy")
        button(canvas, "quit", footer.cut_right(260)[0], tr("Quit"), self.host.quit, colour=PAPER, icon="door")
        if self._has_saves:
            self._draw_saves(canvas, footer.cut_left(260, 16)[1].cut_right(536, 16)[1])

    def _draw_saves(self, canvas: Canvas, area: Area) -> None:
        listing, latest = area.middle(980, area.h).cut_right(330, 16)
        if save := self._newest:
            label, resume = tr("Continue {game}", game=title_of(save)), partial(self.host.resume, save)
            who = listed(save.names)
            button(canvas, "continue", latest, label, resume, colour=BRASS, icon="next", tip=who, default=True)
        elif self._looking:
            button(canvas, "continue", latest, tr("Continue"), self._continue, colour=BRASS, icon="next", default=True)
        button(canvas, "saves", listing, tr("Saved games"), self._show_saves, colour=PAPER, icon="history")

    def _continue(self) -> None:
        search = self._search.result if self._search else newest_save
        wait_for(self.host.stage, search, lambda found: self._open(found()))

    def _open(self, save: SaveInfo | None) -> None:
        if save:
            self.host.resume(save)
        else:
            self._show_saves()

    def _show_saves(self) -> None:
        self.host.stage.push(SavedGamesScene(self.host, self._look_for_saves))

    def _look_for_saves(self) -> None:
        files = self.host.count_save_files(_MANY_FILES)
        self._has_saves, self._looking = files > 0, files == _MANY_FILES
        self._newest = None if self._looking else newest_save()
        self._search = None

    def _show_results(self) -> None:
        self.host.stage.push(ResultsScene(load_results()))

    def _draw_name(self, canvas: Canvas, area: Area) -> None:
        name, motto = area.moved(0, -14).cut_top(150)
        style = TITLE.at_size(128 / canvas.text_scale)
        with canvas.group(name.middle(1200, name.h)) as lettering:
            for dx, dy in (-3, 0), (3, 0), (0, -3), (-3, 7), (3, 7), (0, 9):
                canvas.text("Footprint Manor", lettering.moved(dx, dy), style)
            canvas.text("Footprint Manor", lettering, style.in_colour(BRASS))
        canvas.text(tr("Pick a mystery"), motto, LEAD.in_colour(PAPER), TOP)

    def _draw_box(self, canvas: Canvas, game: str, row: Row, area: Area) -> None:
        feel = canvas.target(f"game:{game}", area, partial(self.host.show_setup, game), sound="select")
        box = area.moved(0, 3 if feel.pressed else -12 * feel.hovered)
        if feel.hovered:
            canvas.fill(box.inset(-8), BRASS, 32)
        canvas.panel(box, WHITE if feel.hovered else PAPER, 24, shadow=12)
        lid, words = box.inset(14).cut_top((box.w - 28) * 300 / 440, 6)
        canvas.fill(lid.inset(-4), INK, 8)
        canvas.stretch(f"scenery/box-{game}.svg", lid)
        title, about = words.cut_top(62)
        if feel.hovered:
            canvas.fill(title.inset(0, 5), BUTTER, 14)
        canvas.text(tr(row.title), title, HEADING.at_size(42))
        canvas.text(tr(row.about), about, BODY.at_size(26), TOP)
