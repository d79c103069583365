"""Distances in an edition's own house, with its own dice."""

from game.core import distances
from game.core.distances import OUT_AND_BACK as OUT_AND_BACK
from game.rules.pie.schema import PieEdition


class Distances(distances.Distances):
    def __init__(self, edition: PieEdition) -> None:
        super().__init__(edition.board, edition.rules.die, edition.options.dice)
