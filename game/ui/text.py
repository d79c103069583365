"""Text made fit to draw, then wrapped and shrunk to fit its box."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from game.ui.fonts import Font, can_draw, font
from game.ui.theme import Face

LINE_HEIGHT = 1.2
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)
"""Unicode calls these printable, but they leave no ink."""
_MOST_ACCENTS = 3
_WORD_WITH_TITLE = re.compile(r"(?:(?:Mr|Mrs|Ms|Dr|Sgt|M|Mme)\. )?\S+(?: \[\d\]\S*)?")
_LONGEST_NAME_IN_WORDS = 4
_PATH = re.compile(r"[/\\]\w[^/\\]*[/\\]")
"""A file's path is better broken than shrunk, with all the words round it."""


class Block(NamedTuple):
    """Text laid out, in pixels."""

    lines: tuple[str, ...]
    size: int
    width: int
    height: float
    cut_off: bool


def printable(text: str) -> str:
    """`text` without control and invisible characters, or towers of accents."""
    if text.isascii() and text.isprintable():
        return text
    letters, accents = [], 0
    for letter in unicodedata.normalize("NFC", _BLANKS.sub("", text)):
        if letter.isspace() or letter.isprintable():
            accents = accents + 1 if unicodedata.combining(letter) else 0
            if accents <= _MOST_ACCENTS:
                letters.append(" " if letter.isspace() else letter)
    return "".join(letters)


def boxes_in(text: str) -> Iterator[str]:
    """The letters that no font can draw, each once."""
    return (letter for letter in dict.fromkeys(printable(text)) if not (letter.isascii() or can_draw(letter)))


@lru_cache(maxsize=2048)
def lay_out(text: str, face: Face, largest: int, smallest: int, width: int, height: int) -> Block:
    """The largest setting that fits with whole words; failing that, with broken ones; failing that, cut short."""
    paragraphs = [_words(printable(paragraph)) for paragraph in text.split("\n")]
    for breaking in False, True:
        for size in _sizes(largest, smallest):
            measure = font(face, size)
            room = max(1, int(height / (size * LINE_HEIGHT)))
            wrapped = (line for words in paragraphs for line in _wrap(words, measure, width, breaking))
            # One line too many shows that it does not fit, however much more there is.
            lines = list(islice(wrapped, room + 1))
            widest = max(map(measure.width, lines))
            if widest <= width and len(lines) <= room and size <= height:
                return Block(tuple(lines), size, widest, len(lines) * size * LINE_HEIGHT, False)
    if len(lines) > room:
        lines[room - 1 :] = [" ".join(lines[room - 1 :]) + ("" if next(wrapped, None) is None else "…")]
    lines = [_shorten(line, measure, width) for line in lines]
    return Block(tuple(lines), size, max(map(measure.width, lines)), len(lines) * size * LINE_HEIGHT, True)


def _words(paragraph: str) -> list[str]:
    """In a sentence, a title such as Mrs. stays with its name, and a number such as [3] with the word before.

    A name on its own may need two lines.
    """
    words = paragraph.split()
    return _WORD_WITH_TITLE.findall(" ".join(words)) if len(words) > _LONGEST_NAME_IN_WORDS else words


def _sizes(size: int, smallest: int) -> Iterator[int]:
    """Each size of type costs time and memory to open, so the larger ones come in steps."""
    while (size := size - size % (1 if size < 20 else 2 if size < 48 else 4 if size < 96 else 8)) > smallest:
        yield size
        size -= 1
    yield smallest


def _wrap(words: list[str], measure: Font, width: int, breaking: bool) -> Iterator[str]:
    line = ""
    for word in words:
        if line and measure.width(f"{line} {word}") <= width:
            line += f" {word}"
            continue
        if line:
            yield line
        line = word
        if (breaking or _PATH.search(word)) and measure.width(word) > width:
            line = ""
            for letter in word:
                if line and measure.width(line + letter) > width:
                    yield line
                    line = ""
                line += letter
    yield line


def _shorten(line: str, measure: Font, width: int) -> str:
    if measure.width(line) <= width:
        return line
    kept = bisect_right(range(1, len(line)), width, key=lambda letters: measure.width(line[:letters] + "…"))
    return line[:kept] + "…"
