"""Notices when files that were set aside are saved again in another program."""

from contextlib import suppress
from pathlib import Path

from game.storage.choice import Choice

LOOK_AGAIN_SECONDS = 1.5
"""So that a file saved in another program shows up by itself."""


class MendingWatch:
    def __init__(self, files: Choice) -> None:
        self.files = files
        self._seen = self._last_saved()
        self._since_look = 0.0

    def saved_again(self, seconds: float) -> bool:
        self._since_look += seconds
        if self._since_look < LOOK_AGAIN_SECONDS:
            return False
        self._since_look = 0
        return self.has_changed()

    def has_changed(self) -> bool:
        before, self._seen = self._seen, self._last_saved()
        return self._seen != before

    def _last_saved(self) -> dict[Path, int]:
        times = {}
        for chosen in filter(None, self.files):
            with suppress(OSError):
                # The fault may lie in a map that the rules name.
                for path in (chosen, *chosen.parent.glob("*.tmx")):
                    times[path] = path.stat().st_mtime_ns
        return times
