"""The links, doors and secret passages between a plan's spaces."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from math import dist

from game.core.board import Hatch, Space
from game.storage.files import picture_name
from game.storage.pictures import picture_fault
from game.storage.tmx.drawing import Figure
from game.storage.tmx.elements import LINK
from game.storage.tmx.plan import SPACE_KINDS, Plan
from game.storage.tmx.references import References
from game.storage.wording import quoted
from game.words import tr

Pair = tuple[str, str]
_UNSET = ("", "0")


def links_of(plan: Plan) -> tuple[Pair, ...]:
    pairs = (*_between_squares(plan), *_by_property(plan), *_by_line(plan), *_by_door(plan))
    return tuple(sorted({(min(pair), max(pair)) for pair in pairs if pair[0] != pair[1]}))


def _between_squares(plan: Plan) -> Iterator[Pair]:
    for (column, row), square in plan.squares.items():
        for beside in (column + 1, row), (column, row + 1):
            if beside in plan.squares:
                yield square, plan.squares[beside]


def _by_property(plan: Plan) -> Iterator[Pair]:
    for figure in plan.figures(*SPACE_KINDS, "start"):
        for name in filter(LINK.fullmatch, figure.properties):
            if figure.value(name) in _UNSET or figure.id not in plan.space_of:
                continue
            target = plan.target(figure, name)
            if target and target.id in plan.space_of:
                yield plan.space_of[figure.id], plan.space_of[target.id]
            elif target:
                message = tr(
                    "'{property}' points at {target}, which is not a space. Point it at a space, or remove it.",
                    property=name,
                    target=target.origin,
                )
                plan.report(figure, message)
            else:
                message = tr(
                    "'{property}' points at {target}, which is gone. Point it at a space, or remove it.",
                    property=name,
                    target=_aim(figure, name),
                )
                plan.report(figure, message)


def _by_line(plan: Plan) -> Iterator[Pair]:
    for figure in plan.figures("link"):
        if figure.shape not in ("polyline", "polygon"):
            plan.report(figure, tr("a link must be a polyline. Draw one with a point on each space."))
            continue
        spaces = [plan.space_at(point) for point in figure.outline]
        for (x, y), space in zip(figure.outline, spaces, strict=True):
            if not space:
                message = tr("its point at {x}, {y} is not on a space. Move it onto one.", x=f"{x:g}", y=f"{y:g}")
                plan.report(figure, message)
        closing = spaces[:1] if figure.shape == "polygon" else []
        yield from ((one.id, other.id) for one, other in pairwise(spaces + closing) if one and other)


def _by_door(plan: Plan) -> Iterator[Pair]:
    for figure in plan.figures("door"):
        room, square = plan.target(figure, "room"), plan.space_at(figure.centre)
        if not room or room.kind != "room":
            message = tr("this door leads to no room. Point its object property 'room' at a room, or delete it.")
            plan.report(figure, message)
        if not square or square.kind == "room":
            plan.report(figure, tr("this door is not on a square. Move its centre onto the square outside the room."))
        elif room and room.kind == "room" and room.id in plan.space_of:
            yield square.id, plan.space_of[room.id]


def passages_of(plan: Plan, references: References) -> tuple[tuple[Hatch, Hatch], ...]:
    hatches = _hatches(plan, references)
    passages = []
    for one, other in _paired_ends(plan):
        if one in hatches and other in hatches:
            first, second = sorted((hatches[one], hatches[other]), key=lambda hatch: hatch.space)
            passages.append((first, second))
    return tuple(sorted(passages, key=lambda ends: ends[0].space))


def _paired_ends(plan: Plan) -> Iterator[tuple[int, int]]:
    """Like a link, a passage may be set on one end only."""
    partners: dict[int, set[int]] = defaultdict(set)
    for figure in plan.figures("passage"):
        target = plan.target(figure, "to")
        if target and target.kind == "passage" and target is not figure:
            partners[figure.id].add(target.id)
            partners[target.id].add(figure.id)
    for figure in plan.figures("passage"):
        others = partners[figure.id]
        if not others:
            plan.report(figure, tr("this passage has only one end. Point its object property 'to' at the other end."))
        elif len(others) > 1:
            plan.report(figure, tr("this passage has more than two ends. Make each pair point 'to' each other."))
        elif figure.value("to") not in _UNSET and figure.value("to") != str(min(others)):
            message = tr("'to' points at {target}. Point it at object {id}.", target=_aim(figure, "to"), id=min(others))
            plan.report(figure, message)
        elif figure.id < min(others):
            yield figure.id, min(others)


def _hatches(plan: Plan, references: References) -> dict[int, Hatch]:
    openings: dict[str, list[Space]] = defaultdict(list)
    for space in plan.spaces.values():
        if space.room and space.kind in ("room", "yellow"):
            openings[space.room].append(space)
    hatches: dict[int, Hatch] = {}
    used: dict[str, Figure] = {}
    for figure in plan.figures("passage"):
        room, shut = plan.room_at(figure.centre), _shut_picture(figure, plan, references)
        if not room:
            plan.report(figure, tr("this passage is not in a room. Move its centre into one."))
        elif not openings[room]:
            message = tr("this passage has no space to open from. Put a yellow space in {room}.", room=quoted(room))
            plan.report(figure, message)
        elif used.setdefault(room, figure) is not figure:
            message = tr(
                "{room} has a passage already, {other}. Move or delete one.", room=quoted(room), other=used[room].origin
            )
            plan.report(figure, message)
        else:
            _, nearest = min((dist(space.centre, figure.centre), space.id) for space in openings[room])
            hatches[figure.id] = Hatch(nearest, figure.box, shut, figure.origin)
    return hatches


def _shut_picture(figure: Figure, plan: Plan, references: References) -> str:
    if not figure.value("shut"):
        return ""
    path = references.find(*figure.properties["shut"])
    if not path:
        fault = tr("the picture {name} is missing. Choose another for 'shut'.", name=quoted(figure.value("shut")))
    elif not (fault := picture_fault(path)):
        return picture_name(path)
    plan.report(figure, fault)
    return ""


def _aim(figure: Figure, name: str) -> str:
    value = figure.value(name)
    return tr("object {id}", id=value[:10]) if value.isdecimal() else quoted(value)
