"""Where a computer player would like to be."""

from game.rules.pie.distances import Distances
from game.rules.pie.odds import clue_chances
from game.rules.pie.schema import PieEdition
from game.rules.pie.view import PieView

PATIENCE = 0.7
"""What a draw is worth for each turn that it lies ahead."""


class Plan:
    """Worths for one decision. `foresight` is how many draws beyond the next one are planned."""

    def __init__(self, edition: PieEdition, distances: Distances, view: PieView, foresight: int) -> None:
        self._distances = distances
        if view.stage != "hunt":
            self._goals = {edition.rules.accusation_room.id: 1.0}
            return
        chances = clue_chances(edition, view)
        worths = chances
        for _ in range(foresight):
            worths = {
                room: chance + self._best(distances.turns(room), worths, room) for room, chance in chances.items()
            }
        self._goals = {room: worth for room, worth in worths.items() if view.decks[room].refusal is None}

    def worth_of_stopping(self, space: str) -> float:
        return max(self._goals.get(space, 0), self._best(self._distances.turns(space), self._goals))

    def worth_of_rolling(self, space: str) -> float:
        return self._best(self._distances.turns_by_rolling(space), self._goals) / PATIENCE

    @staticmethod
    def _best(turns: dict[str, float], worths: dict[str, float], banned: str = "") -> float:
        return max([worth * PATIENCE ** turns[room] for room, worth in worths.items() if room != banned], default=0)
