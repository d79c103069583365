"""The casebook: a shelf of cassettes, each in its own sleeve, for each chapter."""

from collections.abc import Collection
from functools import partial

from game.rules.disguise.cases import Case, Difficulty
from game.rules.disguise.schema import DisguiseRules
from game.scenes.dialogs.case_code import CodeEntry
from game.scenes.disguise.parlour.briefing import case_row
from game.scenes.disguise.parts.dossiers import DossiersScene
from game.scenes.disguise.parts.pictures import CASSETTE, MASK
from game.scenes.disguise.setup.guests import GAME, GuestsScene
from game.scenes.disguise.tape.pictures import exhibit
from game.scenes.front.host import Host
from game.scenes.setup.files_picker import files_button
from game.scenes.setup.mending import MendingWatch
from game.storage.choice import choose_files, chosen_files, files_set_aside
from game.ui.area import Area
from game.ui.canvas import LEFT, TOP, Canvas
from game.ui.controls import button, choice, pager
from game.ui.pose import Pose
from game.ui.scene import Scene, Script, Until
from game.ui.theme import BODY, BRASS, HEADING, INK, LABEL, PAPER, TITLE, WHITE, WOOD, blend
from game.widgets.backdrop import dialog, wallpaper
from game.words import phrase, tr

_DIFFICULTIES: dict[Difficulty, str] = {"easy": phrase("Easy"), "medium": phrase("Medium"), "hard": phrase("Hard")}
_SHELVES, _ON_A_SHELF = 3, 6
_SOLVED = "#d4f0c4"


def next_case(rules: DisguiseRules, solved: Collection[str], last: object) -> Case:
    """The first unsolved case from the last one played, so that a newcomer gets the introductory game."""
    start = next((index for index, case in enumerate(rules.cases) if case.id == last), 0)
    in_turn = rules.cases[start:] + rules.cases[:start]
    return next((case for case in in_turn if case.id not in solved), in_turn[0])


def _draw_sleeve(canvas: Canvas, area: Area, case: Case, colour: str) -> None:
    """The harder the case, the later the hour."""
    night = list(_DIFFICULTIES).index(case.difficulty)
    canvas.panel(area, blend(blend(colour, BRASS, 0.3 * (not night)), INK, 0.5 * (night == 2)), 6, line=3)
    canvas.cover("parlour/sleeve.svg", area.inset(3))
    if case.exhibit or case.cover:
        canvas.picture(exhibit(canvas.images, case), area.inset(6))
        canvas.picture(CASSETTE, Area.around((area.right - 26, area.bottom - 16), 56), Pose(turn=-12))
    else:
        canvas.picture(CASSETTE, area)


