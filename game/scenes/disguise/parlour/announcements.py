"""The big moments, staged for the whole table: an accusation's verdict, and the Final Suspense Round."""

import math
from collections.abc import Callable

from game.rules.disguise.view import DisguiseView
from game.scenes.disguise.parts.pictures import PART_PICTURES, likeness
from game.scenes.disguise.parts.seats import masked_portrait, name_plate, side_on_sofa
from game.scenes.disguise.parts.sides import DisguiseTable, side_likeness
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.controls import button
from game.ui.motion import overshoot, span
from game.ui.pose import Pose
from game.ui.scene import Scene, Script, Tween, Until
from game.ui.theme import BERRY, BRASS, HEADING, INK, LEAD, PAPER, TITLE, WHITE, WOOD, blend
from game.widgets.backdrop import headed_panel, wallpaper
from game.widgets.portrait import Mood, figure, portrait
from game.words import phrase, tr

_BOARDS, _BACKCLOTH = "#a9713f", "#174e5c"
_IN_A_ROW = 4
_PRAISE = (
    phrase("Solved! We took the scenic route, but we arrived. One star."),
    phrase("Neatly done. Two stars, and the third is within reach."),
    phrase("Three stars! I shall have to start locking my desk."),
)


class Announcement(Scene):
    """Inspector Pry has his say from the side of a stage."""

    settle = 0.2
    phones_may_advance = True

    def __init__(self, table: DisguiseTable, title: str, speech: str, mood: Mood) -> None:
        self.table, self.view, self.title, self.speech, self.mood = table, table.view(), title, speech, mood
        self._entrance = Tween(0.7)

    def script(self) -> Script:
        yield self._entrance

    def on_escape(self) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        title, area = wallpaper(canvas).middle(1864, 1024).cut_top(124, 8)
        footer, stage = area.cut_bottom(170, 16)
        canvas.text(self.title, title, TITLE.at_size(92).in_colour(BRASS))
        self._draw_stage(canvas, stage)
        host, cast = stage.cut_bottom(56)[1].cut_left(330, 10)
        people = self.table.edition.rules.cast
        figure(canvas, likeness(people, people.host.id), host.cut_bottom(495)[0], self.mood)
        self.draw_cast(canvas, cast.cut_right(30)[1])
        onward, bubble = footer.cut_right(360, 28)
        for size, rise in (40, 14), (24, 48):
            canvas.panel(Area.around((bubble.x + 60 + rise / 2, bubble.y - rise), size), WHITE, size / 2, line=3)
        canvas.panel(bubble, WHITE, 36, shadow=6)
        canvas.text(self.speech, bubble.inset(36, 12), LEAD.at_size(44))
        button(canvas, "onward", onward.middle(onward.w, 110), tr("Carry on"), self.close, icon="next", default=True)

    def draw_cast(self, canvas: Canvas, area: Area) -> None:
        raise NotImplementedError

    def _draw_stage(self, canvas: Canvas, area: Area) -> None:
        boards, wall = area.cut_bottom(280, -24)
        canvas.panel(wall, _BACKCLOTH, 24, BRASS, line=6)
        for fold in wall.inset(30, 6).columns(24, 44):
            canvas.fill(fold, blend(_BACKCLOTH, INK, 0.22))
            canvas.fill(fold.cut_right(5)[0].moved(5, 0), blend(_BACKCLOTH, WHITE, 0.08))
        apron, floor = boards.cut_bottom(40, -8)
        canvas.panel(floor, _BOARDS, 18)
        for plank in floor.inset(4).rows(7)[1:]:
            canvas.fill(plank._replace(h=2), blend(_BOARDS, INK, 0.3))
        canvas.panel(apron, WOOD, 12, shadow=8)
        for place in apron.inset(140, 0).columns(9):
            canvas.picture("parlour/footlight.svg", Area.standing(place.at(0.5, 0.6), 80, 60))

    def _draw_side(self, canvas: Canvas, area: Area, seat: int) -> Area:
        """Returns where its sofa went."""
        plate, rest = area.cut_bottom(min(104, area.h * 0.3), -8)
        sofa = Area.standing(rest.at(0.5, 1), rest.w, min(rest.h * 0.9, rest.w / 1.4))
        sofa = side_on_sofa(canvas, sofa, self.table, self.view, seat)
        name_plate(canvas, plate.middle(min(plate.w, 480), plate.h), self.table, seat, PAPER)
        return sofa

    def _draw_accuser(self, canvas: Canvas, area: Area, seat: int, mark: str) -> Area:
        """Returns the place beside them, for what they have in store."""
        fate, side = area.cut_right(400, 20)
        side = side.middle(720, side.h).moved(-100, 0)
        canvas.stretch("parlour/spotlight.svg", side.inset(-20, 0))
        sofa = self._draw_side(canvas, side.inset(40, 0), seat)
        canvas.picture(mark, Area.around(sofa.at(0.98, 0.08), 220), self._popping(0))
        return fate

    def _popping(self, start: float) -> Pose:
        grown = max(0.05, round(overshoot(span(self._entrance.t, start, start + 0.5)), 2))
        return Pose(squash=(grown, grown))


