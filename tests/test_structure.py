"""The shape of the code, where `lint-imports` cannot hold it."""

import ast
import dataclasses
from collections import defaultdict
from graphlib import TopologicalSorter

import grimp
import pytest

from game.core.faults import BadInput
from game.games import GAMES, kit_for
from game.match.public import PublicTable
from game.storage.editions import load_board, load_edition
from game.storage.paths import MAPS
from tests.support.screens import new_match
from tools import catalogue
from tools.tour.driver import Driver

NAME_GAMES_BY_RIGHT = {"games", "commands/advice", "commands/advise", "commands/case", "commands/puzzle"}


def owner(module):
    """The game whose folder it is in, if any."""
    return next((part for part in module.replace("/", ".").split(".") if part in GAMES), None)


@pytest.fixture(scope="module")
def imports():
    graph = grimp.build_graph("game", cache_dir=None)
    packages = {module for module in graph.modules if graph.find_children(module)}
    folder = {module: module if module in packages else module.rpartition(".")[0] for module in graph.modules}
    return [
        (folder[one], folder[other]) for one in graph.modules for other in graph.find_modules_directly_imported_by(one)
    ]


def test_no_folder_of_scenes_imports_one_that_imports_it_back(imports):
    needs = defaultdict(set)
    for one, other in imports:
        if one != other and one.startswith("game.scenes") and other.startswith("game.scenes"):
            needs[one].add(other)
    assert len(list(TopologicalSorter(needs).static_order())) > 10


def test_no_screen_imports_from_a_game_that_is_not_its_own(imports):
    strays = [(one, other) for one, other in imports if owner(other) not in (None, owner(one))]
    assert [each for each in strays if each[0] != "game.commands"] == []


def test_shared_code_names_no_game():
    named = [
        (name, node.value)
        for name, tree in catalogue.modules()
        if not owner(name) and name not in NAME_GAMES_BY_RIGHT
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value.split("/")[0] in GAMES
    ]
    assert named == []


@pytest.mark.privacy
@pytest.mark.parametrize("game", GAMES)
def test_a_games_screen_is_given_only_the_public_table(game):
    driver = Driver(painted=False)
    driver.open(new_match(game))
    assert type(driver.app.stage.scenes[0].table) is PublicTable


def test_a_game_may_be_played_on_the_maps_of_another():
    lodger = dataclasses.replace(kit_for("pie"), id="lodger", borrowed_board="pie")
    rules = load_edition(kit_for("pie")).rules
    assert load_board(lodger, rules, MAPS / "pie-mansion.tmx").game == "pie"
    with pytest.raises(BadInput, match="'game' to pie"):
        load_board(lodger, rules, MAPS / "cake-mansion.tmx")
