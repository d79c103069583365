"""Where people stand in one shot, worked out ahead so that each thing can lie by whoever will handle it."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from game.rules.disguise.tape.beats import Beat, Business, Cut, Enter, Exit
from game.scenes.disguise.tape import marks
from game.ui.area import Point


class Plan(NamedTuple):
    row: tuple[Point, ...]
    opening: dict[str, Point]
    entrances: list[Point]
    """The mark that each takes, in the order in which they come in."""
    wanted_at: dict[str, Point]
    """For each thing that is handled, the mark of the first to do so."""


def plan_shot(cut: Cut, beats: Sequence[Beat], row: tuple[Point, ...] = ()) -> Plan:
    """`beats` are those up to the next cut."""
    comings = (isinstance(beat, Enter) - isinstance(beat, Exit) for beat in beats)
    row = row or marks.row(max(2, *accumulate(comings, initial=len(cut.people))))
    doors = [beat.door for beat in beats if isinstance(beat, Enter)]
    # Room is left on the side that each newcomer comes from.
    first = doors[: len(row) - len(cut.people)].count("left")
    standing = dict(zip(cut.people, row[first:], strict=False))
    plan = Plan(row, dict(standing), [], {})
    for beat in beats:
        match beat:
            case Enter():
                free = [mark for mark in row if mark not in standing.values()]
                standing[beat.who] = free[-1 if beat.door == "left" else 0]
                plan.entrances.append(standing[beat.who])
            case Exit():
                del standing[beat.who]
            case Business() if beat.before:
                plan.wanted_at.setdefault(beat.thing, standing[beat.who])
    return plan
