"""What a person can do in front of everyone, each as a script that opens the screens it needs."""

from collections.abc import Callable

from game.rules.disguise.actions import FinishWatching
from game.scenes.disguise.parlour.interrogation import InterrogationScene
from game.scenes.disguise.parlour.lesson import LessonScene
from game.scenes.disguise.parlour.menus import GivingUpScene, Menu, ReplayScene, RequestScene
from game.scenes.disguise.parlour.unmasking import UnmaskingScene
from game.scenes.disguise.parts.sides import DisguiseTable
from game.scenes.disguise.tape.player import TapePlayer
from game.scenes.front.host import Host
from game.ui.scene import Script


class Moves:
    def __init__(self, host: Host, table: DisguiseTable, pause: Callable[[], object]) -> None:
        self.host, self.table, self.rules = host, table, table.edition.rules
        self._pause = pause

    def watch(self, seat: int) -> Script:
        view, audio, settings = self.table.view(), self.host.audio, self.host.settings
        assert view.showing
        moves = self.table.moves_made
        audio.play_theme("")
        if view.showing.occasion == "lesson":
            yield LessonScene(audio, self.rules, view, self._pause)
        else:
            yield TapePlayer(
                audio,
                self.rules.cast,
                self.rules.script,
                view.scene(view.showing.scene),
                chapter=view.case.chapter,
                may_rewind=self.table.edition.options.free_replays,
                described=settings.described_track,
                on_described=self._remember_described,
                on_menu=self._pause,
                reduced_motion=settings.reduced_motion,
                spotlit=self.table.edition.options.spotlight or view.case.difficulty == "easy",
            )
        audio.play_theme(self.table.game_id)
        if self.table.moves_made == moves:  # Or a phone has said so already.
            self.table.act(seat, FinishWatching())

    def request(self, seat: int) -> Script:
        yield from self._choose_from(seat, RequestScene(self.table, seat))

    def replay(self, seat: int) -> Script:
        yield from self._choose_from(seat, ReplayScene(self.table, seat))

    def interrogate(self, seat: int) -> Script:
        yield from self._choose_from(seat, InterrogationScene(self.table, seat))

    def unmask(self, seat: int) -> Script:
        yield from self._choose_from(seat, UnmaskingScene(self.table, seat))

    def give_up(self, seat: int) -> Script:
        yield from self._choose_from(seat, GivingUpScene(self.table, seat))

    def _choose_from(self, seat: int, menu: Menu) -> Script:
        yield menu
        if menu.action:
            self.table.act(seat, menu.action)

    def _remember_described(self, described: bool) -> None:
        self.host.settings.described_track = described
        self.host.settings_changed()
