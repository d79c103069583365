"""Warnings of text that can be played with, but will not show as its author wrote it."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import yaml

from game.core.faults import Fault
from game.core.schema import LONGEST_NAME
from game.storage.wording import quoted
from game.storage.yaml_reader.document import line_place, tidy_text
from game.words import listed, tr

MOST_WARNINGS = 100
_MOST_LETTERS_NAMED = 3
_CURLY_QUOTES = re.compile(
    '[\u201c\u201d\u201e][^\u201c\u201d]*[\u201c\u201d"]|[\u2018\u2019\u201a][^\u2018]*[\u2018\u2019]'
)
_NOT_MEANT_AS_A_COMMENT = re.compile(r"\s+#[^\s#]| # [0-9]")
"""People leave a space after the # of a comment, and none in "the #1 detective"."""
_TAG_OR_ANCHOR = re.compile(r"!(?!!)\S*|&\S+")
_LINE_END = re.compile("[\n\u2028\u2029]")


class WrittenText(NamedTuple):
    file: Path
    node: yaml.ScalarNode
    value: str
    cut_short: bool


def in_curly_quotes(node: yaml.ScalarNode) -> bool:
    """As a word processor or a phone turns straight ones."""
    return not node.style and bool(_CURLY_QUOTES.fullmatch(node.value))


def text_warnings(texts: Iterable[WrittenText], boxes_in: Callable[[str], Iterable[str]]) -> list[Fault]:
    """`boxes_in` gives the letters of a text that no font can draw. Raises BadInput if a file has gone meanwhile."""
    source_of = cache(_Source)
    # An alias repeats its anchor's text, which is still only written once.
    once = {id(text.node): text for text in texts}.values()
    found = (
        Fault(str(text.file), line_place(line), message)
        for text in once
        for line, message in _surprises(text, source_of(text.file), boxes_in)
    )
    return list(islice(found, MOST_WARNINGS))


class _Source:
    def __init__(self, file: Path) -> None:
        text = tidy_text(file)
        self._lines = dict(enumerate(_LINE_END.split(text)))
        self.aliases = set(re.findall(r"\*([\w-]+)", text))

    def line(self, number: int) -> str:
        return self._lines.get(number, "")


def _surprises(
    text: WrittenText, source: _Source, boxes_in: Callable[[str], Iterable[str]]
) -> Iterator[tuple[int, str]]:
    start, end, shown = text.node.start_mark, text.node.end_mark, quoted(text.value)
    if not text.node.style:
        if _NOT_MEANT_AS_A_COMMENT.match(source.line(end.line), end.column):
            message = tr(
                "a # begins a comment, so this text stops at {text}. To keep the rest, put it all in quotes.",
                text=shown,
            )
            yield end.line, message
        lost = _TAG_OR_ANCHOR.match(source.line(start.line), start.column)
        if lost and lost[0].removeprefix("&") not in source.aliases:
            message = tr("{word} is left out of this text. To keep it, put it all in quotes.", word=quoted(lost[0]))
            yield start.line, message
    if in_curly_quotes(text.node):
        message = tr(
            'the curly quotes in {text} will be shown. Type straight ones (") in their place.',
            text=shown,
        )
        yield start.line, message
    if text.cut_short:
        message = tr("this name is cut short at the limit of {most} characters. Shorten it.", most=LONGEST_NAME)
        yield start.line, message
    if boxes := list(map(_called, islice(boxes_in(text.value), _MOST_LETTERS_NAMED))):
        message = tr(
            "no font on this computer can draw {letters} in {text}, so a box will show. Take it out, or use a word.",
            letters=listed(boxes),
            text=shown,
        )
        yield start.line, message


def _called(letter: str) -> str:
    """In letters that can be drawn, such as U+1F436 DOG FACE."""
    return f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".rstrip()
