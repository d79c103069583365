"""Records a line, and records it again if it is misheard."""

import random
from pathlib import Path
from tempfile import TemporaryDirectory

from game.storage.voices import Clip
from tools.voices.judging import judge
from tools.voices.library import Library, file_for
from tools.voices.lines import Line
from tools.voices.opus import write_opus
from tools.voices.respelling import respell
from tools.voices.speakers import VOICES
from tools.voices.synthesis import say
from tools.voices.waves import RATE, master, mouth_shapes

_RETAKE_PACES = 0.86, 1.06
"""The least and the most, against the speaker's own. At the same pace, Kokoro would give the same take."""


def record(library: Library, line: Line) -> None:
    with TemporaryDirectory() as folder:
        path = Path(folder) / "take.opus"
        library.add(line, _take(line, path), path)


def check(library: Library, line: Line, retakes: int) -> None:
    """Keeps the take that is heard best."""
    # PyTorch takes seconds to import, and only checking needs it.
    from tools.voices.listening import transcribe

    best = library.heard.get(file_for(line)) or transcribe(library.path(line))
    for _ in range(retakes):
        if judge(line.text, best).good:
            break
        with TemporaryDirectory() as folder:
            path = Path(folder) / "take.opus"
            clip = _take(line, path, random.uniform(*_RETAKE_PACES))
            heard = transcribe(path)
            if judge(line.text, heard) < judge(line.text, best):
                library.add(line, clip, path)
                best = heard
    # Last, so that a run which is stopped among the retakes checks the line again.
    library.note_heard(line, best)


def _take(line: Line, path: Path, pace: float = 1) -> Clip:
    voice = VOICES[line.speaker]
    wave = master(say(respell(line.text), voice._replace(pace=voice.pace * pace)))
    write_opus(wave, path)
    return Clip(file_for(line), round(len(wave) / RATE, 2), mouth_shapes(wave))
