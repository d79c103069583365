"""Which rooms are worth walking to, judged by what the whole table can see."""

from typing import NamedTuple

from game.rules.pie.schema import PieRules
from game.rules.pie.view import PieView
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.controls import OnClick, button
from game.ui.theme import PAPER, TEAL
from game.words import tr


class Signpost(NamedTuple):
    room: str
    stop: str
    """Where this roll ends on the way to it."""
    rival: int | None
    """Whom the player could throw at, from a room that has no card for them."""


def worth_a_visit(view: PieView, room: str) -> bool:
    """Whether the player whose turn it is could draw there, or pick up a pie."""
    return not view.decks[room].refusal or room in view.lying


def signposts(view: PieView, middle: str) -> list[Signpost]:
    """The walks to make, best first. The view has them, so that a sleuth takes the one that is offered."""
    by_stop: dict[str, Signpost] = {}
    for room in view.leads:
        is_the_goal = room == middle if view.stage == "finale" else not view.decks[room].refusal
        rival = view.vantages[room][0] if room in view.vantages and not is_the_goal else None
        by_stop.setdefault(view.stop_for(room), Signpost(room, view.stop_for(room), rival))
    return list(by_stop.values())


def draw_signpost(
    canvas: Canvas, area: Area, rules: PieRules, post: Signpost, rival: str, walk: OnClick, *, best: bool
) -> None:
    room, arrives = rules.thing[post.room], post.stop == post.room
    label = tr("Into the {room}", room=room.name) if arrives else tr("Towards the {room}", room=room.name)
    if rival:
        label = tr("Go and splat {name}", name=rival)
    icon = room.picture if arrives else ""
    button(canvas, f"signpost:{room.id}", area, label, walk, colour=TEAL if best else PAPER, icon=icon, default=best)
