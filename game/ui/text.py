"""Fonts, and text wrapped and shrunk to fit its box."""

import unicodedata
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import pygame

from game.ui.theme import Face

LINE_HEIGHT = 1.2
_FILES = {
    "sans": ("font_source_sans_pro", "SourceSansPro-Regular.ttf"),
    "bold": ("font_source_sans_pro", "SourceSansPro-Bold.ttf"),
    "serif": ("font_source_serif_pro", "SourceSerifPro-Bold.ttf"),
}


class Block(NamedTuple):
    """Text laid out, in pixels."""

    lines: tuple[str, ...]
    size: int
    width: int
    height: float
    cut_off: bool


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


@lru_cache(maxsize=48)
def font(face: Face, size: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(_file(face), size)


def printable(text: str) -> str:
    """`text` without control and invisible characters, which the renderer refuses."""
    text = unicodedata.normalize("NFC", text)
    return "".join(" " if letter.isspace() else letter for letter in text if letter.isspace() or letter.isprintable())


@lru_cache(maxsize=2048)
def lay_out(text: str, face: Face, largest: int, smallest: int, width: int, height: int) -> Block:
    """The largest setting that fits without breaking a word; failing that, the smallest, cut short."""
    paragraphs = [printable(paragraph).split() for paragraph in text.split("\n")]
    size = largest
    while True:
        measure = font(face, size)
        lines = [line for words in paragraphs for line in _wrap(words, measure, width)]
        widest = max(measure.size(line)[0] for line in lines)
        room = max(1, int(height / (size * LINE_HEIGHT)))
        fits = widest <= width and len(lines) <= room and size <= height
        if fits or size <= smallest:
            break
        size = max(smallest, min(size - 1, round(size * 0.93)))
    if not fits:
        kept = [*lines[: room - 1], " ".join(lines[room - 1 :])] if len(lines) > room else lines
        lines, widest = [_shorten(line, measure, width) for line in kept], min(widest, width)
    return Block(tuple(lines), size, widest, len(lines) * size * LINE_HEIGHT, not fits)


def _wrap(words: list[str], measure: pygame.Font, width: int) -> list[str]:
    lines = words[:1] or [""]
    for word in words[1:]:
        if measure.size(f"{lines[-1]} {word}")[0] <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _shorten(line: str, measure: pygame.Font, width: int) -> str:
    if measure.size(line)[0] <= width:
        return line
    while line and measure.size(line + "…")[0] > width:
        line = line[:-1]
    return line + "…"


def render_line(line: str, face: Face, size: int, colour: str) -> pygame.Surface:
    try:
        return font(face, size).render(line, True, colour).convert_alpha()
    except pygame.error:
        # Raised for a line with no width, such as a lone accent.
        return pygame.Surface((1, 1), pygame.SRCALPHA)