class CasebookScene(Scene):
    def __init__(self, host: Host) -> None:
        rules = host.rules(GAME)
        assert isinstance(rules, DisguiseRules)
        self.host, self.rules, self.solved = host, rules, host.solved_cases
        last = host.settings.setups.get(GAME)
        self.offered = next_case(rules, self.solved, last and last.options.get("case"))
        self._guests = GuestsScene(host, rules, self.offered)
        chapters = ([case for case in rules.cases if case.chapter == each.id] for each in rules.script.chapters)
        self._shelves = [cases[at : at + _ON_A_SHELF] for cases in chapters for at in range(0, len(cases), _ON_A_SHELF)]
        self.code = CodeEntry([case.id for case in rules.cases])
        self._watch = MendingWatch(files_set_aside(host.settings, GAME) or chosen_files(host.settings, GAME))
        self._offer(self.offered)

    def tick(self, seconds: float) -> bool:
        saved = self._watch.saved_again(seconds)
        if saved:
            self._read_again()
        return saved

    def script(self) -> Script:
        while True:
            yield Until(lambda: self.code.chosen and self.code.chosen[0] != self.offered.id)
            assert self.code.chosen
            self._offer(self.rules.case_called(self.code.chosen[0]))

    def on_escape(self) -> None:
        self.host.show_title()

    def draw(self, canvas: Canvas) -> None:
        side, book = wallpaper(canvas).cut_right(470, 24)
        title, book = book.cut_top(84, 8)
        canvas.text(tr("Pick a case"), title.cut_left(380)[0], TITLE.at_size(64).in_colour(BRASS), LEFT)
        if (pages := -(-len(self._shelves) // _SHELVES)) > 1:
            turner, title = title.cut_right(330, 14)
            canvas.panel(turner, PAPER)
            pager(canvas, "shelves", turner.inset(8), self.page, pages, partial(setattr, self, "page"))
        files, code = title.cut_right(min(760, title.w - 390))[0].inset(0, 4).columns(2, 14)
        files_button(canvas, files, self.host, GAME)
        self.code.draw_opener(canvas, code, self.host.stage)
        canvas.panel(book, WOOD, 24, shadow=10)
        for cases, row in zip(self._shelves[self.page * _SHELVES :], book.inset(16).rows(_SHELVES, 12), strict=False):
            self._draw_shelf(canvas, row, cases)

        footer, side = side.cut_bottom(100, 14)
        meet, side = side.cut_bottom(84, 16)
        self._draw_case(canvas, side, next((c for c in self.rules.cases if canvas.is_hovered(f"case:{c.id}")), None))
        dossiers = partial(self.host.stage.push, DossiersScene(self.rules.cast))
        button(canvas, "suspects", meet, tr("Meet the suspects"), dossiers, colour=PAPER, icon=MASK)
        back, onward = footer.cut_left(110, 12)
        button(canvas, "back", back, "", self.host.show_title, colour=PAPER, icon="back", tip=tr("Title screen"))
        take = partial(self._take, self.offered)
        button(canvas, "onward", onward, tr("Take this case"), take, colour=BRASS, icon="next", default=True)

    def _draw_shelf(self, canvas: Canvas, area: Area, cases: list[Case]) -> None:
        chapter = self.rules.script.chapter[cases[0].chapter]
        canvas.panel(area, blend(chapter.colour, INK, 0.25), 16, line=3)
        name, row = area.inset(12, 8).cut_top(48, 4)
        canvas.text(chapter.city, name.inset(6, 0), HEADING.at_size(38).in_colour(WHITE), LEFT)
        for case, cell in zip(cases, row.cut_bottom(4)[1].columns(_ON_A_SHELF, 10), strict=False):
            inside = choice(canvas, f"case:{case.id}", cell, case is self.offered, partial(self._take, case))
            level, inside = inside.cut_bottom(34)
            title, sleeve = inside.cut_bottom(68)
            _draw_sleeve(canvas, sleeve, case, chapter.colour)
            canvas.text(case.title, title, LABEL.at_size(26))
            self._draw_level(canvas, level, case)
            if case.id in self.solved:
                self._draw_rosette(canvas, sleeve, tr("Solved"), "icons/tick.svg", _SOLVED)
            elif case is self.offered:
                self._draw_rosette(canvas, sleeve, tr("Start here"), "icons/star.svg", BRASS)

    def _draw_level(self, canvas: Canvas, area: Area, case: Case) -> None:
        count = list(_DIFFICULTIES).index(case.difficulty) + 1
        lenses, words = area.middle(30 * count + 96, area.h).cut_left(30 * count, 4)
        for lens in lenses.columns(count):
            canvas.picture("icons/magnifier.svg", lens)
        level = tr("Tutorial") if case.introductory else tr(_DIFFICULTIES[case.difficulty])
        canvas.text(level, words, BODY.at_size(24), LEFT)

    def _draw_rosette(self, canvas: Canvas, sleeve: Area, words: str, icon: str, colour: str) -> None:
        plate = Area.around(sleeve.at(0.5, 0), 170, 40)
        canvas.panel(plate, colour, 14, line=3)
        picture, label = plate.inset(8, 4).cut_left(36, 2)
        canvas.picture(icon, picture)
        canvas.text(words, label, LABEL.at_size(24))

    def _draw_case(self, canvas: Canvas, area: Area, hovered: Case | None) -> None:
        case = hovered or self.offered
        body = dialog(canvas, area, case.title, blend(self.rules.script.chapter[case.chapter].colour, INK, 0.18))
        about, row = body.cut_top(116, 10)
        if case.introductory:
            words = tr("New to the game? One short scene, no disguises, and the Inspector shows you how.")
        else:
            words = tr("Five scenes, and everyone in disguise. The mystery is new each time you play.")
        canvas.text(words, about, BODY, TOP)
        case_row(canvas, row, case, 2)

    def _offer(self, case: Case) -> None:
        self.offered = case
        self.page = next(index for index, shelf in enumerate(self._shelves) if case in shelf) // _SHELVES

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

    def _take(self, case: Case) -> None:
        if files_set_aside(self.host.settings, GAME) and self._watch.has_changed():
            self._read_again()
            return
        if self.code.chosen and self.code.chosen[0] != case.id:
            self.code.chosen = None
        self._guests.take(case, self.code.chosen[1] if self.code.chosen else None)
        self.host.stage.push(self._guests)
