"""The clips on disk, their index, and what Whisper heard in them."""

import hashlib
import json
import re
from collections.abc import Collection
from pathlib import Path

import msgspec

from game.storage.voices import INDEX, Clip
from tools.voices.lines import Line
from tools.voices.respelling import respell
from tools.voices.speakers import VOICES

_METHOD = 1
"""Raise it after changing how clips are made, and all are remade."""


def file_for(line: Line) -> str:
    """The name changes with the words, their respelling and the voice, which is how a change is noticed."""
    recipe = json.dumps([_METHOD, line.text, respell(line.text), VOICES[line.speaker]])
    opening = re.findall(r"[a-z0-9]+", line.text.lower().replace("'", ""))[:4]
    return f"voices/{line.speaker}/{'-'.join([*opening, hashlib.sha256(recipe.encode()).hexdigest()[:8]])}.opus"


class Library:
    def __init__(self, assets: Path, transcripts: Path) -> None:
        self._assets, self._transcripts = assets, transcripts
        index = msgspec.json.decode(_contents(assets / INDEX), type=dict[str, dict[str, Clip]])
        self.clips = {Line(speaker, text): clip for speaker, said in index.items() for text, clip in said.items()}
        self.heard = msgspec.json.decode(_contents(transcripts), type=dict[str, str])
        """By file."""

    def path(self, line: Line) -> Path:
        return self._assets / file_for(line)

    def has(self, line: Line) -> bool:
        return line in self.clips and self.clips[line].file == file_for(line) and self.path(line).is_file()

    def stale_files(self, lines: Collection[Line]) -> list[Path]:
        return sorted(set((self._assets / "voices").rglob("*.opus")) - set(map(self.path, lines)))

    def keep_only(self, lines: Collection[Line]) -> None:
        for path in self.stale_files(lines):
            path.unlink()
        self.clips = {line: self.clips[line] for line in lines if self.has(line)}
        files = {clip.file for clip in self.clips.values()}
        self.heard = {file: words for file, words in self.heard.items() if file in files}

    def save(self) -> None:
        index: dict[str, dict[str, Clip]] = {}
        for line, clip in self.clips.items():
            index.setdefault(line.speaker, {})[line.text] = clip
        _write(self._assets / INDEX, index)
        _write(self._transcripts, self.heard)


def _contents(path: Path) -> bytes:
    return path.read_bytes() if path.exists() else b"{}"


def _write(path: Path, value: object) -> None:
    """Whole or not at all, so that a run can be interrupted."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".draft")
    draft.write_bytes(msgspec.json.format(msgspec.json.encode(value, order="deterministic"), indent=1) + b"\n")
    draft.replace(path)
