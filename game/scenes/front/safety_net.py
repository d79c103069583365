"""Catches an unexpected error, writes it down, and offers to carry on."""

from collections.abc import Callable, Iterable
from pathlib import Path

import pygame

from game.scenes.front.host import Host
from game.storage.error_log import write_error_log
from game.ui.canvas import TOP_LEFT, Canvas
from game.ui.controls import button
from game.ui.scene import Scene
from game.ui.theme import BERRY, BRASS, LEAD, NOTE, PAPER
from game.widgets.backdrop import dialog, wallpaper
from game.words import tr

Frame = Callable[[pygame.Surface, Iterable[pygame.Event], float], list[pygame.Rect]]

MOST_TRIES = 3
"""A game that fails this often with no move between is not offered again here."""


class SafetyNet:
    """Nothing is tried again without a click, so an error cannot come round by itself."""

    def __init__(self, host: Host, frame: Frame) -> None:
        self._host, self._frame = host, frame
        self._failed_at: object = None
        self._failures = 0

    def frame(self, window: pygame.Surface, events: Iterable[pygame.Event], seconds: float) -> list[pygame.Rect]:
        """Raises only if the apology cannot be drawn either."""
        try:
            return self._frame(window, events, seconds)
        except Exception as error:
            self.catch(error)
        return self._frame(window, (), 0)

    def catch(self, error: Exception) -> None:
        progress = self._host.progress()
        self._failures = self._failures + 1 if progress == self._failed_at else 1
        self._failed_at = progress
        self._host.audio.hush()
        stuck = self._failures >= MOST_TRIES
        self._host.stage.reset(MishapScene(self._host, write_error_log(error), progress is not None, stuck))


class MishapScene(Scene):
    settle = 0.3

    def __init__(self, host: Host, log: Path | None, in_game: bool, stuck: bool) -> None:
        self.host, self.log, self.in_game, self.stuck = host, log, in_game, stuck

    def draw(self, canvas: Canvas) -> None:
        area = wallpaper(canvas).middle(1400, 660)
        footer, body = dialog(canvas, area, tr("Sorry, something went wrong"), BERRY).cut_bottom(96, 20)
        picture, words = body.cut_left(340, 30)
        canvas.picture("icons/crumbs.svg", picture)
        note, news = words.cut_bottom(canvas.grown(150, 190), 10)
        canvas.text(self._news(), news, LEAD.at_size(40), (0, 0.5))
        if self.log:
            where = tr("If you report this, please send the file below. It holds no secrets.")
            canvas.text(f"{where}\n{self.log}", note, NOTE, TOP_LEFT)
        may_resume = self.in_game and not self.stuck
        leave, title, *rest = footer.columns(3 if may_resume else 2, 20, 440)
        button(canvas, "quit", leave, tr("Quit"), self.host.quit, colour=PAPER, icon="door")
        colour, home = PAPER if may_resume else BRASS, self.host.show_title
        button(canvas, "title", title, tr("Title screen"), home, colour=colour, icon="home", default=not may_resume)
        for cell in rest:
            button(canvas, "resume", cell, tr("Carry on"), self.host.reopen, colour=BRASS, icon="next", default=True)

    def _news(self) -> str:
        if not self.in_game:
            return tr("It was nothing you did, and your saved games are safe.")
        if self.stuck:
            return tr("This game keeps stopping at the same place. Its save is kept, for a later version to open.")
        return tr("It was nothing you did. Your game is safe, and can carry on from the last move.")
