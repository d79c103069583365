"""The characters, any of whom can be given a photograph."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.scenes.front.host import Host
from game.scenes.setup.family.cast import Cast
from game.scenes.setup.family.photographs import TakesPhotographs, frame_photograph
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import button, choice
from game.ui.theme import BRASS, HEADING, LEAD, NOTE, PAPER
from game.widgets.backdrop import dialog, wallpaper
from game.widgets.pawn import pawn
from game.widgets.portrait import Likeness
from game.words import tr


class FamilyScene(TakesPhotographs):
    def __init__(self, host: Host, game: str, done: Callable[[], object]) -> None:
        self.host, self.cast, self._done = host, Cast(host, game), done

    def on_escape(self) -> None:
        self._done()

    def on_photograph(self, path: Path, target: str) -> None:
        place = self.cast.place_for(target.partition(":")[2])
        frame_photograph(self.cast, path, place, then=self._look_again)

    def draw(self, canvas: Canvas) -> None:
        footer, body = dialog(canvas, wallpaper(canvas), tr("Put us in the game")).cut_bottom(88, 18)
        invitation, row = body.cut_top(120, 14)
        words = tr("Click a character to choose a photograph, or drop one on them.")
        width = canvas.measure(words, LEAD.at_size(42), invitation.w - 130, invitation.h)[0]
        icon, invitation = invitation.middle(width + 124, invitation.h).cut_left(100, 20)
        canvas.picture("icons/camera.svg", icon)
        canvas.text(words, invitation, LEAD.at_size(42), LEFT)
        for place, cell in enumerate(row.columns(len(self.cast.now), 14, 340)):
            self._draw_character(canvas, cell, place)
        done, note = footer.cut_right(300, 24)
        promise = tr("Only the face is kept, on this computer. Your photograph is not changed.")
        canvas.text(promise, note, NOTE.at_size(28), LEFT)
        button(canvas, "done", done, tr("Done"), self.on_escape, colour=BRASS, icon="tick", default=True)

    def _draw_character(self, canvas: Canvas, area: Area, place: int) -> None:
        who, usual, is_family = self.cast.now[place], self.cast.usual[place], self.cast.is_family(place)
        choice(canvas, f"character:{who.id}", area, is_family, partial(self._choose_for, place))
        undo, rest = area.inset(12).cut_bottom(76, 10)
        name, stage = rest.cut_bottom(100, 6)
        width = min(stage.w, stage.h / 1.9)
        foot = stage.centre[0], stage.centre[1] + width * 0.62
        pawn(canvas, Likeness(who.picture), "white", foot, (width, width * 1.5))
        canvas.text(who.name, name, HEADING.at_size(38))
        if is_family:
            tip, take_out = (
                tr("Bring back {name}", name=usual.name),
                partial(self.cast.take_out, place, self._look_again),
            )
            button(canvas, f"undo:{who.id}", undo, tr("Undo"), take_out, colour=PAPER, icon="back", tip=tip)
        else:
            canvas.picture("icons/camera.svg", undo.middle(64))

    def _choose_for(self, place: int) -> None:
        from game.scenes.setup.family.chooser import Chooser

        def finish() -> None:
            chooser.close()
            self._look_again()

        chooser = Chooser(self.host, lambda path: frame_photograph(self.cast, path, place, then=finish))
        self.host.stage.push(chooser)
        chooser.open_root(0)

    def _look_again(self) -> None:
        self.cast = Cast(self.host, self.cast.game)
