import pytest

from game.games import GAMES
from game.scenes.table.history import HistoryScene
from tools import monkey


@pytest.mark.parametrize("game", GAMES)
def test_random_input_meets_no_error_and_no_trap(game):
    report = monkey.Monkey(game, seed=1, painted=False).run(2500)
    assert report.moves > 10
    assert len(report.screens) > 8


def test_a_screen_with_no_way_out_is_caught(monkeypatch):
    monkeypatch.setattr(HistoryScene, "close", lambda _: None)
    monkeypatch.setattr(monkey, "PATIENCE", 200)
    clicker = monkey.Monkey("cake", seed=1, painted=False)
    clicker.app.stage.push(HistoryScene([]))
    with pytest.raises(TimeoutError, match="stuck in history"):
        clicker.run(1000)
