"""Goes from screen to screen. `loading.py` reads what each needs, and `keeper.py` writes down what happens."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from functools import cache, partial
from pathlib import Path
from random import Random, SystemRandom
from typing import TYPE_CHECKING, Any, TypeVar

import pygame
from msgspec.structs import replace

from game import loading
from game.background import in_background
from game.built_in import Loader, screens_of
from game.core.contract import Edition
from game.core.faults import BadInput
from game.core.schema import Rulebook
from game.core.seats import Lineup
from game.keeper import Keeper
from game.match.match import Match
from game.match.public import PublicTable
from game.phones.switch import Phones
from game.preferences import apply_settings
from game.scenes.dialogs.fault_list import FaultList
from game.scenes.dialogs.notice import Notice
from game.scenes.dialogs.wait import WaitScene, wait_for
from game.scenes.front.title import TitleScene
from game.storage import autosave
from game.storage.autosave import Autosave, SaveInfo
from game.storage.choice import Choice, chosen_files, files_set_aside, remember_setup
from game.storage.json_file import take_setbacks
from game.storage.kept_pictures import with_pictures_kept
from game.storage.paths import ASSETS
from game.storage.scribe import Scribe
from game.storage.settings import Setup, load_settings
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.display import Display
from game.ui.scene import Drawing, Scene
from game.ui.stage import Stage
from game.words import tr

if TYPE_CHECKING:
    from game.scenes.setup.choosing import FilesReview
    from game.storage.people import People

Result = TypeVar("Result")


class App:
    """The scenes' host. It needs a surface to draw on, but no window."""

    def __init__(self, audio: Audio) -> None:
        self.audio, self.stage, self.settings = audio, Stage(), load_settings()
        self.display = Display(self.stage, audio, ASSETS)
        self.running = True
        self.phones = Phones()
        self.match: Match | None = None
        self.loader: Loader | None = None
        """Without one, a game is loaded, dealt or continued on the spot."""
        self.keeper = Keeper(self.settings)
        self._rules_read: dict[tuple[str, Path | None], Rulebook[Any]] = {}
        """Those that set-up was last opened with."""
        self._save_file: Autosave | None = None
        self._reread: Callable[[], Edition[Any, Any]] | None = None
        """Set while the game on the table is one that began at set-up."""
        self.began_alone = False
        self._warned_of_disk = False
        apply_settings(self.settings, self.display, self.audio)

    @property
    def solved_cases(self) -> Sequence[str]:
        return self.keeper.solved_cases

    @property
    def people(self) -> "People":
        return self.keeper.people

    @property
    def scribe(self) -> Scribe | None:
        return self.keeper.scribe

    @scribe.setter
    def scribe(self, scribe: Scribe | None) -> None:
        self.keeper.scribe = scribe

    def frame(self, window: pygame.Surface, events: Iterable[pygame.Event], seconds: float) -> list[pygame.Rect]:
        self._tell_of_files()
        events = list(events)
        dropped = [event for event in events if event.type == pygame.DROPFILE]
        if dropped and self.match is None and not isinstance(self.stage.top, WaitScene):
            from game.scenes.setup.dropping import take_drops  # Late, as the title reads no YAML or TMX.

            target = self.display.target_at(getattr(dropped[0], "pos", (-1, -1)))
            take_drops(self, [Path(event.file).absolute() for event in dropped], target)
        self._hear_phones()
        repainted = self.display.frame(window, events, seconds)
        self.phones.send_pages()
        return repainted

    def _hear_phones(self) -> None:
        if party := self.phones.party:
            from game.scenes.phones.knock import answer_door  # Late, as phones are usually off.

            party.take_messages(self.display.refresh)
            answer_door(self.stage, party)

    def _tell_of_files(self) -> None:
        if self.stage.shows_secret:
            return  # A notice would be taken down with it, perhaps unread.
        setbacks, trouble = take_setbacks(), None if self._warned_of_disk else self.keeper.trouble
        if setbacks or trouble:
            from game.scenes.front.setbacks import cannot_save, setback_notice  # Late, as it is seldom needed.

            if trouble:
                self._warned_of_disk = True
                self.stage.push(cannot_save(trouble))
            for setback in reversed(setbacks):
                self.stage.push(setback_notice(setback))

    def settings_changed(self) -> None:
        apply_settings(self.settings, self.display, self.audio)
        self.keeper.keep_settings(self.settings)

    def show_title(self) -> None:
        self.match = None
        self.phones.clear_table()
        self.audio.hush()
        self.stage.reset(TitleScene(self))

    def show_alone(self, playing: str = "") -> None:
        from game.scenes.alone.hub import AloneScene, Reading, read_for_hub  # Late, as the title needs none of it.

        def open_hub(result: Callable[[], Reading]) -> None:
            self.match = None
            self.audio.hush()
            self.stage.reset(hub := AloneScene(self, result()))
            if playing:
                hub.play(playing)

        self.keeper.finish()
        self.wait_for(read_for_hub, open_hub)

    def show_setup(self, game: str, then: Callable[[Scene], object] | None = None) -> None:
        def review_files() -> None:
            from game.scenes.setup.choosing import review_files  # Late, as the title reads no YAML or TMX.

            files = chosen_files(self.settings, game), files_set_aside(self.settings, game)
            self.wait_for(partial(review_files, game, *files, loading.rules_of), partial(self._open_setup, game, then))

        if self.loader and not self.loader.request(game):
            self.stage.push(WaitScene(partial(self.loader.has, game), review_files))
        else:
            review_files()

    def _open_setup(
        self, game: str, then: Callable[[Scene], object] | None, result: Callable[[], "FilesReview"]
    ) -> None:
        try:
            review = result()
        except BadInput as error:
            self._report(tr("These rules cannot be played"), error)
            return
        news = review.apply(self.settings, game)
        self.match, self._rules_read = None, {(game, review.choice.rules): review.rules}
        self.phones.clear_table()
        self.stage.reset(setup := screens_of(game).setup_scene(self))
        self.stage.coming.append(self._likely_table(game))
        if then:
            then(setup)
        if news:
            self.stage.push(news)

    def _likely_table(self, game: str) -> Drawing:
        """A game like the last one, but with a deal that is never played, so that its house is drawn during set-up."""
        last, files = self.settings.setups.get(game), chosen_files(self.settings, game)
        dealing = cache(partial(in_background, partial(loading.specimen, game, last, files)))
        silent = copy(self)
        silent.audio, silent.phones = Audio(ASSETS), Phones()

        def draw(canvas: Canvas) -> None:
            if match := canvas.result(dealing()):
                screens_of(game).table_scene(silent, PublicTable(match)).draw(canvas)

        return draw

    def rules(self, game: str) -> Rulebook[Any]:
        key = game, chosen_files(self.settings, game).rules
        return self._rules_read.get(key) or loading.rules_of(*key)

    def begin(self, game: str, setup: Setup, seed: int | None = None) -> None:
        remember_setup(self.settings, game, setup)
        self.settings_changed()
        self._begin(game, setup, chosen_files(self.settings, game), seed)

    def with_shipped_rules(self, game: str, then: Callable[[Any], object]) -> None:
        if self.loader:
            self.loader.stand_back()
        self.wait_for(partial(loading.shipped_rules, game), lambda rules: then(rules()))

    def begin_alone(self, game: str, setup: Setup, seed: int | None = None) -> None:
        self._begin(game, setup, Choice(), seed, alone=True)

    def _begin(self, game: str, setup: Setup, files: Choice, seed: int | None, *, alone: bool = False) -> None:
        seed = self.fresh_seed() if seed is None else seed
        first = Random(seed).randrange(len(setup.seats)) if setup.first is None else setup.first
        self._deal(game, partial(loading.edition_for, game, setup, files), Lineup(setup.seats, first), seed, alone)

    def case_code(self) -> str:
        assert self.match
        return PublicTable[Any, Any, Any, Any](self.match).case_code

    def play_again(self) -> None:
        assert self.match
        last = self.match
        if self.began_alone and last.lineup.size > 1:
            self.show_alone(playing=last.kit.id)
            return
        lineup = Lineup(last.lineup.seats, (last.lineup.first + 1) % last.lineup.size)
        self._deal(last.kit.id, self._reread or (lambda: last.edition), lineup, self.fresh_seed(), self.began_alone)

    def saved_games(self) -> Sequence[SaveInfo]:
        self.keeper.finish()
        return autosave.SaveList()

    def count_save_files(self, most: int) -> int:
        self.keeper.finish()
        return autosave.count_save_files(most)

    def resume(self, save: SaveInfo) -> None:
        if self.loader:
            self.loader.stand_back()
        self.wait_for(partial(loading.read_save, save), self._open_save)

    def _open_save(self, result: Callable[[], autosave.Resumed]) -> None:
        try:
            resumed = result()
        except BadInput as error:
            self._report(tr("This game cannot be opened"), error)
            return
        self.play(resumed.match, resumed.autosave)
        if self.settings.had_phones and not self.phones.party:
            from game.scenes.phones.signs import offer_phones_again  # Late, as phones are usually off.

            offer_phones_again(self)
        if resumed.fell_back:
            note = tr("The latest save was damaged, so the game goes on from one move earlier.")
            self.stage.push(FaultList(tr("One move was lost"), [note]))

    def play(self, match: Match, file: Autosave | None = None) -> None:
        if file is None and (edition := with_pictures_kept(match.edition)) != match.edition:
            match = Match(match.kit, replace(match.record, edition=edition))
        self._lay_out(match, file)

    def _lay_out(self, match: Match, file: Autosave | None = None) -> None:
        self.match, self._save_file, self._reread = match, file or Autosave.new(match.kit.id), None
        self.began_alone = False
        self.keeper.watch(match, self._save_file, is_new=file is None)
        self.stage.reset(screens_of(match.kit.id).table_scene(self, PublicTable(match)))

    def progress(self) -> object:
        return self.match and (self._save_file, self.match.moves_made)

    def reopen(self) -> None:
        assert self.match
        self.play(Match(self.match.kit, self.match.record), self._save_file)

    def quit(self) -> None:
        self.running = False

    def fresh_seed(self) -> int:
        return SystemRandom().randrange(2**29)

    def _deal(self, game: str, read: Callable[[], Edition[Any, Any]], lineup: Lineup, seed: int, alone: bool) -> None:
        def open_game(result: Callable[[], Match | None]) -> None:
            try:
                match = result()
            except BadInput as error:
                self._report(tr("This game cannot be played"), error)
                return
            if match:
                self._lay_out(match)
                self._reread, self.began_alone = read, alone
            else:
                notice = Notice(tr("The rules have changed"), tr("Check the players, then start again."))
                self.show_setup(game, lambda _: self.stage.push(notice))

        self.wait_for(partial(loading.deal, game, read, lineup, seed), open_game)

    def wait_for(self, work: Callable[[], Result], then: Callable[[Callable[[], Result]], object]) -> None:
        if self.loader:
            wait_for(self.stage, work, then)
        else:
            then(work)

    def _report(self, title: str, error: BadInput) -> None:
        self.stage.push(FaultList(title, error.faults))
