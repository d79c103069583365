"""What can be measured from outside a process: its start, its rest and its memory."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pygame

from game.storage.settings import Settings
from tools.desktop.program import running
from tools.desktop.screen import Screen

SETTINGS = Settings(window_size=(1920, 1080))
_LONGEST_OPENING = 30
_LAST_PIXELS = pygame.Rect(1800, 1070, 8, 1)


class Start(NamedTuple):
    seconds: float
    """Until its first frame is on the screen. The game's first frame takes clicks."""
    megabytes: float


def percentile(times: Iterable[float], share: float) -> float:
    ordered = sorted(times)
    return ordered[int(share * (len(ordered) - 1))]


def peak_megabytes(pid: int | str = "self", field: str = "VmHWM") -> float:
    found = re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())
    assert found
    return int(found[1]) / 1024


def measure_start(screen: Screen, command: Sequence[str | Path]) -> Start:
    """A first start, with an empty user folder."""
    screen.smudge(_LAST_PIXELS)
    with TemporaryDirectory() as home, running(screen, command, Path(home), SETTINGS) as program:
        began = time.perf_counter()
        while screen.photograph(_LAST_PIXELS).get_at((0, 0))[:3] in ((255, 255, 255), (0, 0, 0)):
            program.check_running()
            time.sleep(0.002)
        seconds = time.perf_counter() - began
        time.sleep(1)
        return Start(seconds, peak_megabytes(program.process.pid))


def measure_rest(screen: Screen, command: Sequence[str | Path], seconds: float = 10) -> float:
    """The share of one core used while nothing happens, with the music playing."""
    with TemporaryDirectory() as home, running(screen, command, Path(home), SETTINGS) as program:
        time.sleep(_LONGEST_OPENING)
        before = program.cpu_seconds()
        time.sleep(seconds)
        return (program.cpu_seconds() - before) / seconds


@contextmanager
def one_busy_core() -> Iterator[None]:
    """Whatever is started meanwhile shares one core with two busy loops."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    loops = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(2)]
    try:
        yield
    finally:
        for loop in loops:
            loop.kill()
            loop.wait()
        os.sched_setaffinity(0, cores)


def stolen_seconds() -> float:
    """For how long, since it started, a virtual machine's host has kept its cores waiting."""
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")
