"""All interface text is in the catalogue, and a translation needs no code."""

import ast
import re

import pytest

from game.storage.catalogues import load_catalogue
from game.words import ENGLISH, tr, use_catalogue
from tools import catalogue
from tools.tour.driver import Driver

pytestmark = pytest.mark.access

SHOWN_ARGUMENTS = {
    **{"text": (0,), "button": (3,), "switch": (3, 4), "dialog": (2,), "tooltip": (1,), "target": (3,), "choice": (5,)},
    **{"Notice": (0, 1), "FaultList": (0,), "Prompt": (0, 1), "Page": (0,), "Panel": (1,), "in_private": (2,)},
}
THE_SAME_IN_ANY_LANGUAGE = {"Footprint Manor"}


@pytest.fixture(scope="module")
def modules():
    return [(name, tree) for name, tree in catalogue.modules() if name.startswith(("scenes", "widgets", "ui", "app"))]


@pytest.fixture
def translate(home):
    def write(text):
        (home / "text").mkdir(parents=True, exist_ok=True)
        (home / "text/fr.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())

    yield write
    use_catalogue(ENGLISH, {})


def bare_words(node):
    if isinstance(node, ast.JoinedStr | ast.BoolOp):
        return [words for part in node.values for words in bare_words(part)]
    return [text for text in catalogue.literals(node) if re.search(r"[^\W\d_]{2}", text)]


def test_the_catalogue_is_in_step_with_the_code():
    assert catalogue.CATALOGUE.read_text("utf-8") == catalogue.catalogue(), "Run: python -m tools.catalogue"
    english = load_catalogue(ENGLISH)
    assert english.faults == []
    assert len(english.translations) > 300
    assert all(key == value for key, value in english.translations.items())


def test_no_scene_shows_a_bare_literal(modules):
    bare = []
    for name, tree in modules:
        for call in catalogue.calls(tree, *SHOWN_ARGUMENTS):
            places = SHOWN_ARGUMENTS[getattr(call.func, "id", None) or call.func.attr]
            shown = [call.args[place] for place in places if place < len(call.args)]
            shown += [each.value for each in call.keywords if each.arg in ("tip", "label", "why", "why_not", "onward")]
            bare += [(name, words) for node in shown for words in bare_words(node)]
    assert [each for each in bare if each[1] not in THE_SAME_IN_ANY_LANGUAGE] == []


def test_no_sentence_is_pieced_together_before_it_is_looked_up(modules):
    calls = [(name, call) for name, tree in modules for call in catalogue.calls(tree, "tr", "phrase")]
    assert [(name, call.lineno) for name, call in calls if isinstance(call.args[0], ast.JoinedStr | ast.BinOp)] == []


def test_a_translation_in_the_user_folder_is_offered_used_and_remembered(translate):
    translate('language: Français\ntext:\n  "Settings": "Réglages"\n  Quit:\n  "{name}\'s turn": "À {name}"\n')
    driver = Driver(painted=False)
    driver.click("settings", "language")
    assert {"Réglages", "Français", "Done"} <= set(driver.words)
    use_catalogue(ENGLISH, {})
    driver = Driver(painted=False)
    assert {"Réglages", "Quit"} <= set(driver.words)
    driver.click("game:cake", "first:0", "start")
    assert "À Cat" in driver.words


@pytest.mark.parametrize("wrong", ["{nom}", "Gagné", "{name", "{name.upper}", "{name:>9999}", "{name} {}", "{name}}"])
def test_a_wrong_placeholder_is_named_by_line_and_stays_in_english(wrong, translate):
    translate(f'text:\n  "Settings": "Réglages"\n  "{{name}} wins!": "{wrong}"\n')
    driver = Driver(painted=False)
    driver.click("settings", "language")
    assert any("fr.yaml, line 3" in words and "placeholder" in words for words in driver.words)
    assert (tr("{name} wins!", name="Zoë"), tr("Settings")) == ("Zoë wins!", "Réglages")


@pytest.mark.parametrize(
    "text", [b"", b"\x89PNG\0\0\xff", 'text:\n  "Open: x\n', "- a list", "text: 3", "text: {a: [b]}"]
)
def test_a_bad_file_is_explained_and_the_game_goes_on(text, translate):
    translate(text)
    driver = Driver(painted=False)
    driver.click("settings", "language")
    assert any("fr.yaml" in words for words in driver.words)
    assert "Settings" in Driver(painted=False).words


def test_a_translation_that_has_gone_leaves_english_and_a_way_back(translate, home):
    translate('text: {"Settings": "Réglages"}')
    Driver(painted=False).click("settings", "language")
    (home / "text/fr.yaml").unlink()
    use_catalogue(ENGLISH, {})
    driver = Driver(painted=False)
    driver.click("settings", "language-faults", "onward", "language")
    assert driver.app.settings.language == ENGLISH
