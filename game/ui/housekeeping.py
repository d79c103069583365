"""Settings of the process, each of which a speed or memory target needs: see docs/performance.md."""

import gc
import sys
from functools import cache

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8
_LARGE_BYTES = 1_000_000


def tune_process() -> None:
    """Call once the program is loaded."""
    gc.freeze()
    # Or a thread that loads or paints could keep a frame waiting for 5 ms at a time.
    sys.setswitchinterval(0.002)
    if sys.platform == "linux":
        _make_glibc_frugal()


@cache
def settle_in_for_phones() -> None:
    """Pages make much garbage, and each full collection would stop play to go through every game loaded since."""
    gc.freeze()


def _make_glibc_frugal() -> None:
    """Left to itself, it keeps the memory of every picture that it has freed, and for each thread apart."""
    import ctypes

    if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
        mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)
        mallopt(_M_ARENA_MAX, 1)
