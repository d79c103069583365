import pytest

from game.games import kit_for
from game.match.simulation import simulate
from game.storage.editions import load_edition


@pytest.fixture(scope="session")
def played():
    """A finished game of cake."""
    kit = kit_for("cake")
    return next(simulate(kit, load_edition(kit), ["sleuth"] * 2, games=1, seed=1))
