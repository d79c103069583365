"""Text that would not show as it was typed."""

import json

import pytest
from msgspec.structs import replace

from game.core.schema import LONGEST_NAME
from game.games import GAMES, kit_for
from game.storage.editions import load_rules
from game.storage.paths import RULES
from game.storage.saves import decode_save, encode_save
from game.ui.fonts import Font
from game.ui.text import lay_out
from tests.storage.houses import edited, faults_of, line_of
from tests.support.commands import run_command
from tests.support.editions import with_first
from tools.tour.driver import Driver
from tools.tour.front import drop

CAKE, ABOUT = RULES / "cake.yaml", "One guess each, so be sure!"


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (ABOUT, "Be our #1 sleuth", "stops at 'Be our'"),
        (ABOUT, "Meet in room # 5", "stops at 'Meet in room'"),
        (ABOUT, "!Hola amigos", "'!Hola' is left out"),
        (ABOUT, "&Sons are here", "'&Sons' is left out"),
        (ABOUT, "\u2018Be sure\u2019", "curly quotes"),
        ('"3:00"', "\u201c3:00\u201d", "curly quotes in '\u201c3:00\u201d'"),
        ("Mr. Green", "Rex \U0001f415\ufe0f", "can draw U+1F415 DOG in"),
        ("Mr. Green", "Rex " * 400, f"limit of {LONGEST_NAME} characters"),
    ],
)
def test_check_warns_with_the_line_and_still_succeeds(old, new, said, tmp_path, capsys, only_our_fonts):
    path = edited(CAKE, tmp_path, (old, new))
    status, out, err = run_command(capsys, "check", path, "--json")
    (warning,) = err.splitlines()
    assert status == 0
    assert warning.startswith(f"Warning: {path}, {line_of(path, new)}: ")
    assert said in warning
    assert json.loads(out).keys() == json.loads(run_command(capsys, "check", CAKE, "--json")[1]).keys()


@pytest.mark.parametrize(
    "text",
    ['"Be our #1 sleuth"', "Be sure  # 2 of us agree", "Sleuth no.#1", "&sure Be sure # or *sure", "'\u201cHi\u201d'",
     "\u201cYes\u201d or \u201cno\u201d", "Gran\u2019s Ελένη, Zoë и Юля", "|\n      Be our #1 sleuth"],
)  # fmt: skip
def test_text_that_shows_as_typed_gets_no_warning(text, tmp_path, capsys, only_our_fonts):
    status, _, err = run_command(capsys, "check", edited(CAKE, tmp_path, (ABOUT, text)))
    assert (status, err) == (0, "")


@pytest.mark.parametrize("game", GAMES)
def test_the_built_in_rules_get_none(game, capsys, only_our_fonts):
    status, _, err = run_command(capsys, "check", RULES / f"{game}.yaml")
    assert (status, err) == (0, "")


def test_a_warning_names_the_included_file(tmp_path, capsys):
    (tmp_path / "disguise").mkdir()
    cast = edited(RULES / "disguise/cast.yaml", tmp_path / "disguise", ("Inspector Pry", "Inspector #1"))
    err = run_command(capsys, "check", edited(RULES / "disguise.yaml", tmp_path))[2]
    assert err.startswith(f"Warning: {cast}, {line_of(cast, 'Inspector #1')}: ")


def test_the_window_shows_them_when_the_file_is_dropped_or_chosen(home, capsys):
    home.mkdir()
    path, driver = edited(CAKE, home, (ABOUT, "Be our #1 sleuth"), ('"3:00"', "\u201c3:00\u201d")), Driver()
    warnings = [line.removeprefix("Warning: ") for line in run_command(capsys, "check", path)[2].splitlines()]
    drop(driver, path)
    assert (len(warnings), driver.scene.faults) == (2, warnings)
    driver.click("onward", "files", "rules:0", "rules:1")
    assert driver.scene.faults == warnings
    driver.click("onward", "done", "start")
    assert driver.match.edition.rules.presets["classic"].about == "Be our"


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ([('"#d9a521"', "#d9a521")], 'put the colour in quotes, as in "#d9a521"'),
        ([('"#7c4a9e"', "#7c4a9e")], "put the colour in quotes"),
        ([('"#d63a45"', "#d63a45"), ('"#3d9456"', "#3d9456")], "put the colour in quotes"),
        ([("Mr. Green", "Our #1 fan")], "hides the end of this line"),
        ([('"#d9a521"', "\u201c#d9a521\u201d")], "straight quotes"),
        ([(ABOUT, "#1 for sleuths")], "begins with # needs quotes"),
    ],
)
def test_a_missing_quote_is_blamed_on_its_own_line(changes, said, tmp_path):
    path = edited(CAKE, tmp_path, *changes)
    faults = faults_of(load_rules, kit_for("cake"), path)
    assert [fault.place for fault in faults] == [line_of(path, new) for _, new in changes]
    assert all(said in fault.message for fault in faults)


def test_a_long_name_is_cut_in_a_rules_file_and_kept_in_a_save(tmp_path, played):
    name = "Gran " * 399 + "Smith"
    rules = load_rules(kit_for("cake"), edited(CAKE, tmp_path, ("Miss Scarlet", name)))
    assert rules.characters[0].name == name[: LONGEST_NAME - 1] + "…"
    edition = replace(played.edition, rules=with_first(played.edition.rules, "characters", name=name))
    reopened = decode_save(encode_save(replace(played.record, edition=edition)), kit_for)
    assert reopened.edition.rules.characters[0].name == name


@pytest.mark.parametrize("text", ["word " * 400, "w" * 2000, "a\n" * 1000])
def test_long_text_is_shortened_with_few_measurements(text, monkeypatch):
    measured, width = [], Font.width
    monkeypatch.setattr(Font, "width", lambda font, line: measured.append(line) or width(font, line))
    block = lay_out.__wrapped__(text, "bold", 22, 18, 150, 50)
    assert block.cut_off
    assert block.lines[-1].endswith("…")
    assert block.width <= 150
    assert len(measured) < 300
    assert sum(map(len, measured)) < 20 * len(text)
