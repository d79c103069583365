"""The puppy in the house: where it is sniffing, for how much longer, and where it will go next."""

import math
from collections.abc import Collection, Mapping

from msgspec.structs import replace

from game.core.board import Board
from game.core.scenery import middle
from game.rules.cake.view import Dog
from game.ui.area import Area, Point
from game.ui.canvas import Canvas
from game.ui.controls import OnClick
from game.ui.motion import arc, between, ease
from game.ui.pose import Pose
from game.ui.scene import Script, Tween
from game.ui.theme import BERRY, BUTTER, INK, WHITE, blend
from game.widgets.board import BoardWidget
from game.widgets.pawn import BaseColour, base
from game.words import tr, trn

PUPPY, PAW = "house/furnishings/puppy.svg", "cake/paw.svg"
_SIZE = 104
"""In map pixels."""
_BADGE = 44


def without_puppy(board: Board) -> Board:
    """It gets up from its place in the scenery."""
    sprites = tuple(each for each in board.scenery.sprites if each.picture != PUPPY)
    return replace(board, scenery=replace(board.scenery, sprites=sprites))


class Puppy:
    def __init__(self, board: Board) -> None:
        basket = next((each.box for each in board.scenery.sprites if each.picture == PUPPY), board.scenery.bounds)
        self._home = middle(basket)
        self._run: tuple[str | None, str | None, Tween, BaseColour | None] | None = None

    def run(self, start: str | None, end: str | None, carrying: BaseColour | None = None) -> Script:
        """From one piece to another. None is its own place."""
        self._run = start, end, Tween(0.8 if carrying else 0.55), carrying
        yield self._run[2]
        self._run = None

    def draw_trail(self, canvas: Canvas, dog: Dog | None, pieces: Mapping[str, Area]) -> None:
        """Under the pieces: a patch behind the one at risk, and prints to the next."""
        if self._run or not dog:
            return
        wanted = pieces[dog.piece]
        canvas.panel(wanted.inset(-8, -4), blend(BERRY, WHITE, 0.55), min(40, wanted.w / 2), BERRY, line=6)
        if not dog.next_piece:
            return
        start, end = (pieces[each].at(0.5, 0.9) for each in (dog.piece, dog.next_piece))
        count = round(math.dist(start, end) / 56)
        heading = round(math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])) + 90)
        for step in range(1, count):
            spot = Area.around(between(start, end, step / count), 30)
            canvas.fill(spot, WHITE, 15, 0.75)
            canvas.picture(PAW, spot.inset(4), Pose(turn=heading))

    def draw(
        self, canvas: Canvas, widget: BoardWidget, dog: Dog | None, pieces: Mapping[str, Area], shoo: OnClick
    ) -> None:
        size = _SIZE * widget.scale

        def beside(piece: str | None) -> Point:
            if piece is None:
                return widget.point(self._home)
            # On whichever side is nearer the middle of the house, so that it stays in the frame.
            area = pieces[piece]
            side = 1 if area.centre[0] < widget.window.centre[0] else -1
            return area.centre[0] + side * (area.w / 2 + size * 0.3), area.bottom - size * 0.45

        if self._run:
            start, end, tween, carrying = self._run
            spot = Area.around(between(beside(start), beside(end), ease(tween.t)), size)
            spot, to_the_right = spot.moved(0, -26 * arc(tween.t * 3 % 1)), beside(end)[0] > beside(start)[0]
            canvas.picture(PUPPY, spot, Pose(mirror_x=to_the_right))
            if carrying:
                base(canvas, carrying, spot.at(0.72 if to_the_right else 0.28, 0.54), size * 0.7)
            return
        spot = Area.around(beside(dog.piece if dog else None), size)
        if dog:
            canvas.picture("table/glow.svg", spot.inset(-size * 0.2).kept_in(widget.window))
        canvas.picture(PUPPY, spot, Pose(mirror_x=bool(dog and pieces[dog.piece].centre[0] > spot.centre[0])))
        if dog:
            canvas.target("puppy", spot.inset(size * 0.15), shoo, warning(dog, dog.piece), sound="select")
            self._draw_patience(canvas, spot, dog.turns_left)

    def draw_next_stop(self, canvas: Canvas, dog: Dog | None, pieces: Mapping[str, Area]) -> None:
        if dog and dog.next_piece and not self._run:
            badge = Area.around(pieces[dog.next_piece].at(0.08, 0.62), _BADGE)
            canvas.panel(badge, WHITE, _BADGE / 2, line=3)
            canvas.picture(PAW, badge.inset(7))

    def _draw_patience(self, canvas: Canvas, spot: Area, turns: int) -> None:
        """A paw for each turn that is left."""
        bubble = Area.standing(spot.at(0.5, 0.06), 36 * turns + 20, 48)
        canvas.panel(
            bubble, BUTTER if turns == 1 else WHITE, 24, BERRY if turns == 1 else INK, line=3 + 3 * (turns == 1)
        )
        for place in bubble.inset(10, 8).columns(turns):
            canvas.picture(PAW, place)


def warning(dog: Dog | None, piece: str) -> str:
    """For a piece's tooltip."""
    if dog and piece == dog.piece:
        return trn(
            "The puppy takes this clue after this turn", "The puppy takes this clue in {count} turns", dog.turns_left
        )
    return tr("The puppy comes here next") if dog and piece == dog.next_piece else ""


def draw_thefts(canvas: Canvas, pieces: Collection[str]) -> None:
    """On a notebook that has just been drawn, or its blank tiles would look like places still to look."""
    for target in list(canvas.targets):
        if target.id.removeprefix("entry:") in pieces:
            badge = Area.around(target.area.at(0.8, 0.3), 68)
            canvas.panel(badge, WHITE, badge.w / 2, BERRY, line=4)
            canvas.picture(PUPPY, badge.inset(8))
