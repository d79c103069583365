"""From a map file to a Board."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from game.core.board import Board
from game.core.faults import Fault, Flaw
from game.storage.tmx.painting import paint
from game.storage.tmx.parsing import read_drawing
from game.storage.tmx.plan import Plan
from game.storage.tmx.references import References
from game.storage.tmx.ways import links_of, passages_of


class MapReading(NamedTuple):
    board: Board
    """All that could be understood in spite of the faults, so that the game's own checks can run too."""
    faults: list[Fault]
    file: Path
    referred_to: frozenset[Path] = frozenset()
    """Its tilesets, templates and pictures."""

    def locate(self, flaws: Iterable[Flaw]) -> list[Fault]:
        return [
            Fault(str(self.file), each.where if isinstance(each.where, str) else "", each.message) for each in flaws
        ]


def read_map(path: Path) -> MapReading:
    """Raises BadInput only if the file is too damaged to give a board at all."""
    references = References(path)
    drawing = read_drawing(path, references)
    plan = Plan(drawing, references.allowance)
    board = Board(
        game=drawing.game,
        spaces=tuple(plan.spaces[name] for name in sorted(plan.spaces)),
        links=links_of(plan),
        passages=passages_of(plan, references),
        rooms=tuple(plan.rooms[name] for name in sorted(plan.rooms)),
        markers=tuple(sorted(plan.markers(), key=lambda marker: (marker.kind, marker.room, marker.box))),
        scenery=paint(drawing, (space.box for space in plan.spaces.values()), references.allowance),
    )
    reading = MapReading(board, references.faults, path, frozenset(references.files))
    reading.faults.extend(reading.locate(plan.flaws))
    return reading
