"""The house with every base turned up, once a game is over."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.core.board import Route
from game.rules.cake.actions import Answer
from game.rules.cake.riddles import Riddles
from game.scenes.cake.riddle_art import draw_riddle
from game.ui.area import Area, Point
from game.ui.canvas import Canvas
from game.ui.motion import ease, span
from game.ui.pose import Pose
from game.ui.scene import Tween
from game.widgets.board import BoardWidget
from game.widgets.pawn import BaseColour, underside


@dataclass
class Exposure:
    """What the end of a game shows, or its review of one turn."""

    under: Mapping[str, str]
    answer: Answer
    lifted: str | None
    route: Route | None
    turning: Tween | None = None
    """While the bases turn over, one after another."""


def draw_bases(
    canvas: Canvas, widget: BoardWidget, riddles: Riddles, exposure: Exposure, feet: Mapping[str, Point]
) -> None:
    """Each one beside its piece, and the answer's two in the centre."""
    rules, board, size = riddles.rules, widget.board, 88 * widget.scale
    discs: list[tuple[str, BaseColour, str, Area]] = []
    for piece in rules.furniture:
        if marker := board.marker("furniture", piece.room):
            disc = Area.around(widget.area(marker.box).at(0.85, 0.8), size)
            discs.append((piece.id, "yellow", exposure.under[piece.id], disc))
    for character, foot in feet.items():
        discs.append((character, "white", exposure.under[character], Area.around(foot, size).moved(size * 0.8, 0)))
    if centre := board.marker("centre"):
        time, drink = (Area.around(half.centre, half.w * 1.1) for half in widget.area(centre.box).columns(2))
        discs += ("time", "white", exposure.answer.time, time), ("drink", "yellow", exposure.answer.drink, drink)
    for index, (place, colour, clue, disc) in enumerate(discs):
        start = 0.75 * index / len(discs)
        tilt = ease(span(exposure.turning.t, start, start + 0.25)) if exposure.turning else 1
        if not tilt:
            continue
        if place == exposure.lifted:
            disc = disc.inset(-size * 0.12)
            canvas.picture("table/halo.svg", disc.inset(-disc.w * 0.25))
        if riddle := riddles.read(clue):
            disc = disc.middle(disc.w * (1.6 if riddle.condition else 0.8), disc.h * 0.8).kept_in(widget.window)
            with canvas.group(disc, Pose(squash=(1, max(0.04, round(tilt, 2))))) as card:
                draw_riddle(rules, riddle, canvas, card)
        else:
            underside(canvas, colour, rules.thing[clue].picture, disc, tilt)
        canvas.target(f"base:{place}", disc, None, riddles.wording(riddle) if riddle else rules.thing[clue].name)
