"""Pry's office, where a case is chosen. It sees each one through: any lessons, the solving, and the envelope."""

from collections.abc import Callable, Generator
from functools import partial
from typing import NamedTuple

from game.background import in_background
from game.core.faults import BadInput
from game.games import kit_for
from game.rules.manor.cold import shelf
from game.rules.manor.cold.making import ColdCase
from game.rules.manor.cold.naming import with_the_deck
from game.rules.manor.schema import ManorRules
from game.scenes.dialogs.fault_list import FaultList
from game.scenes.dialogs.notice import Notice
from game.scenes.dialogs.wait import WaitScene
from game.scenes.front.host import Host
from game.scenes.manor.alone.files import File
from game.scenes.manor.alone.lessons import LessonScene
from game.scenes.manor.alone.looks import OFFICE, PRY
from game.scenes.manor.alone.progress import Attempt, Desk
from game.scenes.manor.alone.solving import SolvingScene
from game.scenes.manor.alone.work import Work
from game.storage.editions import load_rules
from game.storage.family import with_family
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.controls import button
from game.ui.scene import Scene, Script, Until
from game.ui.theme import BODY, PAPER
from game.widgets.backdrop import playing_area
from game.widgets.stagecraft import bubble, stand
from game.words import tr


class _Opened(NamedTuple):
    case: ColdCase
    rules: ManorRules


class Lobby(Scene):
    settle = 0.2

    def __init__(self, host: Host, person: str) -> None:
        self.host, self.desk = host, Desk(host, person)
        self._errand: Callable[[], Generator[Scene, None, object] | Script] | None = None

    def prys_words(self) -> str:
        raise NotImplementedError

    def draw_choices(self, canvas: Canvas, area: Area) -> None:
        raise NotImplementedError

    def draw_buttons(self, canvas: Canvas, area: Area) -> None:
        pass

    def celebrate(self, file: File, work: Work, is_new: bool) -> Script:
        """A case `is_new` the first time that it is solved."""
        raise NotImplementedError

    def open(self, file: File) -> None:
        self._errand = partial(self._see_through, file)

    def take_lesson(self, grade: int) -> None:
        self._errand = partial(self._teach, range(grade, grade + 1), tr("That is all there is to it."))

    def on_escape(self) -> None:
        self.close()

    def script(self) -> Script:
        while True:
            yield Until(lambda: self._errand)
            errand, self._errand = self._errand, None
            assert errand
            yield from errand()

    def draw(self, canvas: Canvas) -> None:
        canvas.cover(OFFICE, canvas.bounds)
        side, choices = playing_area(canvas).cut_left(600, 24)
        back, side = side.cut_top(76, 12)
        button(canvas, "back", back.cut_left(220)[0], tr("Back"), self.close, colour=PAPER, icon="back")
        buttons, side = side.cut_bottom(96, 6)
        floor, air = side.cut_bottom(420, 24)
        pry = stand(canvas, PRY, floor, 0.3, 1, 1, "calm")
        bubble(canvas, self.prys_words(), air, BODY.at_size(32), pry.at(0.5, 0))
        self.draw_choices(canvas, choices)
        self.draw_buttons(canvas, buttons)

    def draw_opener(self, canvas: Canvas, area: Area, file: File) -> None:
        page = self.desk.page
        if file.label.name in page.begun:
            label = tr("Carry on")
        else:
            label = tr("Solve again") if page.stars(file.label) else tr("Open the case")
        button(canvas, "open", area, label, partial(self.open, file), icon="envelope", default=True, sound="page")

    def _see_through(self, file: File) -> Script:
        untaught = range(max(0, self.desk.page.taught) + 1, file.label.grade + 1)
        if not (yield from self._teach(untaught, tr("You have it. Now for a real one."))):
            return
        if opened := (yield from self._fetch(file.label)):
            attempt = self.desk.page.begun.get(file.label.name, Attempt())
            work = Work(*opened, attempt, partial(self.desk.keep, file.label))
            yield SolvingScene(self.host.audio, file.title, work, file.preamble)
            if work.is_solved:
                is_new = not self.desk.page.stars(file.label)
                self.desk.close_file(file.label, work.attempt.score)
                self.desk.catch(work.case.solution.suspect)
                yield from self.celebrate(file, work, is_new)

    def _teach(self, grades: range, farewell: str) -> Generator[Scene, None, bool]:
        """Returns False if the player walked out."""
        for grade in grades:
            if not (opened := (yield from self._fetch(shelf.lesson(grade)))):
                return False
            yield (lesson := LessonScene(self.host.audio, *opened, grades))
            if lesson.skipped:
                self.desk.learn(grades[-1])
                return True
            if not lesson.work.is_solved:
                return False
            self.desk.learn(grade)
            self.host.audio.play("clue")
        if grades:
            yield Notice(tr("Quite right!"), farewell, who=PRY, mood="pleased")
        return True

    def _fetch(self, label: shelf.Label) -> Generator[Scene, None, _Opened | None]:
        fetching = in_background(partial(_opened, label))
        yield WaitScene(fetching.done, lambda: None)
        try:
            return fetching.result()
        except BadInput as error:
            yield FaultList(tr("These rules cannot be played"), error.faults)
            return None


def _opened(label: shelf.Label) -> _Opened:
    return _Opened(shelf.case_of(label), with_the_deck(with_family(load_rules(kit_for("manor")))))
