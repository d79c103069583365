"""Frames a face, and asks whose it is."""

from collections.abc import Callable
from functools import lru_cache, partial

from game.core.seats import LONGEST_NAME
from game.own_pictures.framing import Framing
from game.scenes.setup.family.cast import Cast
from game.storage.family import costume
from game.ui.area import Area, Point
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import button, choice
from game.ui.own_picture_files import as_surface
from game.ui.scene import Scene
from game.ui.text_field import TextField
from game.ui.theme import BRASS, HEADING, INK, NOTE, PAPER, PARCHMENT, TEAL
from game.widgets.backdrop import dialog, wallpaper
from game.widgets.pawn import base
from game.widgets.portrait import Likeness, portrait
from game.words import tr

_AROUND_THE_FRAME = 200 / 160
"""How much wider the viewfinder's picture is than its hole."""
_ZOOM, _NUDGE = 1.2, 0.06
_QUESTION = HEADING.at_size(38).in_colour(TEAL)


class Framer(Scene):
    def __init__(
        self, cast: Cast, framing: Framing, place: int, then: Callable[[], object], seat: int | None, name: str
    ) -> None:
        """`seat` is that of the player on whom the photograph was dropped, who takes the name."""
        self.cast, self.framing, self.place, self._then, self._seat = cast, framing, place, then, seat
        self.name = TextField(name, LONGEST_NAME)
        self.name.begin()
        self._finder = Area(0, 0, 1, 1)
        # Not on the easel, which would fall behind a drag.
        self._view = lru_cache(1)(lambda *view: as_surface(framing.view(*view)))
        self._figure = lru_cache(1)(lambda *view: as_surface(framing.figure(*view)))

    def on_escape(self) -> None:
        self.close()

    def on_type(self, text: str) -> bool:
        if text != "\n":
            self.name.type(text)
        return text != "\n"

    def on_wheel(self, notches: float, at: Point) -> None:
        self.framing.zoom(_ZOOM ** (notches / 2))

    def on_drag(self, start: Point, by: Point) -> bool:
        if taken := self._finder.contains(start):
            hole = self._finder.w / _AROUND_THE_FRAME
            self.framing.move(by[0] / hole, by[1] / hole)
        return taken

    def draw(self, canvas: Canvas) -> None:
        body = dialog(canvas, wallpaper(canvas).middle(1760, 1024), tr("Frame the face"))
        left, right = body.cut_left(720, 40)
        tools, left = left.cut_bottom(80, 10)
        hint, finder = left.cut_bottom(44, 6)
        self._draw_finder(canvas, finder.fitted(1))
        canvas.text(tr("Drag the photograph, until the eyes are between the marks."), hint, NOTE)
        self._draw_tools(canvas, tools)
        footer, right = right.cut_bottom(96, 24)
        piece, questions = right.cut_right(380, 30)
        self._draw_piece(canvas, piece)
        self._draw_questions(canvas, questions)
        back, done = footer.cut_left(260, 18)
        button(canvas, "back", back, tr("Back"), self.close, colour=PAPER, icon="back")
        taken = any(each.name.casefold() == self._name.casefold() for each in self.cast.others(self.place))
        tip = tr("Somebody else is called {name}. Type another name.", name=self._name) if taken else ""
        put_in = None if taken else self._put_in
        button(canvas, "done", done, tr("Put in the game"), put_in, colour=BRASS, icon="tick", tip=tip, default=True)

    @property
    def _name(self) -> str:
        return self.name.text.strip() or self.cast.now[self.place].name

    def _draw_finder(self, canvas: Canvas, area: Area) -> None:
        canvas.fill(area, INK, 6)
        self._finder = area.inset(4)
        side = canvas.pixel_size(self._finder)[0]
        canvas.surface(self._view(self.framing.frame, side, _AROUND_THE_FRAME), area.centre)
        canvas.picture("family/viewfinder.svg", self._finder)

    def _draw_tools(self, canvas: Canvas, area: Area) -> None:
        move, zoom = self.framing.move, self.framing.zoom
        tools: tuple[tuple[str, str, Callable[[], object]], ...] = (
            ("zoom-out", tr("Smaller"), partial(zoom, 1 / _ZOOM)),
            ("zoom-in", tr("Larger"), partial(zoom, _ZOOM)),
            ("back", tr("Left"), partial(move, -_NUDGE, 0)),
            ("up", tr("Up"), partial(move, 0, -_NUDGE)),
            ("down", tr("Down"), partial(move, 0, _NUDGE)),
            ("next", tr("Right"), partial(move, _NUDGE, 0)),
            ("again", tr("Turn it round"), self.framing.turn),
        )
        for (icon, tip, use), cell in zip(tools, area.columns(len(tools), 10), strict=True):
            button(canvas, f"tool:{icon}", cell, "", use, colour=PAPER, icon=icon, tip=tip)

    def _draw_piece(self, canvas: Canvas, area: Area) -> None:
        canvas.fill(area, PARCHMENT, 18)
        name, stage = area.inset(14).cut_bottom(110)
        whole = stage.middle(330, 495).moved(0, -20)
        base(canvas, "white", whole.at(0.5, 0.93), whole.w * 0.9)
        clothes = costume(self.cast.usual[self.place].colour)
        canvas.surface(self._figure(self.framing.frame, clothes, canvas.pixel_size(whole)), whole.centre)
        canvas.text(self._name, name, HEADING)

    def _draw_questions(self, canvas: Canvas, area: Area) -> None:
        heading, area = area.cut_top(70, 6)
        canvas.text(tr("Who is this?"), heading, _QUESTION, LEFT)
        field, area = area.cut_top(88, 30)
        self.name.draw(canvas, "name", field, self.cast.now[self.place].name, True, self.name.begin)
        heading, area = area.cut_top(70, 6)
        canvas.text(tr("In whose place?"), heading, _QUESTION, LEFT)
        count = len(self.cast.now)
        across = 3 if count <= 6 else 4
        cells = area.cut_top(min(area.h, area.w / across * -(-count // across)))[0].grid(count, across, 12)
        for place, (who, cell) in enumerate(zip(self.cast.now, cells, strict=True)):
            take = partial(setattr, self, "place", place)
            inside = choice(canvas, f"place:{who.id}", cell, place == self.place, take, who.name)
            portrait(canvas, Likeness(who.picture, who.colour), inside)

    def _put_in(self) -> None:
        self.cast.put_in(self.place, self._name, self.framing.png, self._finish)

    def _finish(self) -> None:
        if self._seat is not None:
            self.cast.name_player(self._seat, self._name)
        self.close()
        self._then()
