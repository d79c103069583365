"""Picks a photograph from the player's own folders, for a screen with no room to drag one across."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PIL import ImageOps
from platformdirs import user_desktop_path, user_downloads_path, user_pictures_path
from pygame import Surface

from game.own_pictures.albums import AlbumPage, Entry, read_page
from game.scenes.front.host import Host
from game.scenes.setup.family.photographs import PHOTOGRAPH_SUFFIXES, TakesPhotographs
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.controls import button, choice, pager, segments
from game.ui.own_picture_files import as_surface
from game.ui.theme import LABEL, LEAD, NOTE, PAPER
from game.widgets.backdrop import dialog, wallpaper
from game.words import tr

_ACROSS, _PER_PAGE = 5, 10
_LONGEST_CAPTION = 24


def usual_folders() -> list[tuple[Path, str]]:
    """Those that this computer has, and always the player's own."""
    named = {
        user_pictures_path(): tr("Pictures"),
        user_downloads_path(): tr("Downloads"),
        user_desktop_path(): tr("Desktop"),
    }
    home = Path.home()
    return [
        *((path, name) for path, name in named.items() if path != home and os.access(path, os.R_OK)),
        (home, tr("Home")),
    ]


class Chooser(TakesPhotographs):
    def __init__(self, host: Host, chosen: Callable[[Path], object]) -> None:
        self.host, self._chosen, self._roots = host, chosen, usual_folders()
        self._root = 0
        self.page: AlbumPage | None = None
        self._is_refused = False
        self._surfaces: dict[tuple[Path, tuple[int, int]], Surface] = {}

    def open_root(self, root: int) -> None:
        self._root = root
        self._open(self._roots[root][0])

    def on_escape(self) -> None:
        self.close()

    def on_photograph(self, path: Path, target: str) -> None:
        self._chosen(path)

    def draw(self, canvas: Canvas) -> None:
        footer, body = dialog(canvas, wallpaper(canvas), tr("Choose a photograph")).cut_bottom(88, 18)
        tabs, shelf = body.cut_top(80, 18)
        names = [(at, name) for at, (_, name) in enumerate(self._roots)]
        segments(canvas, "folder", tabs.middle(320 * len(names), tabs.h), names, self._root, self.open_root)
        back, footer = footer.cut_left(260, 18)
        button(canvas, "back", back, tr("Back"), self.close, colour=PAPER, icon="back")
        if not (page := self.page):
            return
        pages, footer = footer.cut_right(420, 18)
        if page.folder != self._roots[self._root][0]:
            up, footer = footer.cut_left(360, 18)
            go_up = partial(self._open, page.folder.parent)
            button(canvas, "up", up, tr("Up a folder"), go_up, colour=PAPER, icon="up")
            canvas.text(_caption(page.folder), footer, LABEL)
        pager(canvas, "pages", pages, page.number, page.pages, partial(self._open, page.folder))
        for at, (entry, cell) in enumerate(zip(page.entries, shelf.grid(_PER_PAGE, _ACROSS, 14), strict=False)):
            self._draw_entry(canvas, cell, at, entry)
        if not page.entries:
            why = tr("This folder cannot be opened.") if self._is_refused else tr("There are no photographs here.")
            canvas.text(f"{why}\n{tr('Try another folder.')}", shelf, LEAD)

    def _draw_entry(self, canvas: Canvas, area: Area, at: int, entry: Entry) -> None:
        pick = partial(self._open if entry.is_folder else self._chosen, entry.path)
        name, picture = choice(canvas, f"file:{at}", area, False, pick).cut_bottom(canvas.grown(40, 76), 6)
        canvas.text(_caption(entry.path), name, NOTE)
        if not entry.thumbnail:
            canvas.picture("icons/folder.svg" if entry.is_folder else "icons/warning.svg", picture.middle(150))
            return
        size = canvas.pixel_size(picture)
        if (entry.path, size) not in self._surfaces:
            self._surfaces = {key: each for key, each in self._surfaces.items() if key[0] != entry.path}
            self._surfaces[entry.path, size] = as_surface(ImageOps.pad(entry.thumbnail, size))
        canvas.surface(self._surfaces[entry.path, size], picture.centre)

    def _open(self, folder: Path, number: int = 0) -> None:
        def show(result: Callable[[], AlbumPage]) -> None:
            self._surfaces.clear()
            try:
                self.page, self._is_refused = result(), False
            except OSError:
                self.page, self._is_refused = AlbumPage(folder, 0, 1, ()), True

        self.host.wait_for(partial(read_page, folder, number, _PER_PAGE, PHOTOGRAPH_SUFFIXES), show)


def _caption(path: Path) -> str:
    """A file's name may be of any length, and need not be valid text."""
    name = "".join(letter if letter.isprintable() else "?" for letter in path.name)
    return name if len(name) <= _LONGEST_CAPTION else f"{name[: _LONGEST_CAPTION - 9]}…{name[-8:]}"
