"""Our fonts, and the system's for any letter that ours lack."""

import io
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path

import pygame
import pygame.freetype

from game.ui.theme import Face

_FILES = {
    "sans": ("font_source_sans_pro", "SourceSansPro-Regular.ttf"),
    "bold": ("font_source_sans_pro", "SourceSansPro-Bold.ttf"),
    "serif": ("font_source_serif_pro", "SourceSerifPro-Bold.otf"),  # Its .ttf has no hints, and is slow to open.
}
_WIDE_RANGING = (
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "segoeuisymbol", "segoeuiemoji"),
    *("arialunicode", "pingfang", "hiraginosansgb", "applesdgothicneo"),
    *("notosans", "dejavusans", "notosanscjksc", "droidsansfallback"),
)
"""Tried first: those of Windows, macOS and Linux. pygame knows a Mac's fonts by the names of their files."""
_MOST_WIDTHS = 1000
_RIGHT_TO_LEFT = {"R": "Hebr", "AL": "Arab"}


def font_files() -> dict[str, tuple[str, Path]]:
    """The package and the file of each face."""
    files = {}
    for face, (package, name) in _FILES.items():
        spec = find_spec(package)
        assert spec and spec.origin
        files[face] = package, Path(spec.origin).parent / "files" / name
    return files


@cache
def _file(face: Face) -> Path:
    return font_files()[face][1]


def can_draw(letter: str) -> bool:
    return _file_for(letter, "bold") is not None


class Font:
    """One face at one size in pixels."""

    def __init__(self, face: Face, size: int) -> None:
        self._face, self._size = face, size
        self._widths: dict[str, int] = {}

    def width(self, line: str) -> int:
        if line not in self._widths:
            if len(self._widths) > _MOST_WIDTHS:
                self._widths.clear()
            self._widths[line] = sum(font.size(run)[0] for font, run in self._runs(line))
        return self._widths[line]

    def render(self, line: str, colour: str) -> pygame.Surface:
        own = _open(_file(self._face), self._size)
        # The renderer refuses text with no width, such as a lone accent.
        runs = [(font, font.render(run, True, colour)) for font, run in self._runs(line) if font.size(run)[0]]
        if len(runs) == 1 and runs[0][0] is own:
            return runs[0][1].convert_alpha()
        # A borrowed font may be taller, so leave the same margin above and below.
        margin, x = self._size // 3, 0
        width = max(1, sum(picture.width for _, picture in runs))
        surface = pygame.Surface((width, own.get_height() + 2 * margin), pygame.SRCALPHA)
        for font, picture in runs:
            surface.blit(picture, (x, margin + own.get_ascent() - font.get_ascent()))
            x += picture.width
        return surface

    def _runs(self, line: str) -> Iterator[tuple[pygame.Font, str]]:
        own = _file(self._face)
        if line.isascii():
            yield _open(own, self._size), line
            return
        styles = [(_file_for(letter, self._face) or own, _script(letter)) for letter in line]
        for index in range(1, len(line) - 1):
            between_alike = line[index] == " " and styles[index - 1] == styles[index + 1]
            if between_alike:
                styles[index] = styles[index - 1]
        for index in range(1, len(line)):
            if unicodedata.combining(line[index]) and _has(styles[index - 1][0], line[index]):
                styles[index] = styles[index - 1]
        for (file, script), run in groupby(zip(styles, line, strict=True), key=lambda pair: pair[0]):
            yield _open(file, self._size, script), "".join(letter for _, letter in run)


@lru_cache(maxsize=256)
def font(face: Face, size: int) -> Font:
    return Font(face, size)


def _script(letter: str) -> str:
    """Empty unless it is written from right to left."""
    return _RIGHT_TO_LEFT.get(unicodedata.bidirectional(letter), "")


@cache
def _own_files() -> dict[Path, bytes]:
    return {path: path.read_bytes() for _, path in font_files().values()}


# Each comes to hold a quarter of a megabyte of letters.
@lru_cache(maxsize=36)
def _open(file: Path, size: int, script: str = "") -> pygame.Font:
    pygame.font.init()
    # Letters load twice as fast from memory.
    opened = pygame.Font(io.BytesIO(_own_files()[file]) if file in _own_files() else file, size)
    if script:
        opened.set_script(script)
        opened.set_direction(pygame.DIRECTION_RTL)
    return opened


@lru_cache(maxsize=8192)
def _file_for(letter: str, face: Face) -> Path | None:
    for ours in _file(face), _file("bold"):
        if _has(ours, letter):
            return ours
    return next((file for file in system_fonts() if _has(file, letter)), None)


@cache
def system_fonts() -> tuple[Path, ...]:
    """Listing them takes a moment, so it waits until a letter is missing."""
    pygame.font.init()
    installed = set(pygame.font.get_fonts())
    names = [name for name in _WIDE_RANGING if name in installed] + sorted(installed - {*_WIDE_RANGING, "lastresort"})
    return tuple(Path(file) for name in names if (file := pygame.font.match_font(name)))


def _has(file: Path, letter: str) -> bool:
    glyphs = _glyphs(file)
    return glyphs is not None and glyphs.get_metrics(letter)[0] is not None


@lru_cache(maxsize=48)
def _glyphs(file: Path) -> pygame.freetype.Font | None:
    """Only this interface reveals a missing letter. A font of fixed-size bitmaps is no use to us."""
    pygame.freetype.init()
    try:
        glyphs = pygame.freetype.Font(file, 16)
    except (OSError, pygame.error):
        return None
    return glyphs if glyphs.scalable else None
