"""Wires the scenes to the games and the files."""

import logging
import secrets
from collections.abc import Iterable, Sequence
from importlib import import_module
from random import Random
from types import ModuleType
from typing import Any

import pygame

from game.core.faults import BadInput
from game.core.schema import Rulebook
from game.core.seats import Lineup
from game.games import kit_for
from game.match.match import AnyRecord, Match
from game.match.table import Table
from game.preferences import apply_settings
from game.scenes.notice import FaultList
from game.scenes.title import TitleScene
from game.storage import autosave
from game.storage.autosave import Autosave, SaveInfo
from game.storage.paths import ASSETS
from game.storage.results import record_result
from game.storage.settings import Setup, load_settings, save_settings
from game.ui.audio import Audio
from game.ui.display import Display
from game.ui.stage import Stage
from game.words import tr


class App:
    """The scenes' host. It needs a surface to draw on, but no window."""

    def __init__(self, audio: Audio) -> None:
        self.audio, self.stage, self.settings = audio, Stage(), load_settings()
        self.display = Display(self.stage, audio, ASSETS)
        self.running = True
        self.match: Match | None = None
        self._rules: dict[str, Rulebook[Any]] = {}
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
        return self.display.frame(window, events, seconds)

    def settings_changed(self) -> None:
        apply_settings(self.settings, self.display, self.audio)
        try:
            save_settings(self.settings)
        except OSError as error:
            self._disk_trouble = error

    def show_title(self) -> None:
        self.match = None
        self.audio.hush()
        self.stage.reset(TitleScene(self))

    def show_setup(self, game: str) -> None:
        try:
            self.stage.reset(_screens(game).setup_scene(self))
        except BadInput as error:
            self._report(tr("These rules cannot be played"), error)

    def rules(self, game: str) -> Rulebook[Any]:
        from game.storage.editions import load_rules  # Late, as the title screen reads no YAML or TMX.

        if game not in self._rules:
            self._rules[game] = load_rules(kit_for(game))
        return self._rules[game]

    def begin(self, game: str, setup: Setup, seed: int | None = None) -> None:
        from game.storage.editions import load_edition

        self.settings.setups[game] = setup
        self.settings_changed()
        kit, seed = kit_for(game), self.fresh_seed() if seed is None else seed
        first = Random(seed).randrange(len(setup.seats)) if setup.first is None else setup.first
        try:
            edition = load_edition(kit, setup.preset, None, None, **setup.options)
            self.play(Match.begin(kit, edition, Lineup(setup.seats, first), seed))
        except BadInput as error:
            self._report(tr("This game cannot be played"), error)

    def case_code(self) -> str:
        assert self.match
        return Table[Any, Any, Any, Any](self.match).case_code

    def play_again(self) -> None:
        assert self.match
        last = self.match
        lineup = Lineup(last.lineup.seats, (last.lineup.first + 1) % last.lineup.size)
        self.play(Match.begin(last.kit, last.edition, lineup, self.fresh_seed()))

    def saved_games(self) -> Sequence[SaveInfo]:
        return autosave.unfinished_saves()

    def resume(self, save: SaveInfo) -> None:
        try:
            resumed = autosave.resume(save, kit_for)
        except BadInput as error:
            self._report(tr("This game cannot be opened"), error)
            return
        self.play(resumed.match, resumed.autosave)
        if resumed.fell_back:
            note = tr("The latest save was damaged, so the game goes on from one move earlier.")
            self.stage.push(FaultList(tr("One move was lost"), [note]))

    def play(self, match: Match, file: Autosave | None = None) -> None:
        save_file = file or Autosave.new(match.kit.id)
        counted = match.outcome is not None

        def save(record: AnyRecord) -> None:
            nonlocal counted
            try:
                save_file.write(record, finished=match.outcome is not None)
                if match.outcome and not counted:
                    counted = True
                    record_result(match.kit.id, match.lineup, match.outcome)
            except OSError as error:
                logging.getLogger(__name__).warning("cannot save: %s", error)
                self._disk_trouble = error

        self.match, match.on_change = match, save
        if file is None:
            save(match.record)
        self.stage.reset(_screens(match.kit.id).table_scene(self, Table(match)))

    def quit(self) -> None:
        self.running = False

    def fresh_seed(self) -> int:
        return secrets.randbelow(2**29)

    def _report(self, title: str, error: BadInput) -> None:
        self.stage.push(FaultList(title, [str(fault) for fault in error.faults]))


def _screens(game: str) -> ModuleType:
    return import_module(f"game.scenes.{game}.screens")
