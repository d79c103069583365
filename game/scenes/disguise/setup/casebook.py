"""The casebook, as set-up opens it."""

from collections.abc import Mapping

from game.rules.disguise.cases import Case
from game.rules.disguise.schema import DisguiseRules
from game.scenes.disguise.setup.guests import GAME, GuestsScene
from game.scenes.disguise.setup.shelves import Shelves, next_case
from game.scenes.front.host import Host
from game.scenes.setup.files_picker import files_button
from game.scenes.setup.mending import MendingWatch
from game.storage.choice import choose_files, chosen_files, files_set_aside
from game.storage.stars import STARS
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.scene import Scene
from game.words import tr

__all__ = ["CasebookScene", "next_case"]


class CasebookScene(Shelves):
    def __init__(self, host: Host) -> None:
        rules, last = host.rules(GAME), host.settings.setups.get(GAME)
        assert isinstance(rules, DisguiseRules)
        super().__init__(host, rules, host.solved_cases, last and last.options.get("case"))
        self._guests = GuestsScene(host, rules, self.offered)
        self._watch = MendingWatch(files_set_aside(host.settings, GAME) or chosen_files(host.settings, GAME))

    def tick(self, seconds: float) -> bool:
        saved = self._watch.saved_again(seconds)
        if saved:
            self._read_again()
        return saved

    def draw_corner(self, canvas: Canvas, area: Area) -> None:
        files_button(canvas, area, self.host, GAME)

    def stars(self) -> Mapping[str, int]:
        party = self._guests.party
        return self.host.people.page(STARS, party.seats()[0].name).best if len(party.guests) == 1 else {}

    def about(self, case: Case) -> str:
        if case.introductory:
            return tr("New to the game? One short scene, no disguises, and the Inspector shows you how.")
        return tr("Five scenes, and everyone in disguise. The mystery is new each time you play.")

    def _read_again(self) -> None:
        """Shows what the rules now offer, taking back any set aside, or else lists their faults."""
        settings = self.host.settings
        self._guests.remember()
        if waiting := files_set_aside(settings, GAME):
            choose_files(settings, GAME, waiting)
        self.host.show_setup(GAME, self._pass_on_code)

    def _pass_on_code(self, successor: Scene) -> None:
        if isinstance(successor, CasebookScene) and self.code.chosen and self.code.chosen[0] in successor.rules.case:
            successor.code.chosen = self.code.chosen

    def take(self, case: Case) -> None:
        if files_set_aside(self.host.settings, GAME) and self._watch.has_changed():
            self._read_again()
            return
        self._guests.take(case, self.seed_for(case))
        self.host.stage.push(self._guests)
