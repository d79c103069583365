"""Notices when the chosen files, or those set aside, are saved again in another program."""

from contextlib import suppress
from pathlib import Path

from game.core.faults import BadInput
from game.scenes.dialogs.fault_list import FaultList
from game.storage.choice import Choice
from game.words import tr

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


class FaultsToMend(FaultList):
    """Closes once the files are saved again, so that the set-up beneath it can check them afresh."""

    def __init__(self, files: Choice, error: BadInput) -> None:
        title = tr("{file} is set aside until it is mended", file=Path(error.faults[0].file).name)
        super().__init__(title, error.faults, tr("Save the file, and the game will check it again."))
        self._watch = MendingWatch(files)

    def tick(self, seconds: float) -> bool:
        if self._watch.saved_again(seconds):
            self.close()
        return self.closed
