"""Which rooms are worth walking to, judged by what the whole table can see."""

from game.core.board import Board
from game.rules.pie.schema import PieRules
from game.rules.pie.view import PieView
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.controls import OnClick, button
from game.ui.theme import PAPER, TEAL
from game.words import tr

Signpost = tuple[str, str]
"""A room, and this roll's stop on the way to it."""


def worth_a_visit(view: PieView, room: str) -> bool:
    """Whether the player whose turn it is could draw there, or pick up a pie."""
    return not view.decks[room].refusal or room in view.lying


def signposts(board: Board, view: PieView, goal: str) -> list[Signpost]:
    """The rooms to make for, best first. The view has them, so that a sleuth takes the one that is offered."""
    return [(room, view.stop_for(room)) for room in view.leads]


def draw_signpost(canvas: Canvas, area: Area, rules: PieRules, post: Signpost, walk: OnClick, *, best: bool) -> None:
    room, stop = post
    name, icon = rules.thing[room].name, rules.thing[room].picture if stop == room else ""
    label = tr("Into the {room}", room=name) if stop == room else tr("Towards the {room}", room=name)
    button(canvas, f"signpost:{room}", area, label, walk, colour=TEAL if best else PAPER, icon=icon, default=best)
