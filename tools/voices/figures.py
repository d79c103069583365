"""Measures the finished clips, for the table in docs/voices.md."""

from collections.abc import Iterator

import numpy as np

from tools.voices.judging import edits, words
from tools.voices.library import Library, file_for
from tools.voices.lines import Line
from tools.voices.opus import read_opus
from tools.voices.speakers import VOICES
from tools.voices.waves import speech_level


def table(library: Library) -> Iterator[str]:
    yield "| Speaker | Voice | Accent | Clips | Words a minute | Words misheard |"
    yield "|---|---|---|---|---|---|"
    for speaker, voice in VOICES.items():
        if lines := [line for line in library.clips if line.speaker == speaker]:
            pace = sum(len(words(line.text)) for line in lines) / _minutes(library, lines)
            who = f"{speaker} | `{voice.model}` | {voice.accent}"
            yield f"| {who} | {len(lines)} | {pace:.0f} | {_misheard(library, lines)} |"
    if lines := list(library.clips):
        levels = [20 * np.log10(speech_level(read_opus(library.path(line)))) for line in lines]
        yield f"\n{_minutes(library, lines):.1f} minutes. Words misheard: {_misheard(library, lines)}."
        yield f"Speech level: {min(levels):.1f} to {max(levels):.1f} dBFS."


def _minutes(library: Library, lines: list[Line]) -> float:
    return sum(library.clips[line].seconds for line in lines) / 60


def _misheard(library: Library, lines: list[Line]) -> str:
    checked = [line for line in lines if file_for(line) in library.heard]
    wrong = sum(edits(words(line.text), words(library.heard[file_for(line)])) for line in checked)
    return f"{wrong / sum(len(words(line.text)) for line in checked):.1%}" if checked else "not checked"
