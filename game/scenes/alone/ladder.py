"""Which table of computers a person meets: their results move them up and down, and so may they."""

from msgspec import Struct

from game.storage.people import Ledger
from game.storage.results import Tally


class Ladder(Struct, frozen=True):
    head_starts: dict[str, int] = {}
    """By game: the rungs that the person has added to those that they earned, or taken off."""

    def rung(self, game: str, tally: Tally, rungs: int) -> int:
        return max(0, min(_earned(tally) + self.head_starts.get(game, 0), rungs - 1))

    def moved_to(self, game: str, tally: Tally, rung: int) -> "Ladder":
        return Ladder(self.head_starts | {game: rung - _earned(tally)})


LADDERS = Ledger("rivals.json", Ladder)


def _earned(tally: Tally) -> int:
    """One up for each win, and one down for every two losses."""
    return tally.won - (tally.played - tally.won) // 2
