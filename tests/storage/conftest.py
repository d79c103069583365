import pytest
from msgspec.structs import replace

from game.games import kit_for
from game.match.simulation import simulate
from game.storage.autosave import Autosave
from game.storage.editions import load_edition


@pytest.fixture(scope="session")
def played():
    """A finished game of cake."""
    kit = kit_for("cake")
    return next(simulate(kit, load_edition(kit), ["sleuth"] * 2, games=1, seed=1))


@pytest.fixture
def after(played):
    return lambda moves: replace(played.record, moves=played.record.moves[:moves])


@pytest.fixture
def autosave(after):
    autosave = Autosave.new("cake")
    for moves in 1, 2:
        autosave.write(after(moves), finished=False)
    return autosave
