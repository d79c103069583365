"""A shelf of cassettes, each in its own sleeve, for each chapter."""

from collections.abc import Collection, Mapping
from functools import partial

from game.rules.disguise.cases import Case, Difficulty
from game.rules.disguise.schema import DisguiseRules
from game.scenes.dialogs.case_code import CodeEntry
from game.scenes.disguise.parts.case_row import case_row
from game.scenes.disguise.parts.dossiers import DossiersScene
from game.scenes.disguise.parts.pictures import CASSETTE, MASK
from game.scenes.disguise.parts.stars import star_row
from game.scenes.disguise.tape.pictures import exhibit
from game.scenes.front.host import Host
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


class Shelves(Scene):
    def __init__(self, host: Host, rules: DisguiseRules, solved: Collection[str], last: object = None) -> None:
        self.host, self.rules, self.solved = host, rules, solved
        self.offered = next_case(rules, solved, last)
        chapters = ([case for case in rules.cases if case.chapter == each.id] for each in rules.script.chapters)
        self._shelves = [cases[at : at + _ON_A_SHELF] for cases in chapters for at in range(0, len(cases), _ON_A_SHELF)]
        self.code = CodeEntry([case.id for case in rules.cases])
        self._offer(self.offered)

    # A casebook fills in these.

    def take(self, case: Case) -> None:
        raise NotImplementedError

    def draw_corner(self, canvas: Canvas, area: Area) -> None:
        raise NotImplementedError

    def stars(self) -> Mapping[str, int]:
        raise NotImplementedError

    def about(self, case: Case) -> str:
        raise NotImplementedError

    def seed_for(self, case: Case) -> int | None:
        """A code is forgotten once another case is taken."""
        if self.code.chosen and self.code.chosen[0] != case.id:
            self.code.chosen = None
        return self.code.chosen[1] if self.code.chosen else None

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
        corner, code = title.cut_right(min(760, title.w - 390))[0].inset(0, 4).columns(2, 14)
        self.draw_corner(canvas, corner)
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
        button(canvas, "back", back, "", self.on_escape, colour=PAPER, icon="back", tip=tr("Back"))
        take = partial(self.take, self.offered)
        button(canvas, "onward", onward, tr("Take this case"), take, colour=BRASS, icon="next", default=True)

    def _draw_shelf(self, canvas: Canvas, area: Area, cases: list[Case]) -> None:
        chapter = self.rules.script.chapter[cases[0].chapter]
        canvas.panel(area, blend(chapter.colour, INK, 0.25), 16, line=3)
        name, row = area.inset(12, 8).cut_top(48, 4)
        canvas.text(chapter.city, name.inset(6, 0), HEADING.at_size(38).in_colour(WHITE), LEFT)
        for case, cell in zip(cases, row.cut_bottom(4)[1].columns(_ON_A_SHELF, 10), strict=False):
            inside = choice(canvas, f"case:{case.id}", cell, case is self.offered, partial(self.take, case))
            level, inside = inside.cut_bottom(34)
            title, sleeve = inside.cut_bottom(68)
            _draw_sleeve(canvas, sleeve, case, chapter.colour)
            canvas.text(case.title, title, LABEL.at_size(26))
            self._draw_level(canvas, level, case)
            if stars := self.stars().get(case.id):
                plate = Area.around(sleeve.at(0.5, 0), 140, 46)
                canvas.panel(plate, PAPER, 14, line=3)
                star_row(canvas, plate.inset(8, 4), stars)
            elif case.id in self.solved:
                self._draw_rosette(canvas, sleeve, tr("Solved"), "icons/tick.svg", _SOLVED)
            elif case is self.offered:
                self._draw_rosette(canvas, sleeve, tr("Start here"), "icons/star.svg", BRASS)

    def _draw_level(self, canvas: Canvas, area: Area, case: Case) -> None:
        count = list(_DIFFICULTIES).index(case.difficulty) + 1
        lenses, words = area.middle(30 * count + canvas.grown(96, 110), area.h).cut_left(30 * count, 4)
        for lens in lenses.columns(count):
            canvas.picture("icons/magnifier.svg", lens)
        level = tr("Tutorial") if case.introductory else tr(_DIFFICULTIES[case.difficulty])
        canvas.text(level, words, BODY.at_size(24), LEFT)

    def _draw_rosette(self, canvas: Canvas, sleeve: Area, words: str, icon: str, colour: str) -> None:
        plate = Area.around(sleeve.at(0.5, 0), canvas.grown(170, 190), 40)
        canvas.panel(plate, colour, 14, line=3)
        picture, label = plate.inset(8, 4).cut_left(36, 2)
        canvas.picture(icon, picture)
        canvas.text(words, label, LABEL.at_size(24))

    def _draw_case(self, canvas: Canvas, area: Area, hovered: Case | None) -> None:
        case = hovered or self.offered
        body = dialog(canvas, area, case.title, blend(self.rules.script.chapter[case.chapter].colour, INK, 0.18))
        about, row = body.cut_top(116, 10)
        canvas.text(self.about(case), about, BODY, TOP)
        case_row(canvas, row, case, 2)

    def _offer(self, case: Case) -> None:
        self.offered = case
        self.page = next(index for index, shelf in enumerate(self._shelves) if case in shelf) // _SHELVES
