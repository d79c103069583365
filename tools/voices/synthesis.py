"""Turns words into a speaker's voice, with Kokoro."""

import subprocess
import tarfile
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from kokoro_onnx import Kokoro
from platformdirs import user_cache_path

from tools.voices.speakers import Voice
from tools.voices.waves import Wave, trim

_MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
_VOICE_PACKAGE = "kokoro-js@1.2.1"


def say(words: str, voice: Voice) -> Wave:
    """The same take each time."""
    wave, _ = _kokoro().create(words, voice.model, speed=voice.pace, lang=voice.dialect)
    return trim(wave)


@cache
def _kokoro() -> Kokoro:
    options = onnxruntime.SessionOptions()
    # A second core does more as a second run than as a second thread.
    options.intra_op_num_threads = 1
    weights = hf_hub_download(_MODEL, "onnx/model.onnx")
    session = onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"])
    return Kokoro.from_session(session, str(_voice_file()))


def _voice_file() -> Path:
    """The voices of the makers' npm package, in the one file that kokoro-onnx reads."""
    file = user_cache_path("footprint-manor-voices", ensure_exists=True) / f"{_VOICE_PACKAGE}.npz"
    if not file.exists():
        with TemporaryDirectory(dir=file.parent) as folder:
            subprocess.run(["npm", "pack", "--silent", _VOICE_PACKAGE], cwd=folder, check=True)
            with tarfile.open(next(Path(folder).glob("*.tgz"))) as package:
                package.extractall(folder, filter="data")
            voices = Path(folder).glob("package/voices/*.bin")
            draft = Path(folder) / file.name
            styles = {each.stem: np.fromfile(each, "<f4").reshape(-1, 1, 256) for each in voices}
            np.savez(draft, allow_pickle=False, **styles)
            draft.replace(file)
    return file
