"""The clips on disk, their index, and what Whisper heard in them."""

import hashlib
import json
import re
import shutil
from collections.abc import Collection, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path

import msgspec

from game.storage.voices import INDEX, Clip
from tools.voices.lines import Line
from tools.voices.respelling import respell
from tools.voices.speakers import VOICES

_METHOD = 2
"""Raise it after changing how clips are made, and all are remade."""


def file_for(line: Line) -> str:
    """The name changes with the words, their respelling and the voice, which is how a change is noticed."""
    recipe = json.dumps([_METHOD, line.text, respell(line.text), VOICES[line.speaker]])
    opening = re.findall(r"[a-z0-9]+", line.text.lower().replace("'", ""))[:4]
    return f"voices/{line.speaker}/{'-'.join([*opening, hashlib.sha256(recipe.encode()).hexdigest()[:8]])}.opus"


class Library:
    def __init__(self, assets: Path, transcripts: Path, lock: AbstractContextManager[object] | None = None) -> None:
        """Runs that share a `lock` can work on one library at once."""
        self._assets, self._transcripts, self._lock = assets, transcripts, lock or nullcontext()
        self.clips: dict[Line, Clip] = {}
        self.heard: dict[str, str] = {}
        """By file."""
        self.refresh()

    def refresh(self) -> None:
        """Takes in what other runs have done."""
        with self._lock:
            index = msgspec.json.decode(_contents(self._assets / INDEX), type=dict[str, dict[str, Clip]])
            self.heard = msgspec.json.decode(_contents(self._transcripts), type=dict[str, str])
        self.clips = {Line(speaker, text): clip for speaker, said in index.items() for text, clip in said.items()}

    def path(self, line: Line) -> Path:
        return self._assets / file_for(line)

    def has(self, line: Line) -> bool:
        return line in self.clips and self.clips[line].file == file_for(line) and self.path(line).is_file()

    def stale_files(self, lines: Collection[Line]) -> list[Path]:
        return sorted(set((self._assets / "voices").rglob("*.opus")) - set(map(self.path, lines)))

    def keep_only(self, lines: Collection[Line]) -> None:
        with self._changing():
            for path in self.stale_files(lines):
                path.unlink()
            self.clips = {line: self.clips[line] for line in lines if self.has(line)}
            files = {clip.file for clip in self.clips.values()}
            self.heard = {file: words for file, words in self.heard.items() if file in files}

    def add(self, line: Line, clip: Clip, take: Path) -> None:
        """In place of any earlier take, and of what was heard in that."""
        with self._lock:
            # Struck out first, so that a run which is stopped part-way leaves no entry for the wrong sound.
            with self._changing():
                self.clips.pop(line, None)
                self.heard.pop(clip.file, None)
            self.path(line).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(take, self.path(line))
            self.clips[line] = clip
            self.save()

    def note_heard(self, line: Line, words: str) -> None:
        with self._changing():
            self.heard[file_for(line)] = words

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._lock:
            self.refresh()
            yield
            self.save()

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
