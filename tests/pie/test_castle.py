"""Raven castle, the second built-in house."""

from itertools import combinations
from math import dist
from statistics import mean

import pytest

from game.core.seats import LEVELS
from game.match.simulation import simulate
from game.rules.pie.kit import KIT
from game.storage.editions import load_edition
from game.storage.own_copy import make_own_copy
from game.storage.paths import MAPS
from game.storage.tmx.reader import read_map
from tests.pie.rigging import MIDDLE
from tools.tour.driver import Driver

FILE = MAPS / "raven-castle.tmx"


@pytest.fixture(scope="module")
def castle():
    return load_edition(KIT, map_file=FILE).board


@pytest.fixture(scope="module")
def mansion():
    return load_edition(KIT).board


def rooms_of(board):
    return sorted(room.id for room in board.rooms if room.id != MIDDLE)


def walks(board, origin, blocked=None):
    """Steps to each space, through no room."""
    steps, queue = {origin: 0}, [origin]
    for here in queue:
        for there in set(board.neighbours[here]) - {*steps, blocked}:
            steps[there] = steps[here] + 1
            if board.space[there].kind != "room":
                queue.append(there)
    return steps


def walks_between_rooms(board):
    return {(one, other): walks(board, one)[other] for one, other in combinations(rooms_of(board), 2)}


def test_it_has_the_mansions_rooms_and_size_on_another_plan(castle, mansion):
    assert rooms_of(castle) == rooms_of(mansion)
    assert castle.scenery.bounds == mansion.scenery.bounds
    assert all(castle.marker("label", room.id) for room in castle.rooms)
    near = [{pair for pair, steps in walks_between_rooms(board).items() if steps <= 8} for board in (castle, mansion)]
    assert len(near[0] & near[1]) < len(near[0]) / 2


def test_its_rooms_are_as_far_apart_as_the_mansions(castle, mansion):
    usual = mean(walks_between_rooms(mansion).values())
    assert mean(walks_between_rooms(castle).values()) == pytest.approx(usual, rel=0.1)


def test_its_passages_join_opposite_corners(castle):
    _, _, width, height = castle.scenery.bounds

    def room_at(*corner):
        return min(rooms_of(castle), key=lambda room: dist(castle.space[room].centre, corner))

    assert castle.passage_from[room_at(0, 0)] == room_at(width, height)
    assert castle.passage_from[room_at(width, 0)] == room_at(0, height)


def test_no_start_is_much_better_than_another(castle):
    steps = [sorted(walks(castle, start)[room] for room in rooms_of(castle)) for start in castle.starts.values()]
    assert len(steps) == 6
    assert len({each[0] for each in steps}) == 1
    assert max(map(mean, steps)) - min(map(mean, steps)) < 3


def test_no_one_token_cuts_anything_off(castle):
    squares = [space.id for space in castle.spaces if space.kind != "room"]
    for blocked in squares:
        origin = next(square for square in squares if square != blocked)
        assert set(castle.space) - set(walks(castle, origin, blocked)) == {blocked}


@pytest.mark.parametrize(("preset", "players"), [("quick", 2), ("quick", 6), ("classic", 3)])
def test_computer_games_finish(preset, players):
    edition = load_edition(KIT, map_file=FILE, preset=preset)
    (match,) = simulate(KIT, edition, (LEVELS * 2)[:players], games=1, seed=players)
    assert len(match.outcome.winners) == 1


def test_set_up_offers_it(castle):
    driver = Driver(painted=False)
    driver.click("game:pie", "files")
    assert "Raven castle" in driver.words
    driver.click("map:1", "done", "start")
    assert driver.match.edition.board == castle


def test_a_copy_holds_all_its_pictures(castle, home):
    copy = read_map(make_own_copy(KIT, FILE).rules.with_name("my-house-1.tmx")).board
    assert copy.links == castle.links
    assert len(copy.scenery.sprites) == len(castle.scenery.sprites)
    assert all(each.picture.startswith(str(home)) for each in copy.scenery.sprites)
