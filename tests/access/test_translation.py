"""A translation needs no code, and reaches all that the window shows."""

import re

import pytest

from game.cli import main
from game.storage.autosave import saves_folder
from game.storage.paths import MAPS, RULES
from game.words import ENGLISH, all_of, any_of, clauses, listed, one_of, tr, trn, use_catalogue
from tests.access.pseudo_language import latin_words, pseudo, pseudo_catalogue
from tests.storage.houses import edited
from tools.tour.driver import Driver
from tools.tour.front import drop

pytestmark = pytest.mark.access


@pytest.fixture
def translate(home):
    def write(text):
        (home / "text").mkdir(parents=True, exist_ok=True)
        (home / "text/fr.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())

    yield write
    use_catalogue(ENGLISH, {})


@pytest.fixture
def foreigner(translate):
    """At the title screen, having chosen a language that has every sentence."""
    translate(pseudo_catalogue())
    driver = Driver(painted=False)
    driver.click("settings", "language", "done")
    return driver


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
    assert {"fr.yaml", "Line 3"} <= set(driver.words) and any("placeholder" in words for words in driver.words)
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


def test_lists_take_their_separators_from_the_catalogue(translate):
    joins = listed, all_of, one_of, clauses
    assert [join("abc") for join in joins] == ["a, b, c", "a, b and c", "a or b or c", "a; b; c"]
    assert [any_of(items) for items in ("", "a", "abc")] == ["", "a", "a, b or c"]
    assert [(join(""), join("a")) for join in joins] == [("", "a")] * 4
    marks = {"{one}, {next}": "{one}、{next}", "{one} or {next}": "{one}か{next}", "{one}; {next}": "{one}。{next}"}
    use_catalogue("ja", marks | {"{others} and {last}": "{others}と{last}"})
    assert [join("abc") for join in joins] == ["a、b、c", "a、bとc", "aかbかc", "a。b。c"]


def test_the_built_in_houses_are_named_in_translation(foreigner):
    foreigner.click("game:cake", "files")
    assert {pseudo("Cake mansion"), pseudo("Garden cottage")} <= set(foreigner.words)


def faults_shown(driver, file):
    """All the pages of the list, less the file's name."""
    assert {file.name, str(file.parent)} <= set(driver.words)
    assert driver.scene.pages[0][0].message.casefold() in map(str.casefold, driver.words)
    words = [each for each in driver.words if each not in (file.name, str(file.parent))]
    return "\n".join([*words, *driver.scene.faults]).replace(str(file), "")


def test_the_faults_of_a_map_are_translated(foreigner, tmp_path):
    changes = (
        ('name="patio" type="room"', 'name="" type="room"'),
        ('value="plum"', 'value=""'),
        ('gid="83"', 'gid="9999"'),
    )
    file = edited(MAPS / "cake-mansion.tmx", tmp_path, *changes)
    drop(foreigner, file)
    shown = faults_shown(foreigner, file)
    assert pseudo("the rules need a room '{room}'.").format(room="patio") in shown
    assert re.search(pseudo("object") + r" \d+ \(plum-start\)", shown)
    names = re.findall(r'<(?:object|property) [^>]*?name="([\w-]+)"', file.read_text("utf-8"))
    assert latin_words(shown) <= latin_words(" ".join(names))


def test_the_faults_of_a_rules_file_are_translated(foreigner, tmp_path):
    changes = ("title:", "titel:"), ("fewest: 2", "fewest: [2]"), ('"#d63a45"', "12"), (".svg", ".svgg")
    file = edited(RULES / "cake.yaml", tmp_path, *changes)
    drop(foreigner, file)
    shown = faults_shown(foreigner, file)
    assert pseudo("Did you mean '{name}'?").format(name="title") in shown
    assert pseudo("a whole number (at least 1, at most 20)") in shown
    assert pseudo("a colour in quotes") in shown
    assert latin_words(shown) == latin_words("titel title fewest colour characters/scarlet.svgg")


def test_a_parsers_own_words_are_quoted_in_a_translated_sentence(foreigner, tmp_path):
    file = tmp_path / "open.yaml"
    file.write_text("game: [cake\n")
    drop(foreigner, file)
    before, detail, after = faults_shown(foreigner, file).replace(")", "(").split("(")[:3]
    assert "flow sequence" in detail
    assert latin_words(before + after) == set()
    assert pseudo("Close each [ and {, put") in after


def test_a_save_beyond_repair_is_explained_in_translation(foreigner):
    file = saves_folder() / "cake-old.json"
    file.parent.mkdir()
    file.write_text('{"format": 0}')
    foreigner.app.resume(*foreigner.app.saved_games())
    foreigner.settle()
    shown = faults_shown(foreigner, file)
    assert pseudo("(there is no format 0). It has no good copy") in shown
    assert latin_words(shown) == set()


def test_the_faults_of_a_catalogue_are_in_its_own_language(translate):
    translate('text:\n  "line {number}": "ligne {number}"\n  "{name} wins!": "{nom}"\n')
    driver = Driver(painted=False)
    driver.click("settings", "language")
    assert {"fr.yaml", "Ligne 3"} <= set(driver.words)


def test_commands_print_english_whatever_the_settings_say(foreigner, tmp_path, capsys):
    use_catalogue(ENGLISH, {})  # As a new process starts.
    assert main(["check", str(edited(RULES / "cake.yaml", tmp_path, ("title:", "titel:")))]) != 0
    assert "Did you mean 'title'?" in "".join(capsys.readouterr())


def squares(*counts):
    return [trn("Move 1 square", "Move {count} squares", count) for count in counts]


def test_one_of_a_thing_is_singular():
    assert squares(0, 1, 2) == ["Move 0 squares", "Move 1 square", "Move 2 squares"]


def test_a_translation_with_no_singular_uses_its_plural(translate):
    translate('text: {"Move {count} squares": "Cases : {count}"}')
    Driver(painted=False).click("settings", "language")
    assert squares(1, 2) == ["Cases : 1", "Cases : 2"]


def test_a_language_may_have_its_own_rule_and_forms(translate):
    rule = "n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2"
    translate(f'plural: "{rule}"\ntext:\n  "Move {{count}} squares": ["Jedno pole", "{{count}} pola", "{{count}} pól"]')
    Driver(painted=False).click("settings", "language")
    assert squares(1, 2, 5, 12, 22, 3001) == ["Jedno pole", "2 pola", "5 pól", "12 pól", "22 pola", "3001 pól"]


@pytest.mark.parametrize(
    ("rule", "forms", "line", "cure"),
    [
        ("n > 1", '["a {count}"]', 3, "needs 2 forms"),
        ("n > 1", '["a", [b]]', 3, "needs 2 forms"),
        ("n > 1", '["a", "{nombre}"]', 3, "placeholder"),
        *((rule, '""', 1, "no rule for plurals") for rule in ("n / 0", "n", "__import__('os')", "[n]", "")),
    ],
)
def test_a_bad_plural_is_named_by_line_and_stays_in_english(rule, forms, line, cure, translate):
    translate(f'plural: {rule}\ntext:\n  "Move {{count}} squares": {forms}\n')
    driver = Driver(painted=False)
    driver.click("settings", "language")
    assert f"Line {line}" in driver.words and any(cure in words for words in driver.words)
    assert squares(1, 2) == ["Move 1 square", "Move 2 squares"]


def test_there_is_no_language_button_while_there_is_one_language():
    driver = Driver(painted=False)
    driver.click("settings")
    assert "tips-again" in [each.id for each in driver.canvas.targets] and not driver.clickable("language")
