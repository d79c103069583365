"""Rules and maps, loaded and checked together."""

import re

import pytest

from game.core.board import Board
from game.games import GAMES, kit_for
from game.storage.editions import load_board, load_edition, load_rules
from game.storage.paths import MAPS, RULES
from tests.storage.houses import edited, faults_of, line_of

CAKE_RULES, CAKE_MAP = RULES / "cake.yaml", MAPS / "cake-mansion.tmx"


@pytest.fixture
def kit():
    return kit_for("cake")


@pytest.mark.parametrize("game", GAMES)
def test_a_lone_copy_of_built_in_rules_finds_all_that_it_names(game, tmp_path):
    kit = kit_for(game)
    edition = load_edition(kit, rules_file=edited(RULES / f"{game}.yaml", tmp_path))
    assert edition == load_edition(kit)
    assert (edition.board == Board()) == (kit.board_flaws is None)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r", " \n\n"])
def test_rules_mean_the_same_however_they_are_saved(kit, encoding, line_end, tmp_path):
    clean = edited(CAKE_RULES, tmp_path, ("Miss Scarlet", "Zoë\u2019s aunt"))
    typed = clean.read_text(encoding="utf-8").replace('"2:00"', "2:00").replace("true", "YES").replace("false", "no")
    (tmp_path / "typed.yml").write_bytes(typed.replace("\n", line_end).encode(encoding))
    assert load_rules(kit, tmp_path / "typed.yml") == load_rules(kit, clean)


def test_faults_of_spelling_meaning_and_the_map_come_together(kit, tmp_path):
    changes = ("dinner_bell", "diner_bell"), ("cake/cola.svg", "gone.svg"), ("id: lemonade", "id: water")
    rules = edited(CAKE_RULES, tmp_path, *changes)
    house = edited(CAKE_MAP, tmp_path, ('name="patio"', 'name="yard"'))
    faults = faults_of(load_edition, kit, rules_file=rules)
    lines = {line_of(rules, text) for text in ("diner_bell", "gone.svg", "name: lemonade")}
    assert {fault.place for fault in faults if fault.file == str(rules)} == lines
    assert any("need a room 'patio'" in fault.message for fault in faults if fault.file == str(house))


def test_an_unreachable_space_is_named_by_its_object(kit, tmp_path):
    island = '<objectgroup><object id="9000" name="isle" type="white" x="9" y="9"/></objectgroup></map>'
    (fault,) = faults_of(load_board, kit, load_rules(kit), edited(CAKE_MAP, tmp_path, ("</map>", island)))
    assert fault.place == "object 9000 (isle)"
    assert "nobody can walk" in fault.message


def test_a_missing_map_is_reported_at_the_line_that_names_it(kit, tmp_path):
    rules = edited(CAKE_RULES, tmp_path, ("cake-mansion.tmx", "gone.tmx"))
    (fault,) = faults_of(load_edition, kit, rules_file=rules)
    assert (fault.file, fault.place) == (str(rules), line_of(rules, "gone.tmx"))


@pytest.mark.parametrize(
    ("choices", "words"),
    [
        ({"rules_file": RULES / "pie.yaml"}, "for the game 'pie', not 'cake'"),
        ({"map_file": MAPS / "pie-mansion.tmx"}, "for the game 'pie', not 'cake'"),
        ({"rules_file": RULES / "gone.yaml"}, "no such file"),
        ({"map_file": MAPS}, "a folder"),
        ({"preset": "famly"}, "Did you mean 'family'?"),
        ({"pasages": True}, "Did you mean 'passages'?"),
        ({"passages": "maybe"}, "cannot be 'maybe'"),
    ],
)
def test_a_wrong_choice_is_one_clear_fault(kit, choices, words):
    (fault,) = faults_of(load_edition, kit, **choices)
    assert words in fault.message


def test_rules_in_a_newer_format_are_refused_as_such(kit, tmp_path):
    (fault,) = faults_of(load_rules, kit, edited(CAKE_RULES, tmp_path, ("format: 1", "format: 2\nnovelty: 1")))
    assert re.search("newer format.*Update", fault.message)


def test_overrides_change_only_their_own_options(kit):
    options = load_edition(kit, "family", passages=False, together=True).options
    assert (options.passages, options.second_chance, options.together) == (False, True, True)


def test_one_included_file_can_be_replaced_without_copying_the_file_that_names_it(tmp_path):
    scene = tmp_path / "disguise/scenes/paris-1.yaml"
    scene.parent.mkdir(parents=True)
    scene.write_text("# Mine\nnonsense: 1")
    faults = faults_of(load_rules, kit_for("disguise"), edited(RULES / "disguise.yaml", tmp_path))
    assert {fault.file for fault in faults} == {str(scene)}
