"""Kills the program at random moments of games played by mouse, and checks each resumption.

python -m tools.storage.kills --kills 200
"""

import multiprocessing
import os
import time
import zlib
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from importlib import import_module
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import msgspec

from game.games import GAMES, kit_for
from game.match.match import AnyRecord, Match
from game.storage.saves import read_save
from game.storage.scribe import Scribe
from tools.storage.tables import new_match
from tools.tour.driver import Driver
from tools.tour.playing import play_out

_PATIENCE = 120
_LONGEST_LIFE, _LONGEST_WRITE = 0.5, 0.012
"""Seconds from resuming to the kill. Every other kill waits instead for a save to begin, and is aimed inside it."""


class Report(NamedTuple):
    """What the program tells its killer."""

    kind: str
    """began, resumed, saving, saved, secret or ready."""
    moves: int = 0
    fingerprint: int = 0


def _report(kind: str, record: AnyRecord) -> Report:
    return Report(kind, len(record.moves), zlib.crc32(msgspec.json.encode((record.deal, record.moves))))


class _TellingScribe(Scribe):
    afterwards: Callable[[], object]

    def write(self, job: Callable[[], None]) -> None:
        def write_and_tell() -> None:
            job()
            self.afterwards()

        super().write(write_and_tell)


def _live(home: Path, game: str, seed: int, killer: Connection) -> None:
    os.environ.update(FOOTPRINT_MANOR_HOME=str(home), SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    driver, scribe = Driver(), _TellingScribe()
    lay_table = driver.app.play
    resuming = "continue" in driver.clickable()

    def watch(match: Match, file: Any = None) -> None:
        lay_table(match, file)
        driver.app.scribe = scribe
        killer.send(_report("resumed" if resuming else "began", driver.match.record))
        playing = driver.match

        def tell() -> None:
            scribe.finish()
            killer.send(_report("saving", playing.record))
            scribe.afterwards = partial(killer.send, _report("saved", playing.record))

        playing.on_move.insert(0, tell)

    def look_for_secrets() -> None:
        if driver.app.stage.shows_secret:
            killer.send(Report("secret"))

    setattr(driver.app, "play", watch)  # noqa: B010
    driver.on_frame = look_for_secrets
    if resuming:
        driver.click("continue")
    else:
        driver.open(new_match(game, seed))
    driver.on_frame, driver.patient = None, False
    killer.send(Report("ready"))
    play_out(driver, import_module(f"tools.tour.{game}").step)
    time.sleep(_PATIENCE)


def _one_life(home: Path, game: str, luck: Random, aimed: bool) -> list[Report]:
    context: Any = multiprocessing.get_context("spawn" if os.name == "nt" else "forkserver")
    context.set_forkserver_preload([f"tools.tour.{each}" for each in GAMES])
    ours, theirs = context.Pipe(duplex=False)
    program = context.Process(target=_live, args=(home, game, luck.randrange(10**6), theirs))
    program.start()
    theirs.close()
    reports: list[Report] = []

    def wait_for(kind: str, seconds: float) -> bool:
        while ours.poll(seconds):
            reports.append(ours.recv())
            if reports[-1].kind == kind:
                return True
        return False

    try:
        if not wait_for("ready", _PATIENCE):
            raise TimeoutError(f"{game} did not open")
        if aimed:
            wait_for("saving", 3)
        time.sleep(luck.uniform(0, _LONGEST_WRITE if aimed else _LONGEST_LIFE))
        if not program.is_alive():
            raise ChildProcessError(f"{game} stopped by itself")
    finally:
        program.kill()
        program.join()
    with suppress(EOFError, OSError), ours:
        wait_for("", 0)
    return reports


def _finished(home: Path) -> set[Report]:
    return {_report("", read_save(path, kit_for).record) for path in home.glob("saves/finished/*.json")}


def verdicts(home: Path, game: str, kills: int, seed: int) -> Iterator[str]:
    """One for each kill. Those in capitals are failures."""
    luck, allowed = Random(f"{seed}/{game}"), list[Report]()
    for life in range(kills + 1):
        finished = _finished(home)
        reports = _one_life(home, game, luck, aimed=life % 2 == 0)
        if life:
            found = finished if reports[0].kind == "began" else {reports[0]._replace(kind="")}
            if any(report.kind == "secret" for report in reports):
                yield "SECRET SHOWN"
            elif allowed[-1] in found:
                yield "nothing lost" if len(allowed) == 1 else "killed while saving, nothing lost"
            else:
                yield "killed while saving, that action lost" if allowed[0] in found else "MORE LOST"
        allowed = []
        for report in reports:
            if report.kind in ("began", "resumed", "saved"):
                allowed = [report._replace(kind="")]
            elif report.kind == "saving":
                allowed.append(report._replace(kind=""))


def main(argv: Sequence[str] | None = None) -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES))
    arguments = parser.parse_args(argv)
    failed = False
    for index, game in enumerate(arguments.games):
        share = len(range(index, arguments.kills, len(arguments.games)))
        with TemporaryDirectory() as home:
            counts = Counter(verdicts(Path(home), game, share, arguments.seed))
        print(f"{game}, {share} kills: {dict(counts)}", flush=True)
        failed |= any(verdict.isupper() for verdict in counts)
    return int(failed)


if __name__ == "__main__":
    raise SystemExit(main())
