"""Wires the scenes to the games and the files."""

import logging
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from random import Random, SystemRandom
from typing import Any, TypeVar

import pygame
from msgspec.structs import replace

from game.built_in import Loader, built_in_edition, screens_of
from game.core.contract import Edition, Kit, Outcome
from game.core.faults import BadInput
from game.core.schema import Rulebook
from game.core.seats import Lineup
from game.games import kit_for
from game.match.match import AnyRecord, Match
from game.match.table import Table
from game.preferences import apply_settings
from game.scenes.fault_list import FaultList
from game.scenes.notice import Notice
from game.scenes.title import TitleScene
from game.scenes.wait import WaitScene, wait_for
from game.storage import autosave
from game.storage.autosave import Autosave, SaveInfo
from game.storage.choice import Choice, chosen_files, remember_setup
from game.storage.kept_pictures import with_pictures_kept
from game.storage.paths import ASSETS
from game.storage.results import record_result
from game.storage.scribe import Scribe
from game.storage.settings import Setup, load_settings, save_settings
from game.ui.audio import Audio
from game.ui.display import Display
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.words import tr

Result = TypeVar("Result")


class App:
    """The scenes' host. It needs a surface to draw on, but no window."""

    def __init__(self, audio: Audio) -> None:
        self.audio, self.stage, self.settings = audio, Stage(), load_settings()
        self.display = Display(self.stage, audio, ASSETS)
        self.running = True
        self.match: Match | None = None
        self.loader: Loader | None = None
        """Without one, a game is loaded, dealt or continued on the spot."""
        self.scribe: Scribe | None = None
        """Without one, the window waits for each file to be written."""
        self._save_file: Autosave | None = None
        self._reread: Callable[[], Edition[Any, Any]] | None = None
        """Set while the game on the table is one that began at set-up."""
        self._disk_trouble: OSError | None = None
        self._warned_of_disk = False
        apply_settings(self.settings, self.display, self.audio)

    def frame(self, window: pygame.Surface, events: Iterable[pygame.Event], seconds: float) -> list[pygame.Rect]:
        if self._disk_trouble and not self._warned_of_disk:
            self._warned_of_disk = True
            advice = tr(
                "You can play on, but the game may not be there next time. Free some space, or allow writing there."
            )
            self.stage.push(FaultList(tr("The game cannot be saved"), [f"{self._disk_trouble}\n{advice}"]))
        events = list(events)
        dropped = [event.file for event in events if event.type == pygame.DROPFILE]
        if dropped and self.match is None:
            from game.scenes.setup.choosing import take_dropped_file  # Late, as the title reads no YAML or TMX.

            # Of a map and its rules dropped together, the rules go first, since they bring a map of their own.
            for file in sorted(dropped[:2], key=lambda name: name.lower().endswith(".tmx")):
                take_dropped_file(self, Path(file).absolute())
        return self.display.frame(window, events, seconds)

    def settings_changed(self) -> None:
        apply_settings(self.settings, self.display, self.audio)
        if self.scribe:
            self.scribe.jot("settings", self._save_settings)
        else:
            self._save_settings()

    def _save_settings(self) -> None:
        try:
            save_settings(self.settings)
        except OSError as error:
            self._disk_trouble = error

    def show_title(self) -> None:
        self.match = None
        self.audio.hush()
        self.stage.reset(TitleScene(self))

    def show_setup(self, game: str, then: Callable[[Scene], object] | None = None) -> None:
        open_it = partial(self._wait_for, partial(self._prepare_setup, game), partial(self._open_setup, then))
        if self.loader and not self.loader.request(game):
            self.stage.push(WaitScene(partial(self.loader.has, game), open_it))
        else:
            open_it()

    def _prepare_setup(self, game: str) -> tuple[Scene, Scene | None]:
        """The screen, and any news of a player's own map and rules, which are slow to read."""
        from game.scenes.setup.choosing import review_chosen_files

        news = review_chosen_files(self.settings, game)
        return screens_of(game).setup_scene(self), news

    def _open_setup(
        self, then: Callable[[Scene], object] | None, result: Callable[[], tuple[Scene, Scene | None]]
    ) -> None:
        try:
            setup, news = result()
        except BadInput as error:
            self._report(tr("These rules cannot be played"), error)
            return
        self.match = None
        self.stage.reset(setup)
        if then:
            then(setup)
        if news:
            self.stage.push(news)

    def rules(self, game: str) -> Rulebook[Any]:
        from game.storage.editions import load_rules

        own = chosen_files(self.settings, game).rules
        rules: Rulebook[Any] = load_rules(kit_for(game), own) if own else built_in_edition(game).rules
        return rules

    def begin(self, game: str, setup: Setup, seed: int | None = None) -> None:
        remember_setup(self.settings, game, setup)
        self.settings_changed()
        seed = self.fresh_seed() if seed is None else seed
        first = Random(seed).randrange(len(setup.seats)) if setup.first is None else setup.first
        read = partial(_edition_for, game, setup, chosen_files(self.settings, game))
        self._deal(game, read, Lineup(setup.seats, first), seed)

    def case_code(self) -> str:
        assert self.match
        return Table[Any, Any, Any, Any](self.match).case_code

    def play_again(self) -> None:
        assert self.match
        last = self.match
        lineup = Lineup(last.lineup.seats, (last.lineup.first + 1) % last.lineup.size)
        self._deal(last.kit.id, self._reread or (lambda: last.edition), lineup, self.fresh_seed())

    def saved_games(self) -> Sequence[SaveInfo]:
        if self.scribe:
            self.scribe.finish()
        return autosave.unfinished_saves()

    def resume(self, save: SaveInfo) -> None:
        self._wait_for(partial(_read_save, save), self._open_save)

    def _open_save(self, result: Callable[[], autosave.Resumed]) -> None:
        try:
            resumed = result()
        except BadInput as error:
            self._report(tr("This game cannot be opened"), error)
            return
        self.play(resumed.match, resumed.autosave)
        if resumed.fell_back:
            note = tr("The latest save was damaged, so the game goes on from one move earlier.")
            self.stage.push(FaultList(tr("One move was lost"), [note]))

    def play(self, match: Match, file: Autosave | None = None) -> None:
        if file is None and (edition := with_pictures_kept(match.edition)) != match.edition:
            match = Match(match.kit, replace(match.record, edition=edition))
        self._lay_out(match, file)

    def _lay_out(self, match: Match, file: Autosave | None = None) -> None:
        save_file = self._save_file = file or Autosave.new(match.kit.id)
        self._reread = None
        counted, moves_saved = match.outcome is not None, match.moves_made if file else None

        def write(record: AnyRecord, outcome: Outcome | None) -> None:
            nonlocal counted
            try:
                save_file.write(record, finished=outcome is not None)
                if outcome and not counted:
                    counted = True
                    record_result(match.kit.id, record.lineup, outcome)
            except OSError as error:
                logging.getLogger(__name__).warning("cannot save: %s", error)
                self._disk_trouble = error

        def save(record: AnyRecord) -> None:
            nonlocal moves_saved
            job, moved = partial(write, record, match.outcome), match.moves_made != moves_saved
            moves_saved = match.moves_made
            if self.scribe is None:
                job()
            elif moved:
                self.scribe.write(job)
            else:
                self.scribe.jot(save_file, job)

        self.match, match.on_change = match, save
        if file is None:
            save(match.record)
        self.stage.reset(screens_of(match.kit.id).table_scene(self, Table(match)))

    def progress(self) -> object:
        return self.match and (self._save_file, self.match.moves_made)

    def reopen(self) -> None:
        assert self.match
        self.play(Match(self.match.kit, self.match.record), self._save_file)

    def quit(self) -> None:
        self.running = False

    def fresh_seed(self) -> int:
        return SystemRandom().randrange(2**29)

    def _deal(self, game: str, read: Callable[[], Edition[Any, Any]], lineup: Lineup, seed: int) -> None:
        def deal() -> Match | None:
            kit, edition = kit_for(game), read()
            return Match.begin(kit, edition, lineup, seed) if _can_seat(kit, edition, lineup) else None

        def open_game(result: Callable[[], Match | None]) -> None:
            try:
                match = result()
            except BadInput as error:
                self._report(tr("This game cannot be played"), error)
                return
            if match:
                self._lay_out(match)
                self._reread = read
            else:
                self.show_setup(game)
                self.stage.push(Notice(tr("The rules have changed"), tr("Check the players, then start again.")))

        self._wait_for(deal, open_game)

    def _wait_for(self, work: Callable[[], Result], then: Callable[[Callable[[], Result]], object]) -> None:
        if self.loader:
            wait_for(self.stage, work, then)
        else:
            then(work)

    def _report(self, title: str, error: BadInput) -> None:
        self.stage.push(FaultList(title, error.faults))


def _read_save(save: SaveInfo) -> autosave.Resumed:
    resumed = autosave.resume(save, kit_for)
    screens_of(resumed.match.kit.id)  # Imported here, where nothing waits for it.
    return resumed


def _edition_for(game: str, setup: Setup, files: Choice) -> Edition[Any, Any]:
    from game.storage.editions import load_edition, with_overrides

    if not (files.rules or files.map) and setup.preset in (shipped := built_in_edition(game)).rules.presets:
        return replace(shipped, options=with_overrides(shipped.rules.presets[setup.preset].options, setup.options))
    return with_pictures_kept(load_edition(kit_for(game), setup.preset, files.rules, files.map, **setup.options))


def _can_seat(kit: Kit, edition: Edition[Any, Any], lineup: Lineup) -> bool:
    """The rules file may have been edited since the players sat down."""
    players = edition.rules.players
    missing = {seat.portrait for seat in lineup.seats} - set(kit.portraits(edition.rules)) if kit.portraits else ()
    return bool(players.fewest <= lineup.size <= players.most) and not missing
