"""Records a line, and records it again if it is misheard."""

import shutil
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


def record(library: Library, line: Line) -> None:
    library.clips[line] = _take(line, library.path(line))


def check(library: Library, line: Line, retakes: int) -> None:
    """Keeps the take that is heard best."""
    # PyTorch takes seconds to import, and only checking needs it.
    from tools.voices.listening import transcribe

    file = file_for(line)
    if file not in library.heard:
        library.heard[file] = transcribe(library.path(line))
    for _ in range(retakes):
        best = judge(line.text, library.heard[file])
        if best.good:
            return
        with TemporaryDirectory() as folder:
            path = Path(folder) / "take.opus"
            clip = _take(line, path)
            heard = transcribe(path)
            if judge(line.text, heard) < best:
                shutil.copyfile(path, library.path(line))
                library.clips[line], library.heard[file] = clip, heard


def _take(line: Line, path: Path) -> Clip:
    voice = VOICES[line.speaker]
    wave = master(say(respell(line.text), voice), voice.brightness)
    write_opus(wave, path)
    return Clip(file_for(line), round(len(wave) / RATE, 2), mouth_shapes(wave))
