"""Writes and reads Opus, through opus-tools."""

import subprocess
from pathlib import Path

import numpy as np

from tools.voices.waves import RATE, Wave

_KILOBITS = 24


def write_opus(wave: Wave, path: Path) -> None:
    pcm = np.round(wave * 32767).astype("<i2").tobytes()
    layout = ["--raw", "--raw-chan=1", f"--raw-rate={RATE}"]
    path.parent.mkdir(parents=True, exist_ok=True)
    command = ["opusenc", "--quiet", *layout, f"--bitrate={_KILOBITS}", "--padding=0", "-", str(path)]
    subprocess.run(command, input=pcm, check=True)


def read_opus(path: Path, rate: int = RATE) -> Wave:
    command = ["opusdec", "--quiet", "--float", f"--rate={rate}", str(path), "-"]
    return np.frombuffer(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout, dtype="<f4")
