"""Decides what is written down, and when: the save after each change, and the results when a match finishes."""

import logging
from collections import deque
from collections.abc import Callable, Hashable
from copy import deepcopy
from functools import cached_property, partial
from typing import TYPE_CHECKING

from game.core.contract import Casebook
from game.match.match import Match
from game.storage.autosave import Autosave
from game.storage.json_file import LeftUnread
from game.storage.progress import load_progress, move_out_of, record_solved
from game.storage.results import record_result
from game.storage.scribe import Scribe
from game.storage.settings import Settings, save_settings

if TYPE_CHECKING:
    from game.storage.people import People


class Keeper:
    def __init__(self, settings: Settings) -> None:
        move_out_of(settings)
        self.solved_cases = [*load_progress().solved_cases, *settings.solved_cases]
        self.scribe: Scribe | None = None
        """Without one, the window waits for each file to be written."""
        self.trouble: OSError | None = None
        """Why a file could not be written."""
        self._settings_written = deepcopy(settings)
        self._owed: dict[str, deque[Callable[[], None]]] = {"results": deque(), "progress": deque()}
        """By file, what has yet to be added to it. If that fails, it is tried again with the next thing kept."""

    @cached_property
    def people(self) -> "People":
        from game.storage.people import People  # Late, as the title has no use for it.

        return People(self._jot)

    def keep_settings(self, settings: Settings) -> None:
        self._jot("settings", partial(self._write_settings, deepcopy(settings)))
        self._pay()

    def watch(self, match: Match, file: Autosave, *, is_new: bool) -> None:
        match.on_move.append(partial(self._save_move, match, file))
        match.on_jotting.append(lambda: self._jot(file, _saving(match, file)))
        match.on_finish.append(partial(self._count, match))
        if is_new:
            self._save_move(match, file)

    def finish(self) -> None:
        """Waits until all is written."""
        if self.scribe:
            self.scribe.finish()

    def _save_move(self, match: Match, file: Autosave) -> None:
        if self.scribe:
            self.scribe.write(partial(self._try, _saving(match, file)))
        else:
            self._try(_saving(match, file))

    def _count(self, match: Match) -> None:
        assert match.outcome
        self._owed["results"].append(partial(record_result, match.kit.id, match.lineup, match.outcome))
        if match.kit.casebook:
            self._mark_solved(match, match.kit.casebook)
        self._pay()

    def _mark_solved(self, match: Match, casebook: Casebook) -> None:
        from game.storage.stars import award  # Late, as the title has no use for it.

        events = [event for event in match.log if event.is_for(None)]
        solvers = [seat for at in casebook.solvers(events) if (seat := match.lineup.seats[at]).computer is None]
        if solvers:
            self.solved_cases.append(match.case)
            self._owed["progress"].append(partial(record_solved, *self.solved_cases))
        if stars := casebook.stars(events, match.lineup):
            for name in (name for seat in solvers for name in seat.members or (seat.name,)):
                award(self.people, name, match.case, stars)

    def _write_settings(self, settings: Settings) -> None:
        save_settings(settings, since=self._settings_written)
        self._settings_written = settings

    def _pay(self) -> None:
        for file, jobs in self._owed.items():
            if jobs:
                self._jot(file, partial(_work_off, jobs))
        if "people" in vars(self):
            self.people.write()

    def _jot(self, file: Hashable, job: Callable[[], None]) -> None:
        if self.scribe:
            self.scribe.jot(file, partial(self._try, job))
        else:
            self._try(job)

    def _try(self, job: Callable[[], None]) -> None:
        try:
            job()
        except OSError as error:
            logging.getLogger(__name__).warning("cannot save: %s", error)
            if not isinstance(error, LeftUnread):  # That has a notice of its own.
                self.trouble = error


def _work_off(jobs: deque[Callable[[], None]]) -> None:
    while jobs:
        jobs[0]()
        jobs.popleft()


def _saving(match: Match, file: Autosave) -> Callable[[], None]:
    return partial(file.write, match.record, finished=match.outcome is not None)
