"""One person's casebook: their stars, and a case against par in one click."""

from collections.abc import Mapping

from game.core.seats import Seat
from game.rules.disguise.cases import Case
from game.rules.disguise.schema import DisguiseRules
from game.rules.disguise.view import MOST_STARS
from game.scenes.alone.who import animal_of
from game.scenes.disguise.setup.shelves import Shelves
from game.scenes.front.host import Host
from game.storage.settings import Setup
from game.storage.stars import STARS
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.theme import LABEL, PAPER
from game.words import tr


def open_casebook(host: Host, person: str) -> None:
    host.with_shipped_rules("disguise", lambda rules: host.stage.push(LoneCasebookScene(host, rules, person)))


class LoneCasebookScene(Shelves):
    def __init__(self, host: Host, rules: DisguiseRules, person: str) -> None:
        self.person = person
        super().__init__(host, rules, host.people.page(STARS, person).best)

    def on_escape(self) -> None:
        self.host.show_alone()

    def take(self, case: Case) -> None:
        setup = Setup((Seat(self.person, animal_of(self.person, self.host.settings)),), "solo", {"case": case.id})
        self.host.begin_alone(self.rules.game, setup, self.seed_for(case))

    def draw_corner(self, canvas: Canvas, area: Area) -> None:
        canvas.panel(area, PAPER, 18, line=3)
        star, words = area.inset(12, 6).cut_left(52, 8)
        canvas.picture("icons/star.svg", star)
        won, most = sum(self.stars().values()), MOST_STARS * len(self.rules.cases)
        canvas.text(tr("{name}: {won} of {most}", name=self.person, won=won, most=most), words, LABEL, LEFT)

    def stars(self) -> Mapping[str, int]:
        return self.host.people.page(STARS, self.person).best

    def about(self, case: Case) -> str:
        if case.introductory:
            return tr("New to the game? One short scene, and the Inspector shows you how.")
        return tr("Five scenes, and no rival but par. The mystery is new each time you play.")