class CheckingScene(Announcement):
    """While a side checks its accusation on a phone. It goes by itself, but the mouse need not wait."""

    phones_may_advance = False

    def __init__(self, table: DisguiseTable, before: DisguiseView, seat: int, has_checked: Callable[[], bool]) -> None:
        speech = tr("Hush! They are checking it on their phone, murder by murder. Watch their faces.")
        super().__init__(table, tr("{name} accuses!", name=table.seats[seat].name), speech, "shocked")
        # The table's own view already holds the verdict.
        self.view, self.seat, self._has_checked = before, seat, has_checked

    def script(self) -> Script:
        yield from super().script()
        yield Until(self._has_checked)
        self.close()

    def draw_cast(self, canvas: Canvas, area: Area) -> None:
        fate = self._draw_accuser(canvas, area, self.seat, "icons/accuse.svg")
        canvas.picture("icons/question.svg", Area.standing(fate.at(0.4, 0.8), 380, 380), self._popping(0.4))


class VerdictScene(Announcement):
    def __init__(self, table: DisguiseTable, seat: int, *, right: bool) -> None:
        self.seat, self.right = seat, right
        name, view = table.seats[seat].name, table.view()
        if right and view.score:
            speech = tr(_PRAISE[view.score.stars(table.seats[seat].help) - 1])
        elif view.score:
            speech = tr("So near, I dare say. Allow me to explain what really happened.")
        elif right and view.ending:
            speech = tr("That wins the game! I could not have done it better myself.")
        elif right:
            speech = tr("Keep the solution a secret! To win, you must now unmask every rival.")
        elif view.ending:
            speech = tr("That was the last try. Allow me to explain what really happened.")
        elif view.case.introductory or view.suspense:
            speech = tr("You are out, I fear. You have seen the solution, so not a word!")
        else:
            speech = tr("You are out, but you still answer questions and hand over cards. Not a word of the solution!")
        title = tr("{name} has every murder right", name=name) if right else tr("{name} was wrong", name=name)
        super().__init__(table, title, speech, "pleased" if right else "shocked")

    def draw_cast(self, canvas: Canvas, area: Area) -> None:
        fate = self._draw_accuser(canvas, area, self.seat, "icons/tick.svg" if self.right else "icons/cross.svg")
        if self.view.masked and self.right:
            self._draw_rivals(canvas, fate.inset(0, 30))
        else:
            prize = "icons/trophy.svg" if self.right else "icons/door.svg"
            canvas.picture(
                prize, Area.standing(fate.at(0.4, 0.84 if self.right else 0.72), 380, 380), self._popping(0.4)
            )

    def _draw_rivals(self, canvas: Canvas, area: Area) -> None:
        head, body = headed_panel(canvas, area, BERRY)
        canvas.text(tr("Still in disguise"), head, HEADING.in_colour(PAPER))
        rivals = self.view.masked
        for rival, place in zip(rivals, body.grid(len(rivals), math.ceil(math.sqrt(len(rivals))), 8), strict=True):
            masked_portrait(canvas, side_likeness(self.table, rival.seat), place)


class SuspenseScene(Announcement):
    """Who still has a try, in what order, and who wins if they all fail (D16)."""

    def __init__(self, table: DisguiseTable) -> None:
        speech = tr("Each side still in gets one try. Name every murder, unmask every rival, and steal the game!")
        super().__init__(table, tr("The Final Suspense Round"), speech, "shocked")
        assert self.view.suspense
        self.trying, self.leader = (self.view.turn, *self.view.suspense.waiting), self.view.suspense.first_to_solve

    def draw_cast(self, canvas: Canvas, area: Area) -> None:
        placard, area = area.cut_right(380, 30)
        count = len(self.trying)
        crowded = count > _IN_A_ROW
        places = area.cut_top(60)[1].grid(count, -(-count // 2), 12) if crowded else area.columns(count, 12, 560)
        for beam in places[: -(-count // 2)] if crowded else places:
            canvas.stretch("parlour/spotlight.svg", Area(beam.x, area.y, beam.w, area.h))
        for index, (seat, place) in enumerate(zip(self.trying, places, strict=True)):
            sofa = self._draw_side(canvas, place, seat)
            medal = Area.around(sofa.at(0.04, 0.1), 64) if crowded else Area.around((sofa.centre[0], sofa.y - 62), 104)
            if self._entrance.t > index / count:
                canvas.panel(medal, BRASS, medal.h / 2, shadow=4)
                canvas.text(str(index + 1), medal.inset(6), TITLE.at_size(medal.h * 0.66))
        self._draw_leader(canvas, placard.inset(0, 30))

    def _draw_leader(self, canvas: Canvas, area: Area) -> None:
        head, body = headed_panel(canvas, area, BERRY)
        canvas.text(tr("If they all fail"), head, HEADING.in_colour(PAPER))
        face, words = body.cut_top(230, 8)
        portrait(canvas, side_likeness(self.table, self.leader), face)
        canvas.picture("icons/trophy.svg", Area.around(face.at(0.84, 0.76), 120), self._popping(0.5))
        canvas.picture(PART_PICTURES["murderer"], Area.around(face.at(0.14, 0.8), 96))
        name = self.table.seats[self.leader].name
        canvas.text(tr("{name} wins after all, for solving the murders first.", name=name), words, LEAD)
