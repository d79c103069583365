"""Writes Ogg Vorbis, through oggenc."""

import subprocess
from pathlib import Path

import numpy as np

from tools.sounds.waves import RATE, Wave


def write_ogg_within(wave: Wave, path: Path, most_bytes: int) -> None:
    """At the best quality that fits."""
    for quality in (2, 1.5, 1, 0.5, 0):
        write_ogg(wave, path, quality)
        if path.stat().st_size <= most_bytes:
            return
    raise ValueError(f"{path} does not fit in {most_bytes} bytes. Shorten the score.")


def write_ogg(wave: Wave, path: Path, quality: float) -> None:
    channels = np.atleast_2d(wave)
    pcm = np.round(channels.T * 32767).astype("<i2").tobytes()
    layout = ["--raw", f"--raw-chan={len(channels)}", f"--raw-rate={RATE}"]
    path.parent.mkdir(parents=True, exist_ok=True)
    # The stream's serial number is random unless given, which would change the file on every run.
    command = ["oggenc", "--quiet", *layout, "--serial=1", f"--quality={quality}", f"--output={path}", "-"]
    subprocess.run(command, input=pcm, check=True)
